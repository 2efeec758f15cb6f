"""A Trial's Ley Lines, from their points to the rim of the Gate."""

import math
from collections.abc import Sequence
from itertools import pairwise

from stormgate.content.spec import Point
from stormgate.modes.defense.board import LeyLine
from stormgate.modes.defense.geometry import (
    GATE,
    along,
    between,
    distance,
    distance_to,
    length,
    nearest_on,
    shifted,
)
from stormgate.modes.defense.map_spec import MapSpec
from stormgate.modes.defense.trials.faults import Faults, Place
from stormgate.modes.defense.trials.specs import LineSpec

MOST_LINES, MOST_POINTS = 8, 60
SHORTEST_ROUTE, LONGEST_ROUTE = 100, 4000
# How near its last point must come to the line that it joins.
JOINING_GAP = 20
_SAME_POINT = 1
_ZIGZAG_STRIDE = 34
# Of the zigzag, corner by corner. Uneven, as lightning is.
_SWINGS = (1.0, -0.7, 0.55, -1.0, 0.8, -0.5, 0.9, -0.85)


def off_the_field(field: MapSpec, point: Point) -> str | None:
    x, y = field.width / 2, field.height / 2
    if abs(point[0]) <= x and abs(point[1]) <= y:
        return None
    return f"{written(point)} is off the field, which runs from {written((-x, -y))} to {written((x, y))}"


def written(point: Point) -> str:
    return f"[{point[0]:.0f}, {point[1]:.0f}]"


def draw_lines(specs: dict[str, LineSpec], field: MapSpec, faults: Faults) -> dict[str, LeyLine]:
    """Only those that are sound."""
    if not 1 <= len(specs) <= MOST_LINES:
        faults.add(("map", "lines"), f"a Trial has 1 to {MOST_LINES} lines, not {len(specs)}")
        return {}
    if all(spec.wakes > 1 for spec in specs.values()):
        faults.add(("map", "lines"), "one line must be awake on wave 1")
    lines: dict[str, LeyLine] = {}
    for index, (name, spec) in enumerate(specs.items()):
        place = "map", "lines", name
        if spec.joins is not None and spec.joins not in list(specs)[:index]:
            faults.add((*place, "joins"), f"a line can join only one above it, and '{spec.joins}' is not")
        elif _points_are_sound(spec.points, field, (*place, "points"), faults):
            if spec.joins is not None and spec.joins not in lines:
                continue
            try:
                lines[name] = _trunk(spec, field) if spec.joins is None else _branch(spec, lines[spec.joins])
                _require_fit(lines[name], field)
            except ValueError as error:
                lines.pop(name, None)
                faults.add(place, str(error))
    return lines


def _points_are_sound(points: Sequence[Point], field: MapSpec, place: Place, faults: Faults) -> bool:
    before = len(faults.found)
    if not 2 <= len(points) <= MOST_POINTS:
        faults.add(place, f"a line has 2 to {MOST_POINTS} points, not {len(points)}")
    for index, point in enumerate(points):
        if fault := off_the_field(field, point):
            faults.add((*place, index), fault)
        elif index and distance(point, points[index - 1]) < _SAME_POINT:
            faults.add((*place, index), f"{written(point)} comes twice in a row")
    return len(faults.found) == before


def _trunk(spec: LineSpec, field: MapSpec) -> LeyLine:
    *way, end = spec.points
    rim = field.gate.radius
    if distance(way[0], GATE) <= rim:
        raise ValueError("it starts on the Gate; list its points from the rift to the Gate")
    if distance(end, GATE) > rim:
        raise ValueError(
            f"it ends at {written(end)} and misses the Gate; end it at [0, 0], or say what it joins"
        )
    if distance(way[-1], GATE) < rim + _SAME_POINT:
        raise ValueError("it runs through the Gate before its end")
    arrival = between(GATE, way[-1], rim / distance(way[-1], GATE))
    return LeyLine(_zigzagged([*way, arrival], spec.zigzag), spec.wakes)


def _branch(spec: LineSpec, trunk: LeyLine) -> LeyLine:
    *way, end = spec.points
    join = nearest_on(trunk.path, end)
    if distance(join, end) > JOINING_GAP:
        raise ValueError(
            f"it ends at {written(end)} and misses '{spec.joins}', which is nearest at {written(join)}"
        )
    if distance(join, way[-1]) < _SAME_POINT:
        raise ValueError(f"it meets '{spec.joins}' before its last point")
    stretches = list(pairwise(trunk.path))
    stretch = min(range(len(stretches)), key=lambda index: distance_to(stretches[index], join))
    onward = trunk.path[stretch + 1 :]
    own = _zigzagged([*way, join], spec.zigzag)
    return LeyLine(own + onward[distance(join, onward[0]) < _SAME_POINT :], spec.wakes, own_corners=len(own))


def _zigzagged(points: Sequence[Point], zigzag: float) -> tuple[Point, ...]:
    """The author's own points stay where they are."""
    path = [points[0]]
    for one, other in pairwise(points):
        pieces = math.floor(distance(one, other) / _ZIGZAG_STRIDE) if zigzag else 1
        for piece in range(1, pieces):
            swing = zigzag * _SWINGS[len(path) % len(_SWINGS)]
            path.append(shifted(*along((one, other), piece / pieces), swing))
        path.append(other)
    return tuple(path)


def _require_fit(line: LeyLine, field: MapSpec) -> None:
    if not SHORTEST_ROUTE <= (way := length(line.path)) <= LONGEST_ROUTE:
        raise ValueError(
            f"its way to the Gate is {way:.0f} long, and must be {SHORTEST_ROUTE} to {LONGEST_ROUTE}"
        )
    if any(off_the_field(field, point) for point in line.path):
        raise ValueError("its zigzag swings it off the field")
    if line.path[2:] and distance_to(line.path[:-1], GATE) < field.gate.radius:
        raise ValueError("it runs through the Gate before its end")
