"""What the board's parts share: rows from plain numbers, strips, and how cells join into shapes."""

import math
from collections.abc import Collection, Mapping, Sequence
from typing import TypeVar

import numpy as np

from stormgate.content.spec import Point
from stormgate.modes.bastion.grid import Cell
from stormgate.render.instances import WIDTH, Rows

T = TypeVar("T")
Light = tuple[float, float, float]
Row = tuple[float, ...]

BOX = "bastion/box.vert"
# Anticlockwise from the east, as in shaders/bastion/outline.glsl.
_NEIGHBOURS = (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1)


def table(rows: Sequence[Row]) -> Rows:
    return np.array(rows, np.float32).reshape(-1, WIDTH)


def strip(
    start: Point, end: Point, half_width: float, light: Light, alpha: float = 1, seed: float = 0
) -> Row:
    """One straight stretch of a ribbon."""
    scale = half_width / (math.dist(start, end) or 1)
    aside = (start[1] - end[1]) * scale, (end[0] - start[0]) * scale
    return *start, *end, *light, alpha, *aside, *aside, 0, 0, seed, 0


def neighbours(cell: Cell, cells: Collection[Cell]) -> int:
    """A bit for each that is among `cells`."""
    return sum(1 << bit for bit, (x, y) in enumerate(_NEIGHBOURS) if (cell[0] + x, cell[1] + y) in cells)


def middle(points: Collection[tuple[float, float]]) -> Point:
    return sum(x for x, _ in points) / len(points), sum(y for _, y in points) / len(points)


def or_first(looks: Mapping[str, T], name: str) -> T:
    """Whatever a pack adds without a look has the first."""
    return looks.get(name) or next(iter(looks.values()))
