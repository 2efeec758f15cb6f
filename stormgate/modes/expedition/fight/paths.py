"""The line that monsters walk along a road."""

from collections.abc import Sequence
from itertools import pairwise

from stormgate.content.spec import Point
from stormgate.modes.expedition.hexes import Grid, Hex

_BEND_SEGMENTS = 4


def walk(grid: Grid, hexes: Sequence[Hex]) -> tuple[list[Point], list[Hex]]:
    """From the first hex's centre to the last one's: the points, and the hex that each segment lies in.

    It crosses each edge at the middle, and bends between two edges as a parabola drawn towards the centre.
    """
    centres = [grid.points[place] for place in hexes]
    edges = [_between(one, other, 0.5) for one, other in pairwise(centres)]
    points, owners = [centres[0], edges[0]], [hexes[0]]
    for place, centre, (entry, leave) in zip(hexes[1:], centres[1:], pairwise(edges), strict=False):
        for number in range(1, _BEND_SEGMENTS + 1):
            share = number / _BEND_SEGMENTS
            points.append(_between(_between(entry, centre, share), _between(centre, leave, share), share))
            owners.append(place)
    return [*points, centres[-1]], [*owners, hexes[-1]]


def _between(one: Point, other: Point, share: float) -> Point:
    return one[0] + (other[0] - one[0]) * share, one[1] + (other[1] - one[1]) * share
