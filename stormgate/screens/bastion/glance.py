"""What a glance at the board tells: what is in danger, and where nothing stands."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from stormgate.modes.bastion import building, grid, network
from stormgate.modes.bastion.grid import Cell
from stormgate.modes.bastion.run import Run
from stormgate.screens.bastion.hand import Hand


class Mark(NamedTuple):
    """A cell that a barrage will hit or, if it `falls`, the column that it will come down."""

    id: int
    cell: Cell
    falls: bool
    # In ticks.
    age: int
    left: int


def marks(run: Run) -> list[Mark]:
    threats, now = run.world.threats, run.world.tick
    if not len(threats):
        return []
    columns = threats.id, threats.x, threats.y, threats.falls, threats.shown_at, threats.lands_at
    return [
        Mark(id_, grid.cell_under(run.spec.board, x, y), falls, now - shown_at, lands_at - now)
        for id_, x, y, falls, shown_at, lands_at in zip(*(each.tolist() for each in columns), strict=True)
    ]


def struck(run: Run) -> set[Cell]:
    """The cells to keep clear of."""
    return {mark.cell for mark in marks(run) if not mark.falls}


def dark(run: Run) -> list[int]:
    towers = run.world.towers
    return list(towers.id[towers.hp <= 0].tolist())


def petrified(run: Run) -> list[int]:
    towers = run.world.towers
    return list(towers.id[towers.stunned].tolist())


def cells_of(run: Run, pieces: Iterable[int]) -> tuple[Cell, ...]:
    wanted = set(pieces)
    return tuple(sorted(cell for cell, owner in run.network.owners.items() if owner in wanted))


def column_cells(run: Run, columns: Iterable[int]) -> tuple[Cell, ...]:
    return tuple((column, row) for column in sorted(set(columns)) for row in range(run.spec.board.rows))


def falling(run: Run) -> Counter[int]:
    """By column, the enemies that are out."""
    return Counter(run.world.enemies.route.tolist())


def coming(run: Run) -> Counter[int]:
    """By column, those that are out and those still to come."""
    return falling(run) + Counter(fall.column for fall in run.state.falls)


def unguarded(run: Run, enemies: Counter[int], but: int | None = None) -> Counter[int]:
    """Those in whose columns nothing stands. The piece `but` does not count."""
    out = {but, *dark(run)}
    guarded = {column for (column, _), owner in run.network.owners.items() if owner not in out}
    return Counter({column: count for column, count in enemies.items() if column not in guarded})


def edges_at(run: Run, hand: Hand, cells: Iterable[Cell]) -> int:
    """Those that would carry a synergy."""
    owners, pieces = run.network.owners, run.state.pieces
    beside = (
        owners.get((column + across, row + up), hand.id)
        for column, row in cells
        for across, up in ((1, 0), (-1, 0), (0, 1), (0, -1))
    )
    return sum(
        any(network.between(run.spec.pieces, hand.piece.type, pieces[other].type))
        for other in beside
        if other != hand.id
    )


def good_place(run: Run, hand: Hand, enemies: Counter[int], touching: bool = False) -> tuple[Cell, ...]:
    """For the piece as it is turned: clear of barrages, and in the way of the most that nothing else stops.

    With `touching`, a synergy comes first. There are no cells if there is no such place.
    """
    danger, open_, middle = struck(run), unguarded(run, enemies, hand.id), run.spec.board.rows // 2 - 1
    spots = building.free_spots(run, hand.piece.shape, hand.id)
    places = [grid.cells_at(hand.shape, spot) for spot in spots if spot.turns == hand.turns]
    home = hand.piece.spot

    def merit(cells: tuple[Cell, ...]) -> tuple[int, ...]:
        columns, (column, row) = {column for column, _ in cells}, cells[0]
        away = abs(column - home.column) + abs(row - home.row) if home else abs(row - middle)
        edges = min(edges_at(run, hand, cells), 2) if touching else 0
        return edges, sum(open_[each] for each in columns), sum(enemies[each] for each in columns), -away

    best = max((cells for cells in places if danger.isdisjoint(cells)), key=merit, default=())
    return best if not touching or edges_at(run, hand, best) else ()
