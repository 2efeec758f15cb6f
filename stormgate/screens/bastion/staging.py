"""Sets a Bastion's scene for a picture, whatever the rules say."""

from stormgate.combat.units import steps, ticks
from stormgate.content.library import Library
from stormgate.match.bus import EventBus
from stormgate.match.match import Setup
from stormgate.modes.bastion import aftermath, arming, building
from stormgate.modes.bastion.commands import CallWave
from stormgate.modes.bastion.grid import CELL
from stormgate.modes.bastion.match import BastionMatch
from stormgate.modes.bastion.mode import BASTION
from stormgate.modes.bastion.run import Run
from stormgate.modes.bastion.state import Fall, Piece

_SEED, _MUCH_LATER = 1, ticks(3000)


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
    piece.traits = tuple(trait for trait in piece.traits if trait in run.spec.pieces.traits)
    id_ = building.gain(run, piece)
    arming.sync(run)
    return id_


def begin(match: BastionMatch) -> None:
    """A wave that lasts, and in which only what is sent falls. No flurry is foretold."""
    match.run.state.falls = [Fall(_MUCH_LATER, next(iter(match.run.spec.combat.enemies)), 0, -1)]
    match.submit(CallWave())


def send(run: Run, kind: str, column: int, height: float | None = None, hp: float | None = None) -> int:
    """`height` is in cells above the Gate. Returns its id."""
    world = run.world
    fallen = 0 if height is None else steps(max(world.arena.height - height * CELL, 0))
    aftermath.spawn(run, kind, min(column, run.spec.board.columns - 1), fallen)
    if hp:
        world.enemies.hp[-1] = world.enemies.max_hp[-1] = hp
    return int(world.enemies.id[-1])
