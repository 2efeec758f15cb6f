"""Finds a tag or a bubble a place beside its subject."""

import math
from collections.abc import Sequence

from stormgate.content.spec import Point
from stormgate.ui.rect import Rect

# In order of preference.
_SIDES = ((1, 0), (-1, 0), (0, -1), (1, -1), (-1, -1), (0, 1), (1, 1), (-1, 1))
# A unit further away is as bad as covering this many square units.
_COST_OF_DISTANCE = 6


def beside(
    subject: Rect,
    size: Point,
    bounds: Rect,
    avoid: Sequence[Rect],
    gaps: Sequence[float],
    clearings: Sequence[Rect] = (),
) -> Rect:
    """At one of those gaps from it, or moved from there into a clearing, and covering as little as can be.

    The subject counts several times.
    """
    (x, y), (width, height) = subject.centre, size

    def at(across: int, down: int, gap: float) -> Rect:
        middle = (
            x + across * ((subject.width + width) / 2 + gap),
            y + down * ((subject.height + height) / 2 + gap),
        )
        return Rect.around(middle, width, height).kept_inside(bounds)

    def cost(rect: Rect) -> float:
        covered = 8 * _shared(rect, subject) + sum(_shared(rect, other) for other in avoid)
        return covered + _COST_OF_DISTANCE * round(math.dist(*_nearest_points(rect, subject)) / 8) * 8

    around = [at(*side, gap) for gap in gaps for side in _SIDES]
    roomy = (each for each in clearings if each.width >= width and each.height >= height)
    return min(
        [*around, *(rect.kept_inside(each) for each in roomy for rect in around[: len(_SIDES)])], key=cost
    )


def _nearest_points(one: Rect, other: Rect) -> tuple[Point, Point]:
    there = other.nearest(one.centre)
    return one.nearest(there), there


def _shared(one: Rect, other: Rect) -> float:
    if not one.overlaps(other):
        return 0.0
    part = one.within(other)
    return part.width * part.height
