"""Makes a map from the seed: jagged Ley Lines of equal length, and the junctions beside them."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations, permutations

from stormgate.content.errors import UserError
from stormgate.content.spec import Point
from stormgate.match.chance import Stream
from stormgate.modes.defense import geometry
from stormgate.modes.defense.geometry import GATE, distance, distance_to
from stormgate.modes.defense.map_spec import MapSpec

_ATTEMPTS = 400


@dataclass(frozen=True)
class LeyLine:
    # From the entry to the rim of the Gate.
    path: tuple[Point, ...]
    wakes_on_wave: int
    # It can be seen from the break before this wave.
    shown_on_wave: int = 1
    # For a branch, how many points of the path are its own, the one where it joins included.
    own_corners: int | None = None

    @property
    def own_path(self) -> tuple[Point, ...]:
        return self.path[: self.own_corners]


@dataclass(frozen=True)
class Junction:
    point: Point
    line: int
    # The level of Ley Line Expansion that it needs.
    expansion: int = 0


@dataclass(frozen=True)
class Board:
    lines: tuple[LeyLine, ...]
    junctions: tuple[Junction, ...]

    def awake_lines(self, wave: int) -> list[int]:
        return [index for index, line in enumerate(self.lines) if line.wakes_on_wave <= wave]


def make_board(spec: MapSpec, chance: Stream) -> Board:
    for _ in range(_ATTEMPTS):
        board = _attempt(spec, chance)
        if board and _lines_keep_apart(spec, board) and _junctions_stand_clear(spec, board):
            return board
    raise UserError(
        "no map fits defense/map.yaml: loosen its spacings, or match its guides to the line length"
    )


def _attempt(spec: MapSpec, chance: Stream) -> Board | None:
    mirror = chance.choice((1.0, -1.0)), chance.choice((1.0, -1.0))
    sketches = chance.shuffled(chance.choice(spec.layouts))
    lines, junctions = [], []
    for index, (sketch, wave) in enumerate(zip(sketches, spec.lines.wake_on_waves, strict=True)):
        guide = _guide(spec, chance, [(x * mirror[0], y * mirror[1]) for x, y in sketch])
        path = _jagged(spec, chance, guide)
        if path is None:
            return None
        lines.append(LeyLine(path, wave))
        junctions += [Junction(point, index) for point in _junction_points(spec, chance, guide, path)]
    return Board(tuple(lines), tuple(junctions))


def _limits(spec: MapSpec) -> Point:
    return spec.width / 2 - spec.lines.edge_margin, spec.height / 2 - spec.lines.edge_margin


def _guide(spec: MapSpec, chance: Stream, sketch: Sequence[Point]) -> list[Point]:
    def jittered(value: float, limit: float) -> float:
        return min(max(value + chance.uniform(-spec.jitter, spec.jitter), -limit), limit)

    right, top = _limits(spec)
    points = [(jittered(x, right), jittered(y, top)) for x, y in sketch]
    rim = geometry.between(GATE, points[-1], spec.gate.radius / max(distance(GATE, points[-1]), 1.0))
    return geometry.smoothed(geometry.smoothed([*points, rim]))


def _jagged(spec: MapSpec, chance: Stream, guide: Sequence[Point]) -> tuple[Point, ...] | None:
    """Zigzags about the guide, as widely as it takes to reach the set length."""
    count = spec.lines.corners
    side = chance.choice((1.0, -1.0))
    corners = []
    for index in range(1, count + 1):
        point, left = geometry.along(guide, (index + chance.uniform(-0.3, 0.3)) / (count + 1.4))
        side = -side
        corners.append((point, left, side * chance.uniform(0.15, 1.0)))

    def path(swing: float) -> tuple[Point, ...]:
        swung = (geometry.shifted(point, left, weight * swing) for point, left, weight in corners)
        return guide[0], *swung, guide[-1]

    low, high = spec.lines.swing
    if not geometry.length(path(low)) <= spec.lines.length <= geometry.length(path(high)):
        return None
    for _ in range(24):
        middle = (low + high) / 2
        low, high = (middle, high) if geometry.length(path(middle)) < spec.lines.length else (low, middle)
    return path(high)


def _junction_points(
    spec: MapSpec, chance: Stream, guide: Sequence[Point], path: Sequence[Point]
) -> list[Point]:
    """On alternating sides, so that a Link between neighbours cuts across the line."""
    junctions = spec.junctions
    first, last = junctions.between
    side = chance.choice((1.0, -1.0))
    points = []
    for index in range(junctions.per_line):
        base, left = geometry.along(guide, first + (last - first) * index / max(junctions.per_line - 1, 1))
        side = -side
        point = geometry.shifted(base, left, side * (junctions.offset + spec.lines.swing[1]))
        for _ in range(4):
            point = geometry.shifted(point, left, side * (junctions.offset - distance_to(path, point)))
        points.append(point)
    return points


def _in_field(spec: MapSpec, point: Point) -> bool:
    right, top = _limits(spec)
    return abs(point[0]) <= right and abs(point[1]) <= top


def _lines_keep_apart(spec: MapSpec, board: Board) -> bool:
    return all(_in_field(spec, point) for line in board.lines for point in line.path) and all(
        distance_to(other.path, point) >= spec.lines.spacing
        for line, other in permutations(board.lines, 2)
        for point in line.path
        if distance(point, GATE) > spec.lines.meeting_radius
    )


def _junctions_stand_clear(spec: MapSpec, board: Board) -> bool:
    rules = spec.junctions
    points = [junction.point for junction in board.junctions]
    return (
        all(_in_field(spec, point) and distance(point, GATE) >= rules.gate_clearance for point in points)
        and all(distance(*pair) >= rules.spacing for pair in combinations(points, 2))
        and all(
            distance_to(line.path, point) >= rules.line_clearance for line in board.lines for point in points
        )
    )
