"""Rectangles on the canvas. y runs down."""

from collections.abc import Sequence
from typing import NamedTuple

from stormgate.content.spec import Point


class Rect(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @staticmethod
    def around(centre: Point, width: float, height: float) -> "Rect":
        return Rect(round(centre[0] - width / 2), round(centre[1] - height / 2), width, height)

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> Point:
        return self.x + self.width / 2, self.y + self.height / 2

    def contains(self, point: Point) -> bool:
        return self.x <= point[0] < self.right and self.y <= point[1] < self.bottom

    def overlaps(self, other: "Rect") -> bool:
        return (
            self.x < other.right and other.x < self.right and self.y < other.bottom and other.y < self.bottom
        )

    def inset(self, across: float, down: float | None = None) -> "Rect":
        down = across if down is None else down
        return Rect(self.x + across, self.y + down, self.width - 2 * across, self.height - 2 * down)

    def moved(self, across: float, down: float = 0.0) -> "Rect":
        return Rect(self.x + across, self.y + down, self.width, self.height)

    def joined(self, other: "Rect") -> "Rect":
        x, y = min(self.x, other.x), min(self.y, other.y)
        return Rect(x, y, max(self.right, other.right) - x, max(self.bottom, other.bottom) - y)

    def within(self, bounds: "Rect") -> "Rect":
        """The part that lies in `bounds`, which may have no size."""
        (x, y), (right, bottom) = bounds.nearest((self.x, self.y)), bounds.nearest((self.right, self.bottom))
        return Rect(x, y, right - x, bottom - y)

    def kept_inside(self, bounds: "Rect") -> "Rect":
        x = max(min(self.x, bounds.right - self.width), bounds.x)
        return Rect(x, max(min(self.y, bounds.bottom - self.height), bounds.y), self.width, self.height)

    def nearest(self, point: Point) -> Point:
        return min(max(point[0], self.x), self.right), min(max(point[1], self.y), self.bottom)

    def split_top(self, height: float) -> tuple["Rect", "Rect"]:
        """A band off the top, and the rest."""
        return self._replace(height=height), Rect(self.x, self.y + height, self.width, self.height - height)

    def split_bottom(self, height: float) -> tuple["Rect", "Rect"]:
        """The rest, and a band off the bottom."""
        return self.split_top(self.height - height)

    def split_left(self, width: float) -> tuple["Rect", "Rect"]:
        """A band off the left, and the rest."""
        return self._replace(width=width), Rect(self.x + width, self.y, self.width - width, self.height)

    def split_right(self, width: float) -> tuple["Rect", "Rect"]:
        """The rest, and a band off the right."""
        return self.split_left(self.width - width)

    def columns(self, weights: Sequence[float], gap: float = 0.0) -> list["Rect"]:
        return [Rect(x, self.y, width, self.height) for x, width in _split(self.x, self.width, weights, gap)]

    def rows(self, weights: Sequence[float], gap: float = 0.0) -> list["Rect"]:
        return [
            Rect(self.x, y, self.width, height) for y, height in _split(self.y, self.height, weights, gap)
        ]


def _split(start: float, length: float, weights: Sequence[float], gap: float) -> list[tuple[float, float]]:
    unit = (length - gap * (len(weights) - 1)) / sum(weights)
    parts = []
    for weight in weights:
        # On whole pixels, so that borders stay crisp.
        parts.append((float(round(start)), float(round(start + weight * unit) - round(start))))
        start += weight * unit + gap
    return parts


# The place of what is not shown.
NOWHERE = Rect(0, 0, 0, 0)
