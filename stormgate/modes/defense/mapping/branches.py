"""The later Ley Lines, which enter where the field is empty and join a trunk at one of its corners."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from stormgate.content.spec import Point
from stormgate.match.chance import Stream
from stormgate.modes.defense import geometry
from stormgate.modes.defense.geometry import GATE, distance, distance_to
from stormgate.modes.defense.map_spec import MapSpec
from stormgate.modes.defense.mapping import drafts
from stormgate.modes.defense.mapping.drafts import Draft

_GUIDES = 150
_ZIGZAGS = 3
# Pixels between the places tried for an entry, and between the bearings tried at a join.
_ENTRY_STEP = 10
_BEARINGS = [(1.0, step / 3) for step in range(-3, 3)] + [(-step / 3, 1.0) for step in range(-3, 3)]
_BEARINGS += [(-x, -y) for x, y in _BEARINGS]


@dataclass(frozen=True)
class _Join:
    parent: int
    corner: int
    # How long the branch must be for its route to be as long as its parent's.
    length: float
    # Where its guide may begin the last, straight run to the corner.
    approaches: Sequence[Point]


def draw_branches(spec: MapSpec, chance: Stream, trunks: Sequence[Draft]) -> list[Draft] | None:
    lines, free = list(trunks), list(range(len(trunks)))
    for wave in spec.branches.wake_on_waves:
        parents = [index for index in free if spec.lines.wake_on_waves[index] <= wave]
        found = _search(spec, chance, lines, parents)
        if found is None:
            return None
        free.remove(found[0])
        lines.append(found[1])
    return lines[len(trunks) :]


def _search(
    spec: MapSpec, chance: Stream, lines: Sequence[Draft], parents: Sequence[int]
) -> tuple[int, Draft] | None:
    entries = _entries(spec, lines)
    joins = [join for parent in parents for join in _joins(spec, lines, parent)]
    if not (entries and joins):
        return None
    for _ in range(_GUIDES):
        join = chance.choice(joins)
        guide = _guide(spec, chance, entries, join, lines[join.parent].own[join.corner])
        if guide and _is_roomy(spec, guide) and _keeps_apart(spec, guide[::2] + guide[-1:], lines, join):
            for _ in range(_ZIGZAGS):
                if branch := _branch(spec, chance, guide, lines, join):
                    return join.parent, branch
    return None


def _entries(spec: MapSpec, lines: Sequence[Draft]) -> list[Point]:
    right, top = drafts.limits(spec)
    rim = [(-right, -top), (right, -top), (right, top), (-right, top), (-right, -top)]
    count = int(geometry.length(rim) / _ENTRY_STEP)
    spots = [spot for spot, _ in geometry.stations(rim, (index / count for index in range(count)))]
    x, y = np.array(spots, np.float64).reshape(-1, 2).T
    room = np.min([geometry.distances_to(line.own, x, y) for line in lines], axis=0)
    return [spots[index] for index in np.flatnonzero(room >= spec.branches.entry_clearance)]


def _joins(spec: MapSpec, lines: Sequence[Draft], parent: int) -> list[_Join]:
    rules, path = spec.branches, lines[parent].own
    joins = []
    for corner in range(1, len(path) - 1):
        length = geometry.length(path[: corner + 1])
        if not rules.own_share[0] <= length / spec.lines.length <= rules.own_share[1]:
            continue
        point, onward = path[corner], path[corner + 1]
        ring = (geometry.shifted(point, way, rules.approach / distance((0, 0), way)) for way in _BEARINGS)
        approaches = [
            spot
            for spot in ring
            if _flows_on(spot, point, onward)
            and distance_to(path, spot) >= rules.approach * rules.opening
            and _passes_junctions(spec, (spot, point), [lines[parent]])
        ]
        if approaches:
            joins.append(_Join(parent, corner, length, approaches))
    return joins


def _guide(
    spec: MapSpec, chance: Stream, entries: Sequence[Point], join: _Join, corner: Point
) -> list[Point] | None:
    """An arc from an entry to the join, short enough to leave some of the length to the zigzag."""
    approach = chance.choice(join.approaches)
    span = join.length * chance.uniform(*spec.branches.straightness) - spec.branches.approach
    near = [
        entry for entry in entries if 0 < span * spec.branches.directness <= distance(entry, approach) <= span
    ]
    if not near:
        return None
    entry = chance.choice(near)
    middle, left = geometry.along((entry, approach), chance.uniform(0.35, 0.65))
    chord = distance(entry, approach)
    bow = math.sqrt(span * span - chord * chord) / 2
    bend = geometry.shifted(middle, left, chance.choice((bow, -bow)))
    return geometry.smoothed(geometry.smoothed([entry, bend, approach, corner]))


def _is_roomy(spec: MapSpec, guide: Sequence[Point]) -> bool:
    """It leaves the edge in time for junctions on both sides, and does not brush the Gate."""
    right, top = drafts.limits(spec)
    offset = spec.junctions.offset
    (x, y), _ = geometry.along(guide, spec.branches.between[0])
    (middle_x, middle_y), _ = geometry.along(guide, 0.5)
    return (
        min(right - abs(x), top - abs(y)) >= offset / 2
        and min(right - abs(middle_x), top - abs(middle_y)) >= 2 * offset
        and distance_to(guide, GATE) >= spec.branches.gate_clearance
    )


def _branch(
    spec: MapSpec, chance: Stream, guide: Sequence[Point], lines: Sequence[Draft], join: _Join
) -> Draft | None:
    rules, shared = spec.branches, lines[join.parent].own[join.corner + 1 :]
    own = drafts.jagged(spec, chance, guide, join.length)
    if not (
        own
        and _flows_on(own[-2], own[-1], shared[0])
        and _keeps_apart(spec, own, lines, join)
        and _passes_junctions(spec, own, lines)
    ):
        return None
    for side in chance.shuffled((1.0, -1.0)):
        junctions = drafts.junctions_beside(spec, guide, own, rules.junctions, rules.between, side)
        branch = Draft(own, junctions, shared)
        if drafts.junctions_stand_clear(spec, branch, lines):
            return branch
    return None


def _flows_on(before: Point, join: Point, after: Point) -> bool:
    """Enemies turn by at most a right angle, so that it is plain which way they will go."""
    return (join[0] - before[0]) * (after[0] - join[0]) + (join[1] - before[1]) * (after[1] - join[1]) >= 0


def _passes_junctions(spec: MapSpec, path: Sequence[Point], lines: Sequence[Draft]) -> bool:
    clearance = spec.junctions.line_clearance
    return all(distance_to(path, point) >= clearance for line in lines for point in line.junctions)


def _keeps_apart(spec: MapSpec, path: Sequence[Point], lines: Sequence[Draft], join: _Join) -> bool:
    """From its parent the gap need only widen steadily, as the two have to meet."""
    rules = spec.branches
    points = [*path[:-1], *(geometry.between(*ends, 0.5) for ends in pairwise(path))]
    if not all(drafts.in_field(spec, point) for point in points):
        return False
    for index, line in enumerate(lines):
        for point in points:
            wedge = rules.opening * distance(point, path[-1]) if index == join.parent else rules.spacing
            if distance_to(line.own, point) < min(wedge, rules.spacing):
                return False
    return True
