"""The junctions that Ley Line Expansion adds, each on the best spot that is left beside its line."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from stormgate.content.spec import Point
from stormgate.modes.defense import geometry
from stormgate.modes.defense.geometry import GATE, distance, distance_to, distances
from stormgate.modes.defense.map_spec import MapSpec
from stormgate.modes.defense.mapping import drafts
from stormgate.modes.defense.mapping.drafts import Draft

# Pixels between the spots tried, and between the points of a route that are counted as in reach.
_GRID_STEP = 4
_ROUTE_STEP = 8
# Dearer than any distance that a spot is judged by.
_FOREIGN = 1000.0


def find_clearings(spec: MapSpec, lines: Sequence[Draft]) -> list[Point] | None:
    """The roomiest spots for crystals."""
    rules = spec.clearings

    def room(spot: Point) -> float:
        return min(
            *(distance_to(line.own, spot) for line in lines),
            *(distance(point, spot) for line in lines for point in line.junctions),
        )

    clearings: list[Point] = []
    for gap, spot in sorted(((room(spot), spot) for spot in rules.spots), reverse=True):
        if gap >= rules.radius and all(distance(spot, other) >= rules.radius for other in clearings):
            clearings.append(spot)
    return clearings[: rules.count] if len(clearings) >= rules.count else None


def place_expansions(
    spec: MapSpec, lines: Sequence[Draft], clearings: Sequence[Point]
) -> list[tuple[Point, int, int]] | None:
    """Each junction's point, line and level, by level and then by line."""
    rules = spec.expansions
    x, y = _free_spots(spec, lines, clearings)
    gaps = np.array([geometry.distances_to(line.own, x, y) for line in lines], np.float64)
    worth = np.array([_route_in_reach(line.path, x, y, rules.reach) for line in lines], np.int64)
    usable = (gaps <= rules.offset[1]) & (worth * _ROUTE_STEP >= rules.least_in_reach)
    # A spot nearer to another line would look like that line's, so it is a last resort.
    cost = np.where(usable, gaps + np.where(gaps > gaps.min(axis=0), _FOREIGN, 0.0), np.inf)
    room = np.min([distances(point, x, y) for line in lines for point in line.junctions], axis=0)
    chosen: list[list[int]] = [[] for _ in lines]
    for _ in range(rules.levels * rules.per_line):
        for index, spots in enumerate(chosen):
            # Snug against the line and a neighbour, which wastes the least ground.
            offers = np.where(room >= rules.spacing, cost[index] + room, np.inf)
            if offers.min(initial=np.inf) == np.inf:
                return None
            spots.append(best := int(offers.argmin()))
            np.minimum(room, distances((float(x[best]), float(y[best])), x, y), out=room)
    placed = [
        ((float(x[spot]), float(y[spot])), index, rank // rules.per_line + 1)
        for index, spots in enumerate(chosen)
        for rank, spot in enumerate(sorted(spots, key=lambda spot: (-worth[index, spot], spot)))
    ]
    return sorted(placed, key=lambda junction: (junction[2], junction[1], junction[0]))


def _free_spots(
    spec: MapSpec, lines: Sequence[Draft], clearings: Sequence[Point]
) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
    """The points of a grid that are beside a line and crowd nothing."""
    rules = spec.expansions
    right, top = (int(limit / _GRID_STEP) for limit in drafts.limits(spec))
    x, y = np.mgrid[-right : right + 1, -top : top + 1].reshape(2, -1).astype(np.float64) * _GRID_STEP
    taken = [
        (GATE, spec.junctions.gate_clearance),
        *((point, spec.clearings.radius) for point in clearings),
        *((line.own[0], rules.entry_clearance) for line in lines),
        *((point, rules.spacing) for line in lines for point in line.junctions),
    ]
    free = np.all([distances(point, x, y) >= radius for point, radius in taken], axis=0)
    x, y = x[free], y[free]
    gap = np.min([geometry.distances_to(line.own, x, y) for line in lines], axis=0)
    beside = (gap >= rules.offset[0]) & (gap <= rules.offset[1])
    return x[beside], y[beside]


def _route_in_reach(
    path: Sequence[Point], x: NDArray[np.float64], y: NDArray[np.float64], reach: float
) -> NDArray[np.int64]:
    """In steps, which are whole so that they add up alike on every platform."""
    count = int(geometry.length(path) / _ROUTE_STEP)
    steps = np.zeros(len(x), np.int64)
    for point, _ in geometry.stations(path, ((index + 0.5) / count for index in range(count))):
        steps += distances(point, x, y) <= reach
    return steps
