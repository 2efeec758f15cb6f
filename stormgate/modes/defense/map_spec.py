"""The shape of `data/defense/map.yaml`, which explains each number."""

from itertools import chain, pairwise

from stormgate.content.spec import Count, NonNegative, Point, Positive, PositiveCount, Share, Spec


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


class BranchesSpec(Spec, frozen=True):
    wake_on_waves: tuple[PositiveCount, ...]
    shown_waves_ahead: Count
    own_share: tuple[Share, Share]
    straightness: tuple[Share, Share]
    directness: Share
    approach: Positive
    opening: Share
    spacing: NonNegative
    entry_clearance: NonNegative
    gate_clearance: NonNegative
    junctions: PositiveCount
    between: tuple[Share, Share]

    def __post_init__(self) -> None:
        _check_order(own_share=self.own_share, straightness=self.straightness)


class ExpansionsSpec(Spec, frozen=True):
    levels: Count
    per_line: PositiveCount
    offset: tuple[Positive, Positive]
    spacing: Positive
    entry_clearance: NonNegative
    reach: Positive
    least_in_reach: NonNegative

    def __post_init__(self) -> None:
        _check_order(offset=self.offset)


class ClearingsSpec(Spec, frozen=True):
    count: Count
    radius: NonNegative
    spots: tuple[Point, ...]

    def __post_init__(self) -> None:
        if self.count > len(self.spots):
            raise ValueError(f"{self.count} clearings need at least as many spots")


class MapSpec(Spec, frozen=True):
    width: Positive
    height: Positive
    gate: GateSpec
    lines: LinesSpec
    junctions: JunctionsSpec
    branches: BranchesSpec
    expansions: ExpansionsSpec
    clearings: ClearingsSpec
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
        for earlier, wave in enumerate(sorted(self.branches.wake_on_waves)):
            if sum(trunk <= wave for trunk in self.lines.wake_on_waves) <= earlier:
                raise ValueError(
                    f"the branch of wave {wave} has no line to join: each needs its own, awake by then"
                )


def _check_order(**ranges: tuple[float, float]) -> None:
    for name, (low, high) in ranges.items():
        if low > high:
            raise ValueError(f"{name} must give its lower value first")
