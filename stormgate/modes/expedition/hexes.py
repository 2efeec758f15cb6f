"""The map's geometry. A hex is a number; hexes are pointy-topped, and the map's centre is the origin."""

import math
from collections.abc import Iterable
from functools import cache

from stormgate.content.spec import Point

Hex = int
Axial = tuple[int, int]

# Field pixels from a hex's centre to a corner, and to a neighbour's centre.
SIZE = 32.0
SPACING = SIZE * math.sqrt(3)
# Anticlockwise from the east; y runs up.
DIRECTIONS: tuple[Axial, ...] = ((1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1))


class Grid:
    def __init__(self, radius: int) -> None:
        self.radius = radius
        span = range(-radius, radius + 1)
        self.cells: tuple[Axial, ...] = tuple((q, r) for r in span for q in span if abs(q + r) <= radius)
        self._numbers = {cell: number for number, cell in enumerate(self.cells)}
        self.hexes = range(len(self.cells))
        self.centre = self._numbers[0, 0]
        self.points: tuple[Point, ...] = tuple((SPACING * (q + r / 2), 1.5 * SIZE * r) for q, r in self.cells)
        self.neighbours: tuple[tuple[Hex, ...], ...] = tuple(
            tuple(other for way in DIRECTIONS if (other := self.moved(place, way)) is not None)
            for place in self.hexes
        )

    def __len__(self) -> int:
        return len(self.cells)

    def moved(self, place: Hex, by: Axial) -> Hex | None:
        """None beyond the rim."""
        q, r = self.cells[place]
        return self._numbers.get((q + by[0], r + by[1]))

    def distance(self, one: Hex, other: Hex) -> int:
        (q, r), (other_q, other_r) = self.cells[one], self.cells[other]
        return max(abs(q - other_q), abs(r - other_r), abs(q + r - other_q - other_r))

    def on_rim(self, place: Hex) -> bool:
        return len(self.neighbours[place]) < len(DIRECTIONS)

    def within(self, place: Hex, radius: int) -> list[Hex]:
        """Itself included, in rising order."""
        reach = min(radius, 2 * self.radius)
        span = range(-reach, reach + 1)
        found = (self.moved(place, (q, r)) for r in span for q in span if abs(q + r) <= reach)
        return [other for other in found if other is not None]

    def around(self, places: Iterable[Hex]) -> set[Hex]:
        """Those hexes and their neighbours."""
        return {other for place in places for other in (place, *self.neighbours[place])}

    def at(self, x: float, y: float) -> Hex | None:
        """The hex under a point of the field."""
        r = y / (1.5 * SIZE)
        q = x / SPACING - r / 2
        corners = ((math.floor(q) + across, math.floor(r) + up) for across in (0, 1) for up in (0, 1))
        nearest = min(corners, key=lambda cell: _squared_length(cell[0] - q, cell[1] - r))
        return self._numbers.get(nearest)


@cache
def grid_of(radius: int) -> Grid:
    return Grid(radius)


def turned(cell: Axial) -> Axial:
    """By a sixth of a circle."""
    return -cell[1], cell[0] + cell[1]


def _squared_length(q: float, r: float) -> float:
    return q * q + q * r + r * r
