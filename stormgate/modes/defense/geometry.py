"""Plane geometry with nothing but + - * / and sqrt, so that it is the same on every platform."""

import math
from bisect import bisect_left
from collections.abc import Iterable, Sequence
from itertools import accumulate, pairwise

import numpy as np
from numpy.typing import NDArray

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
    # Spelled out, as making a map spends most of its time here.
    least, (x, y) = math.inf, point
    for (start_x, start_y), (end_x, end_y) in pairwise(path):
        dx, dy, off_x, off_y = end_x - start_x, end_y - start_y, x - start_x, y - start_y
        if (ahead := off_x * dx + off_y * dy) > 0:
            squared = dx * dx + dy * dy
            share = ahead / squared if ahead < squared else 1.0
            off_x, off_y = off_x - share * dx, off_y - share * dy
        if (gap := off_x * off_x + off_y * off_y) < least:
            least = gap
    return math.sqrt(least)


def distances(point: Point, x: NDArray[np.float64], y: NDArray[np.float64]) -> NDArray[np.float64]:
    """`distance` for many points at once."""
    dx, dy = x - point[0], y - point[1]
    return np.sqrt(dx * dx + dy * dy)


def distances_to(
    path: Sequence[Point], x: NDArray[np.float64], y: NDArray[np.float64]
) -> NDArray[np.float64]:
    """`distance_to` for many points at once."""
    least = np.full(len(x), np.inf, np.float64)
    for one, other in pairwise(path):
        dx, dy = other[0] - one[0], other[1] - one[1]
        off_x, off_y = x - one[0], y - one[1]
        share = np.clip((off_x * dx + off_y * dy) / (dx * dx + dy * dy or 1.0), 0.0, 1.0)
        off_x -= share * dx
        off_y -= share * dy
        np.minimum(least, off_x * off_x + off_y * off_y, out=least)
    return np.sqrt(least)


def within_triangle(
    corners: Sequence[Point], x: NDArray[np.float64], y: NDArray[np.float64]
) -> NDArray[np.bool_]:
    edges = pairwise((*corners, corners[0]))
    a, b, c = ((x1 - x0) * (y - y0) - (y1 - y0) * (x - x0) for (x0, y0), (x1, y1) in edges)
    return ((a > 0) & (b > 0) & (c > 0)) | ((a < 0) & (b < 0) & (c < 0))


def along(path: Sequence[Point], share: float) -> tuple[Point, Point]:
    """The point at that share of the path's length, and the unit vector to its left."""
    return stations(path, [share])[0]


def stations(path: Sequence[Point], shares: Iterable[float]) -> list[tuple[Point, Point]]:
    """`along` for many shares, measuring the path once."""
    spans = [distance(one, other) for one, other in pairwise(path)]
    starts = [0.0, *accumulate(spans)]
    found = []
    for share in shares:
        goal = share * starts[-1]
        index = bisect_left(starts, goal, 1, len(spans)) - 1
        one, other, span = path[index], path[index + 1], spans[index]
        left = (one[1] - other[1]) / span, (other[0] - one[0]) / span
        found.append((between(one, other, min((goal - starts[index]) / span, 1.0)), left))
    return found


def smoothed(path: Sequence[Point]) -> list[Point]:
    """Cuts each corner once, keeping both ends."""
    cuts = [between(one, other, share) for one, other in pairwise(path) for share in (0.25, 0.75)]
    return [path[0], *cuts[1:-1], path[-1]]


def _nearest_on_segment(one: Point, other: Point, point: Point) -> Point:
    dx, dy = other[0] - one[0], other[1] - one[1]
    squared = dx * dx + dy * dy
    share = ((point[0] - one[0]) * dx + (point[1] - one[1]) * dy) / squared if squared else 0.0
    return between(one, other, min(max(share, 0.0), 1.0))
