"""What the board would be with a piece placed or changed. Nothing here touches the state."""

from collections.abc import Mapping
from typing import NamedTuple

from msgspec.structs import replace

from stormgate.match.commands import Verdict
from stormgate.modes.bastion import building, grid, network, stats, wares
from stormgate.modes.bastion.grid import Cell
from stormgate.modes.bastion.network import Network, Seam
from stormgate.modes.bastion.run import Run
from stormgate.modes.bastion.state import Offer, Piece, Spot
from stormgate.modes.bastion.stats import Stats

# The id of a piece that is only on offer.
ON_OFFER = -1
# Fitted to the bots' fights: the further enemies that each cell of a blast catches, and the seconds for
# which a hit's fire burns before it fades or its enemy dies.
_CAUGHT_BY_A_BLAST, _BURNS_FOR = 0.5, 2.0
# So is this: a beam's thin line has something in it less often than bolts and homing shots find a mark.
_BEAM_SHARE = 0.4


class Preview(NamedTuple):
    id: int
    # As it would be, with its spot.
    piece: Piece
    cells: tuple[Cell, ...]
    verdict: Verdict
    # Of the whole board. If the piece is refused, it is left out.
    network: Network
    # Those on its own edges.
    seams: tuple[Seam, ...]
    stats: Stats
    # The whole board's rating, as it stands and as it would be.
    before: float
    after: float


def placed(run: Run, id_: int, piece: Piece, spot: Spot) -> Preview:
    return _preview(run, id_, replace(piece, spot=spot), building.fits(run, piece.shape, spot, id_))


def changed(run: Run, offer: Offer, id_: int) -> Preview:
    """By an upgrade or a mutation. One that is refused shows the piece as it is."""
    verdict = wares.check(run, offer, id_)
    piece = wares.changed(run, offer, id_) if verdict.allowed else run.state.pieces[id_]
    return _preview(run, id_, piece, verdict, counts=True)


def without(run: Run, id_: int) -> Network:
    return network.of(run.spec, run.state.pieces, _other_spots(run, id_))


def rating(run: Run, piece: Piece, own: Stats) -> float:
    """An estimate of its damage a second while a crowd falls within its reach. It is only ever shown."""
    spread = 1 + own.chain * run.spec.combat.gear.bounce_share + own.splash * _CAUGHT_BY_A_BLAST
    share = _BEAM_SHARE if run.spec.pieces.shapes[piece.shape].fires == "beams" else 1.0
    return stats.damage_a_second(run, piece, own) * share * spread * (1 + own.burn * _BURNS_FOR)


def firepower(run: Run) -> float:
    """The sum of the board's ratings."""
    return _firepower(run, run.state.pieces, run.network)


def _preview(run: Run, id_: int, piece: Piece, verdict: Verdict, counts: bool = False) -> Preview:
    pieces, spots = run.state.pieces | {id_: piece}, _other_spots(run, id_)
    if piece.spot and (counts or verdict.allowed):
        spots[id_] = piece.spot
    board = network.of(run.spec, pieces, spots)
    cells = grid.cells_at(run.spec.pieces.shapes[piece.shape], piece.spot) if piece.spot else ()
    seams = tuple(seam for seam in board.seams if id_ in (board.owners[seam.cell], board.owners[seam.other]))
    numbers = stats.of(run, piece, board.edges.get(id_, ()))
    powers = firepower(run), _firepower(run, pieces, board)
    return Preview(id_, piece, cells, verdict, board, seams, numbers, *powers)


def _other_spots(run: Run, id_: int) -> dict[int, Spot]:
    return {other: spot for other, spot in run.spots.items() if other != id_}


def _firepower(run: Run, pieces: Mapping[int, Piece], board: Network) -> float:
    return sum(
        rating(run, pieces[id_], stats.of(run, pieces[id_], edges)) for id_, edges in board.edges.items()
    )
