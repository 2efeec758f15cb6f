"""Sets a Bastion's scene for a picture, whatever the rules say."""

from stormgate.content.library import Library
from stormgate.match.bus import EventBus
from stormgate.match.match import Setup
from stormgate.modes.bastion import arming, building
from stormgate.modes.bastion.match import BastionMatch
from stormgate.modes.bastion.mode import BASTION
from stormgate.modes.bastion.run import Run
from stormgate.modes.bastion.state import Piece

_SEED = 1


def bare_match(library: Library) -> BastionMatch:
    """Its first break, with no pieces, nothing on offer and nothing to come."""
    match = BASTION.start(library, Setup(BASTION.name, _SEED), EventBus())
    state = match.run.state
    state.pieces, state.draft, state.falls = {}, [], []
    arming.sync(match.run)
    return match


def stand(run: Run, piece: Piece) -> int | None:
    """Returns its id. One that a pack has taken away, or left no room for, is left out."""
    known = piece.shape in run.spec.pieces.shapes and piece.type in run.spec.pieces.types
    if not known or (piece.spot and not building.fits(run, piece.shape, piece.spot).allowed):
        return None
    id_ = building.gain(run, piece)
    arming.sync(run)
    return id_
