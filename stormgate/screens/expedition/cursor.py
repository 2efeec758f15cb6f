"""Where a key or a stick takes the cursor on the grid."""

import math
from collections.abc import Collection

from stormgate.content.spec import Point
from stormgate.modes.expedition import sites
from stormgate.modes.expedition.hexes import SPACING, Grid, Hex
from stormgate.modes.expedition.run import Run

# A hex straight ahead beats a nearer one off to the side.
_COST_OF_SIDEWAYS = 2
# Of two neighbours as near the heading as this, neither is the one that was meant.
_TIE = 0.15


def step(grid: Grid, start: Hex, heading: Point, column: float) -> Hex:
    """No neighbour lies straight up or down, so those steps zigzag along `column`, an x of the field."""
    ahead = {other: _ahead(grid, start, other, heading) / SPACING for other in grid.neighbours[start]}
    best = max(ahead.values())
    if best < _TIE:
        return start
    alike = [other for other, share in ahead.items() if share > best - _TIE]
    return min(alike, key=lambda other: (round(abs(grid.points[other][0] - column)), other))


def leap(grid: Grid, start: Hex, heading: Point, among: Collection[Hex]) -> Hex:
    """To the nearest of those that lies that way."""

    def cost(other: Hex) -> tuple[float, Hex]:
        sideways = abs(_ahead(grid, start, other, (-heading[1], heading[0])))
        return _ahead(grid, start, other, heading) + _COST_OF_SIDEWAYS * sideways, other

    return min((other for other in among if _ahead(grid, start, other, heading) > 1), key=cost, default=start)


def nearest(grid: Grid, start: Hex, among: Collection[Hex]) -> Hex:
    return min(among, key=lambda other: (grid.distance(start, other), other), default=start)


def tour(run: Run, targets: Collection[Hex]) -> list[Hex]:
    """The order of the jumps: along the road from the Gate, and then ever further from it."""
    grid, land = run.grid, run.land
    if not targets:
        return list(dict.fromkeys([*sites.visitable(run), *sorted(land.towers), land.base]))

    def rank(place: Hex) -> tuple[int, int, Hex]:
        from_road = min((grid.distance(place, road) for road in land.road), default=0)
        return from_road, grid.distance(place, land.base), place

    return sorted(targets, key=rank)


def _ahead(grid: Grid, start: Hex, other: Hex, heading: Point) -> float:
    (x, y), (other_x, other_y) = grid.points[start], grid.points[other]
    return ((other_x - x) * heading[0] + (other_y - y) * heading[1]) / math.hypot(*heading)
