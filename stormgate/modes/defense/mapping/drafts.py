"""What trunks and branches share: a jagged stretch about a smooth guide, with junctions beside it."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations, product

from stormgate.content.spec import Point
from stormgate.match.chance import Stream
from stormgate.modes.defense import geometry
from stormgate.modes.defense.geometry import GATE, distance, distance_to
from stormgate.modes.defense.map_spec import MapSpec

_SECANT_STEPS = 12
_LENGTH_TOLERANCE = 1e-6


@dataclass(frozen=True)
class Draft:
    """A line that may yet be thrown away."""

    own: tuple[Point, ...]
    junctions: tuple[Point, ...]
    # For a branch, its parent's corners after the join.
    shared: tuple[Point, ...] = ()

    @property
    def path(self) -> tuple[Point, ...]:
        return self.own + self.shared


def limits(spec: MapSpec) -> Point:
    return spec.width / 2 - spec.lines.edge_margin, spec.height / 2 - spec.lines.edge_margin


def in_field(spec: MapSpec, point: Point) -> bool:
    right, top = limits(spec)
    return abs(point[0]) <= right and abs(point[1]) <= top


def jagged(spec: MapSpec, chance: Stream, guide: Sequence[Point], length: float) -> tuple[Point, ...] | None:
    """Zigzags about the guide, as widely as it takes to reach the length."""
    count = max(round(spec.lines.corners * length / spec.lines.length), 1)
    side = chance.choice((1.0, -1.0))
    shares, weights = [], []
    for index in range(1, count + 1):
        side = -side
        shares.append((index + chance.uniform(-0.3, 0.3)) / (count + 1.4))
        weights.append(side * chance.uniform(0.15, 1.0))
    corners = list(zip(geometry.stations(guide, shares), weights, strict=True))

    def path(swing: float) -> tuple[Point, ...]:
        swung = (geometry.shifted(point, left, weight * swing) for (point, left), weight in corners)
        return guide[0], *swung, guide[-1]

    low, high = spec.lines.swing
    short, excess = geometry.length(path(low)) - length, geometry.length(path(high)) - length
    if not short <= 0 <= excess:
        return None
    # The secant method: the length grows smoothly with the swing, so a few steps do.
    for _ in range(_SECANT_STEPS):
        if abs(excess) < _LENGTH_TOLERANCE or excess == short:
            break
        low, high = high, high - excess * (high - low) / (excess - short)
        short, excess = excess, geometry.length(path(high)) - length
    return path(high) if abs(excess) < _LENGTH_TOLERANCE else None


def junctions_beside(
    spec: MapSpec,
    guide: Sequence[Point],
    path: Sequence[Point],
    count: int,
    between: tuple[float, float],
    side: float,
) -> tuple[Point, ...]:
    """On alternating sides, so that a Link between neighbours cuts across the line."""
    offset, (first, last) = spec.junctions.offset, between
    points = []
    for index in range(count):
        base, left = geometry.along(guide, first + (last - first) * index / max(count - 1, 1))
        side = -side
        point = geometry.shifted(base, left, side * (offset + spec.lines.swing[1]))
        for _ in range(4):
            point = geometry.shifted(point, left, side * (offset - distance_to(path, point)))
        points.append(point)
    return tuple(points)


def junctions_stand_clear(spec: MapSpec, draft: Draft, others: Sequence[Draft]) -> bool:
    """Of the Gate, of the lines, and of one another."""
    rules, own = spec.junctions, draft.junctions
    theirs = [point for other in others for point in other.junctions]
    return (
        all(in_field(spec, point) and distance(point, GATE) >= rules.gate_clearance for point in own)
        and all(distance(*pair) >= rules.spacing for pair in (*combinations(own, 2), *product(own, theirs)))
        and all(
            distance_to(line.own, point) >= rules.line_clearance for line in (draft, *others) for point in own
        )
    )
