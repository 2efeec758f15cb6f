"""Cells, shapes as they are turned, and where they are on the field. The Gate lies below y = 0."""

import math
from collections.abc import Iterator
from functools import cache

from stormgate.combat.routes import Routes
from stormgate.combat.siege.world import Arena, Barrel
from stormgate.content.spec import Point
from stormgate.modes.bastion.specs import BoardSpec, ShapeSpec
from stormgate.modes.bastion.state import Spot

CELL = 40.0  # field pixels
TURNS = 4
Cell = tuple[int, int]  # column and row


@cache
def turned(cells: tuple[Cell, ...], turns: int) -> tuple[Cell, ...]:
    """Clockwise, and pushed into the corner."""
    for _ in range(turns % TURNS):
        cells = tuple((row, -column) for column, row in cells)
    left, bottom = (min(axis) for axis in zip(*cells, strict=True))
    return tuple(sorted((column - left, row - bottom) for column, row in cells))


def cells_at(shape: ShapeSpec, spot: Spot) -> tuple[Cell, ...]:
    return tuple((spot.column + column, spot.row + row) for column, row in turned(shape.cells, spot.turns))


def on_board(board: BoardSpec, cell: Cell) -> bool:
    return 0 <= cell[0] < board.columns and 0 <= cell[1] < board.rows


def every_spot(board: BoardSpec, shape: ShapeSpec) -> Iterator[Spot]:
    for turns in range(TURNS):
        right, top = (max(axis) for axis in zip(*turned(shape.cells, turns), strict=True))
        for row in range(board.rows - top):
            for column in range(board.columns - right):
                yield Spot(column, row, turns)


def point(board: BoardSpec, cell: tuple[float, float]) -> Point:
    return (cell[0] - (board.columns - 1) / 2) * CELL, (cell[1] + 0.5) * CELL


def cell_under(board: BoardSpec, x: float, y: float) -> Cell:
    return math.floor(x / CELL + board.columns / 2), math.floor(y / CELL)


def muzzle(board: BoardSpec, shape: ShapeSpec, spot: Spot) -> Point:
    """In the middle of its highest cells."""
    cells = cells_at(shape, spot)
    top = max(row for _, row in cells)
    columns = [column for column, row in cells if row == top]
    return point(board, (sum(columns) / len(columns), top))


def barrels(board: BoardSpec, shape: ShapeSpec, spot: Spot) -> tuple[Barrel, ...]:
    (x, y), aim = muzzle(board, shape, spot), shape.aims[spot.turns]
    return tuple(
        Barrel(x + aim.offset[0] * CELL, y + aim.offset[1] * CELL, dx / length, dy / length)
        for dx, dy in aim.ways
        for length in [math.sqrt(dx * dx + dy * dy)]
    )


def arena(board: BoardSpec) -> Arena:
    return Arena(board.columns * CELL / 2, (board.rows + board.sky_rows) * CELL, CELL)


def routes(board: BoardSpec) -> Routes:
    """A column's number is that of its route."""
    xs = (point(board, (column, 0))[0] for column in range(board.columns))
    return Routes([[(x, arena(board).height), (x, 0.0)] for x in xs])
