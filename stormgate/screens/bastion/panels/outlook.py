"""A preview beside what it would replace."""

from typing import NamedTuple

from stormgate.modes.bastion import previews, stats
from stormgate.modes.bastion.previews import Preview
from stormgate.modes.bastion.state import Piece
from stormgate.modes.bastion.stats import Stats
from stormgate.screens.bastion.session import Session


class Before(NamedTuple):
    piece: Piece
    stats: Stats
    # The whole board's damage a second.
    board: float
    full_rows: tuple[int, ...]


def before(session: Session, preview: Preview) -> Before:
    """A piece that is lifted in a wave counts as standing where it came from."""
    run, piece = session.run, session.state.pieces.get(preview.id)
    if piece is None:
        return Before(preview.piece, stats.of(run, preview.piece), preview.before, run.network.full_rows)
    if piece.spot and preview.id == session.state.fight.lifted:
        home = previews.placed(run, preview.id, piece, piece.spot)
        return Before(piece, home.stats, home.after, home.network.full_rows)
    return Before(piece, stats.standing(run, preview.id), preview.before, run.network.full_rows)
