"""What a piece is worth to the expert, and where it would do most."""

import math
from collections.abc import Sequence

import numpy as np

from stormgate.combat.table import Ints
from stormgate.modes.bastion import network, stats
from stormgate.modes.bastion.bots import reach
from stormgate.modes.bastion.bots.reach import WHOLE
from stormgate.modes.bastion.network import Edges
from stormgate.modes.bastion.run import Run
from stormgate.modes.bastion.state import Piece, Spot

# As shares of an ordinary piece's use: closing a column, and each cell that helps to fill a row.
_WALL, _ROW = 0.35, 0.05
# As a share of a piece's power: each Gold that it will earn.
_GOLD = 0.015
# Powers are summed in 64 bits, and a pack's bonuses may multiply past that.
_MOST_POWER = 1e11


class Appraiser:
    """For the board as it stands. One that is `blind` takes no notice of synergies."""

    def __init__(self, run: Run, threat: Sequence[float], blind: bool) -> None:
        self._run, self._blind, self._board = run, blind, run.spec.board
        self._waves_left = sum(run.state.lengths) - run.state.wave
        self.powers = {id_: self.power(run.state.pieces[id_], self.edges(id_)) for id_ in run.spots}
        self._exposures = {
            id_: self._exposure(run.state.pieces[id_], spot) for id_, spot in run.spots.items()
        }
        self._cover = np.zeros(self._board.columns, np.int64)
        for id_, exposure in self._exposures.items():
            self._cover += exposure * round(self.powers[id_])
        self._threat = np.array(threat, np.float64) / max(math.fsum(threat), 1e-9)
        self.usual = math.fsum(self.powers.values()) / len(self.powers) if self.powers else 10.0

    def edges(self, id_: int) -> Edges:
        return () if self._blind else self._run.network.edges.get(id_, ())

    def power(self, piece: Piece, edges: Edges = ()) -> float:
        own = stats.of(self._run, piece, edges)
        spread = 1 + 0.4 * own.chain + 0.6 * own.splash
        tricks = (
            1 + 1.8 * own.burn + 0.25 * own.expose + 0.8 * (own.slow + own.stun + own.push) + 25 * own.crush
        )
        hardy = math.sqrt(math.sqrt(own.toughness)) * (1 + 0.15 * own.thorns)
        earning = 1 + _GOLD * own.gold * self._waves_left
        power = stats.damage_a_second(self._run, piece, own) * spread * tricks * hardy * earning
        return min(power, _MOST_POWER)

    def power_in_place(self, id_: int, piece: Piece) -> float:
        """Of the whole board, over what it is now, if that piece were changed into this."""
        run = self._run
        if self._blind or piece.type == run.state.pieces[id_].type:
            return self.power(piece, self.edges(id_)) - self.powers[id_]
        pieces = run.state.pieces | {id_: piece}
        edges = network.of(run.spec, pieces, run.spots).edges
        touched = (each for each in edges if each == id_ or edges[each] != run.network.edges[each])
        return math.fsum(self.power(pieces[each], edges[each]) - self.powers[each] for each in touched)

    def best_spot(
        self, piece: Piece, id_: int | None = None, column: int | None = None
    ) -> tuple[Spot | None, float]:
        """With what it would do there, in units of power, over what it does now. It must cover `column`."""
        run, board = self._run, self._board
        table = reach.of(board, run.spec.pieces.shapes[piece.shape])
        others = {cell: owner for cell, owner in run.network.owners.items() if owner != id_}
        taken = np.zeros(board.columns * board.rows, np.int64)
        taken[[reach.number(board, cell) for cell in others]] = 1
        free = table.cells @ taken == 0
        if column is not None:
            free &= table.columns[:, column] > 0
        if not free.any():
            return None, 0.0
        cover = (
            self._cover - self._exposures[id_] * round(self.powers[id_])
            if id_ in self.powers
            else self._cover
        )
        need = self._threat / np.sqrt(cover / WHOLE + self.usual / 2)
        weights = (need / math.fsum(need.tolist()) * WHOLE).astype(np.int64)
        # An ordinary piece can hit about a quarter of what falls.
        use = 0.25 + table.exposure @ weights * (3 / WHOLE / WHOLE)
        own, given = self._seam_values(piece, others)
        by_column = taken.reshape(board.columns, board.rows)
        open_ = (self._threat * WHOLE * board.columns).astype(np.int64) * (by_column.max(axis=1) == 0)
        filling = np.tile(by_column.sum(axis=0), board.columns)
        scores = (self.power(piece) + table.cells @ own / WHOLE) * use + table.cells @ given / WHOLE
        scores += self.usual * (
            table.columns @ open_ * (_WALL / WHOLE) + table.cells @ filling * (_ROW / board.columns)
        )
        best = int(np.where(free, scores, -np.inf).argmax())
        now = scores[table.lines[piece.spot]] if id_ in self.powers and piece.spot else 0.0
        return table.spots[best], float(scores[best] - now)

    def _exposure(self, piece: Piece, spot: Spot) -> Ints:
        table = reach.of(self._board, self._run.spec.pieces.shapes[piece.shape])
        exposure: Ints = table.exposure[table.lines[spot]]
        return exposure

    def _seam_values(self, piece: Piece, others: dict[tuple[int, int], int]) -> Ints:
        """By cell: what the piece would gain by the edges there, and what its neighbours would."""
        run, board = self._run, self._board
        # With a margin, so that each cell's four neighbours are four slices.
        gains = np.zeros((2, board.columns + 2, board.rows + 2), np.int64)
        if others and not self._blind:
            alone, by_type, by_owner = self.power(piece), {}, {}
            for owner in set(others.values()):
                neighbour = run.state.pieces[owner]
                if neighbour.type not in by_type:
                    shared = list(network.between(run.spec.pieces, piece.type, neighbour.type))
                    own = self.power(piece, _more((), [name for name, first, _ in shared if first])) - alone
                    by_type[neighbour.type] = own, [name for name, _, second in shared if second]
                own, theirs = by_type[neighbour.type]
                given = self.power(neighbour, _more(self.edges(owner), theirs)) - self.powers[owner]
                by_owner[owner] = round(own * WHOLE), round(given * WHOLE)
            columns, rows = np.array(list(others), np.int64).T + 1
            gains[:, columns, rows] = np.array([by_owner[owner] for owner in others.values()], np.int64).T
        beside = gains[:, :-2, 1:-1] + gains[:, 2:, 1:-1] + gains[:, 1:-1, :-2] + gains[:, 1:-1, 2:]
        return beside.reshape(2, -1)


def _more(edges: Edges, names: Sequence[str]) -> Edges:
    counts = dict(edges)
    for name in names:
        counts[name] = counts.get(name, 0) + 1
    return tuple(sorted(counts.items()))
