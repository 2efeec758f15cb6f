"""For each spot of a shape: the cells that it takes, and how much of each column's fall it can hit."""

import math
from functools import cache
from typing import NamedTuple

import numpy as np

from stormgate.combat.table import Ints
from stormgate.modes.bastion import grid
from stormgate.modes.bastion.grid import CELL, Cell
from stormgate.modes.bastion.specs import AimSpec, BoardSpec, ShapeSpec
from stormgate.modes.bastion.state import Spot

# Shares are whole numbers out of this, so that sums of them do not depend on their order.
WHOLE = 1000
# In cells: how near a shot must pass, and the steps in which its flight is followed.
_NEAR, _STEP = 0.6, 0.25
# What a line of fire is worth, against a homing shot that reaches as much of a fall.
_PIERCING, _GRAZING, _BOLT = 1.5, 0.22, 1.3


class Reach(NamedTuple):
    spots: tuple[Spot, ...]
    # A line for each spot. Cells are numbered column by column.
    cells: Ints
    columns: Ints
    exposure: Ints
    lines: dict[Spot, int]


def of(board: BoardSpec, shape: ShapeSpec) -> Reach:
    return _reach(board, shape.cells, shape.fires, shape.aims, shape.range)


def number(board: BoardSpec, cell: Cell) -> int:
    return cell[0] * board.rows + cell[1]


@cache
def _reach(
    board: BoardSpec, cells: tuple[Cell, ...], fires: str, aims: tuple[AimSpec, ...], radius: float
) -> Reach:
    shape = ShapeSpec(cells=cells, fires=fires, aims=aims, damage=1, rate=1, range=radius)  # type: ignore[arg-type]
    spots = tuple(grid.every_spot(board, shape))
    taken = np.zeros((len(spots), board.columns * board.rows), np.int64)
    for line, spot in zip(taken, spots, strict=True):
        line[[number(board, cell) for cell in grid.cells_at(shape, spot)]] = 1
    columns = taken.reshape(len(spots), board.columns, board.rows).max(axis=2)
    shares = np.array([_exposure(board, shape, spot) for spot in spots], np.float64).reshape(columns.shape)
    lines = {spot: line for line, spot in enumerate(spots)}
    return Reach(spots, taken, columns, (shares * WHOLE).astype(np.int64), lines)


def _exposure(board: BoardSpec, shape: ShapeSpec, spot: Spot) -> list[float]:
    xs = [grid.point(board, (column, 0))[0] / CELL for column in range(board.columns)]
    top, half = board.rows + board.sky_rows, board.columns / 2
    if shape.fires == "homing":
        (x, y), zone = grid.muzzle(board, shape, spot), shape.aims[spot.turns].zone
        x, y = x / CELL + zone[0], y / CELL + zone[1]
        chords = (math.sqrt(max(shape.range * shape.range - (each - x) * (each - x), 0)) for each in xs)
        # Little gets down among the pieces.
        return [max(min(y + chord, top) - max(y - chord, spot.row), 0) / board.sky_rows for chord in chords]
    shares, barrels = [0.0] * board.columns, grid.barrels(board, shape, spot)
    for x, y, dx, dy in barrels:
        x, y = x / CELL, y / CELL
        if not dy:
            return [_GRAZING * (spot.row + 1) / board.rows] * board.columns
        worth = _PIERCING if shape.fires == "beams" else _BOLT / len(barrels)
        while (y := y + dy * _STEP) < top:
            x += dx * _STEP
            if abs(x) > half:
                x, dx = math.copysign(2 * half, x) - x, -dx
            for column, centre in enumerate(xs):
                shares[column] += (abs(centre - x) < _NEAR) * worth * dy * _STEP / board.sky_rows
    return shares
