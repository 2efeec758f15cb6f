"""A Trial's junctions: those that its author lists, and those laid out along a line."""

from stormgate.content.spec import Point
from stormgate.modes.defense.board import Junction, LeyLine
from stormgate.modes.defense.geometry import GATE, distance, distance_to, length, shifted, stations
from stormgate.modes.defense.map_spec import MapSpec
from stormgate.modes.defense.trials.faults import Faults
from stormgate.modes.defense.trials.lines import off_the_field
from stormgate.modes.defense.trials.specs import TrialMapSpec

MOST_JUNCTIONS = 80
# Any nearer, and what stands there would cover an enemy, its neighbour or the Gate.
FROM_LINES, FROM_EACH_OTHER, FROM_THE_RIM = 20, 36, 44
# How far along its line a junction may slide to find room, in pixels.
_SLIDES = (0, 12, -12, 24, -24, 36, -36)


def lay_junctions(
    spec: TrialMapSpec, lines: dict[str, LeyLine], field: MapSpec, faults: Faults
) -> dict[str, Junction]:
    count = len(spec.junctions) + sum(line.junctions for line in spec.lines.values())
    if not 1 <= count <= MOST_JUNCTIONS:
        hint = "" if count else "; list them under 'junctions', or give a line 'junctions: 6'"
        faults.add(("map",), f"a Trial has 1 to {MOST_JUNCTIONS} junctions, not {count}{hint}")
        return {}
    points: dict[str, Point] = {}
    for name, point in spec.junctions.items():
        if fault := _why_not(point, points, lines, field):
            faults.add(("map", "junctions", name), fault)
        elif name.split() != [name]:
            faults.add(("map", "junctions", name), "a junction's name is one word")
        points[name] = point
    for line in lines:
        wanted, place = spec.lines[line].junctions, ("map", "lines", line, "junctions")
        for index in range(wanted):
            spots = _spots(lines[line], index, wanted, field)
            spot = next((spot for spot in spots if not _why_not(spot, points, lines, field)), None)
            if (name := f"{line}{index + 1}") in points:
                faults.add(place, f"one of these would be called '{name}', and that name is taken")
            elif spot is None:
                faults.add(
                    place, f"there is no room for {wanted} junctions along it; have fewer, or list them"
                )
                break
            else:
                points[name] = spot
    paths = [line.own_path for line in lines.values()]
    return {
        name: Junction(point, min(range(len(paths)), key=lambda line: distance_to(paths[line], point)))
        for name, point in points.items()
    }


def _spots(line: LeyLine, index: int, count: int, field: MapSpec) -> list[Point]:
    """The best first. Evenly spaced and on alternate sides, so that Links between them cross the line."""
    first, last = field.junctions.between
    share, way = first + (last - first) * (index + 0.5) / count, length(line.own_path)
    found = stations(line.own_path, [min(max(share + slide / way, 0.0), 1.0) for slide in _SLIDES])
    offset = field.junctions.offset * (-1 if index % 2 else 1)
    return [shifted(point, left, offset * side) for side in (1, -1) for point, left in found]


def _why_not(point: Point, others: dict[str, Point], lines: dict[str, LeyLine], field: MapSpec) -> str | None:
    if fault := off_the_field(field, point):
        return fault
    if (gap := distance(point, GATE)) < (least := field.gate.radius + FROM_THE_RIM):
        return f"it stands on the Gate: {int(gap)} from its middle, and needs {least:g}"
    for name, line in lines.items():
        if (gap := distance_to(line.own_path, point)) < FROM_LINES:
            return f"it stands on the line '{name}': {int(gap)} from it, and needs {FROM_LINES}"
    for name, other in others.items():
        if (gap := distance(point, other)) < FROM_EACH_OTHER:
            return f"it stands on the junction '{name}': {int(gap)} from it, and needs {FROM_EACH_OTHER}"
    return None
