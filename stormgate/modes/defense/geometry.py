"""Plane geometry with nothing but + - * / and sqrt, so that it is the same on every platform."""

import math
from collections.abc import Sequence
from itertools import pairwise

from stormgate.content.spec import Point

GATE: Point = (0.0, 0.0)


def distance(one: Point, other: Point) -> float:
    dx, dy = other[0] - one[0], other[1] - one[1]
    return math.sqrt(dx * dx + dy * dy)


def between(one: Point, other: Point, share: float) -> Point:
    return one[0] + (other[0] - one[0]) * share, one[1] + (other[1] - one[1]) * share


def shifted(point: Point, direction: Point, amount: float) -> Point:
    return point[0] + direction[0] * amount, point[1] + direction[1] * amount


def length(path: Sequence[Point]) -> float:
    # Not sum(), whose rounding changed in Python 3.12.
    return math.fsum(distance(one, other) for one, other in pairwise(path))


def nearest_on(path: Sequence[Point], point: Point) -> Point:
    return min(
        (_nearest_on_segment(*ends, point) for ends in pairwise(path)), key=lambda p: distance(p, point)
    )


def distance_to(path: Sequence[Point], point: Point) -> float:
    return distance(nearest_on(path, point), point)


def along(path: Sequence[Point], share: float) -> tuple[Point, Point]:
    """The point at that share of the path's length, and the unit vector to its left."""
    left = share * length(path)
    for one, other in pairwise(path):
        span = distance(one, other)
        if left <= span:
            break
        left -= span
    else:
        left = span
    return between(one, other, left / span), ((one[1] - other[1]) / span, (other[0] - one[0]) / span)


def smoothed(path: Sequence[Point]) -> list[Point]:
    """Cuts each corner once, keeping both ends."""
    cuts = [between(one, other, share) for one, other in pairwise(path) for share in (0.25, 0.75)]
    return [path[0], *cuts[1:-1], path[-1]]


def _nearest_on_segment(one: Point, other: Point, point: Point) -> Point:
    dx, dy = other[0] - one[0], other[1] - one[1]
    squared = dx * dx + dy * dy
    share = ((point[0] - one[0]) * dx + (point[1] - one[1]) * dy) / squared if squared else 0.0
    return between(one, other, min(max(share, 0.0), 1.0))
