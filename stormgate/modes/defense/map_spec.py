"""The shape of `data/defense/map.yaml`, which explains each number."""

from itertools import chain, pairwise

from stormgate.content.spec import NonNegative, Point, Positive, PositiveCount, Share, Spec


class GateSpec(Spec, frozen=True):
    radius: Positive
    hp: PositiveCount


class LinesSpec(Spec, frozen=True):
    length: Positive
    wake_on_waves: tuple[PositiveCount, ...]
    corners: PositiveCount
    swing: tuple[NonNegative, Positive]
    spacing: NonNegative
    meeting_radius: NonNegative
    edge_margin: NonNegative


class JunctionsSpec(Spec, frozen=True):
    per_line: PositiveCount
    offset: Positive
    between: tuple[Share, Share]
    spacing: NonNegative
    line_clearance: NonNegative
    gate_clearance: NonNegative


class MapSpec(Spec, frozen=True):
    width: Positive
    height: Positive
    gate: GateSpec
    lines: LinesSpec
    junctions: JunctionsSpec
    jitter: NonNegative
    layouts: tuple[tuple[tuple[Point, ...], ...], ...]

    def __post_init__(self) -> None:
        if 1 not in self.lines.wake_on_waves:
            raise ValueError("one line must wake on wave 1")
        lines = len(self.lines.wake_on_waves)
        if not self.layouts or any(len(layout) != lines or not all(layout) for layout in self.layouts):
            raise ValueError(f"each layout needs {lines} guides, one for each entry of wake_on_waves")
        for guide in chain.from_iterable(self.layouts):
            if any(x * x + y * y <= self.gate.radius * self.gate.radius for x, y in guide):
                raise ValueError("a guide has a point on the Gate; leave it out, as every line ends there")
            if any(one == other for one, other in pairwise(guide)):
                raise ValueError("a guide has the same point twice in a row")
