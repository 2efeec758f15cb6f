"""The road: a tree that grows from the base. Monsters enter at its open ends."""

from collections.abc import Collection, Iterator
from functools import cache

from stormgate.modes.expedition.hexes import Grid, Hex
from stormgate.modes.expedition.state import Land

Route = tuple[Hex, ...]


def open_ends(land: Land) -> list[Hex]:
    return sorted(land.road.keys() - land.road.values())


def route_from(land: Land, start: Hex) -> Route:
    """To the base, both ends included."""
    route = [start]
    while route[-1] != land.base:
        route.append(land.road[route[-1]])
    return tuple(route)


def routes(land: Land) -> list[Route]:
    return [route_from(land, end) for end in open_ends(land)]


def taken(land: Land) -> set[Hex]:
    """Where no road can go."""
    return {land.base, *land.road, *land.towers, *land.buildings, *land.sites}


def extension(grid: Grid, land: Land, goal: Hex, reach: int, branches: bool) -> Route | None:
    """The hex of the road that it would start from, and then the new ones up to `goal`.

    Of several it takes the shortest, and then the one that clears least terrain. After that a path
    lengthens the shortest route, and a branch leaves from as far out as it can.
    """
    ends = open_ends(land)
    starts = land.road.keys() - ends if branches else set(ends)
    if all(grid.distance(start, goal) > reach for start in starts):
        return None

    def cost(way: Route) -> tuple[int, int, Route]:
        length = len(route_from(land, way[0]))
        return sum(at in land.terrain for at in way), -length if branches else length, way

    closed = taken(land)
    frontier: list[Route] = [(goal,)]
    for _ in range(reach):
        longer = [(at, *way) for way in frontier for at in grid.neighbours[way[0]]]
        if joined := [way for way in longer if way[0] in starts]:
            return min(joined, key=cost)
        closed.update(way[0] for way in frontier)
        best: dict[Hex, Route] = {}
        for way in sorted(longer, key=lambda way: (sum(at in land.terrain for at in way), way)):
            if way[0] not in closed and not land.fog[way[0]]:
                best.setdefault(way[0], way)
        frontier = list(best.values())
    return None


def walled_in(grid: Grid, land: Land, filled: Collection[Hex], extended: Hex | None = None) -> bool:
    """Whether filling those hexes would cut an open end off from the wilds.

    If they are new road, `extended` is where it starts, and the last of them is an open end.
    """
    before = taken(land)
    after, ends = before.union(filled), open_ends(land)
    if extended is not None and not _reaches_rim(grid, after, [*filled][-1]):
        return True
    # One that a point of interest has closed already must not forbid every other card.
    return any(
        not _reaches_rim(grid, after, end) and _reaches_rim(grid, before, end)
        for end in ends
        if end != extended
    )


def _reaches_rim(grid: Grid, closed: set[Hex], start: Hex) -> bool:
    return any(map(grid.on_rim, _flood(grid, closed, start)))


def _flood(grid: Grid, closed: set[Hex], start: Hex) -> Iterator[Hex]:
    """Outwards first, so that an open way is found in a few steps."""
    outward, waiting, met = _neighbours_outward(grid), [start], {start}
    while waiting:
        yield (at := waiting.pop())
        fresh = [other for other in outward[at] if other not in closed and other not in met]
        met.update(fresh)
        waiting += fresh


@cache
def _neighbours_outward(grid: Grid) -> list[list[Hex]]:
    return [sorted(around, key=lambda at: grid.distance(at, grid.centre)) for around in grid.neighbours]
