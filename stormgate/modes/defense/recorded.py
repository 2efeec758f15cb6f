"""What a replay needs to know of Defense."""

from stormgate.combat.snapshot import MissingContent, require_known
from stormgate.content.errors import UserError
from stormgate.content.library import Library
from stormgate.content.phrase import Phrase
from stormgate.match.match import Setup
from stormgate.match.mode import Recorded, files_of
from stormgate.match.replay import MarkKind
from stormgate.modes.defense import events
from stormgate.modes.defense.match import DefenseMatch
from stormgate.modes.defense.specs import DefenseSpec
from stormgate.modes.defense.state import CHARGE, ENERGY
from stormgate.modes.defense.trials.catalogue import load_trial, trial_ids

# Raise it when the same content and commands come to give another result: see docs/replays.md.
RULES_VERSION = 1


def _content(library: Library, setup: Setup) -> dict[str, object]:
    difficulty = None if setup.trial else setup.difficulty
    files = files_of("defense", DefenseSpec.load(library), "difficulties", difficulty)
    if not setup.trial:
        return files
    require_known("trial", [setup.trial], trial_ids(library))
    try:
        trial = load_trial(library, setup.trial)
    except UserError:
        raise MissingContent(Phrase("lacking.sound_trial", name=setup.trial)) from None
    return files | {f"trials/{trial.id}": trial.rules()}


def _standing(match: DefenseMatch) -> dict[str, int]:
    state = match.battle.state
    purse = {currency: state.balances[currency] for currency in (ENERGY, CHARGE)}
    return purse | {"gate_hp": state.gate_hp, "conduits": len(state.conduits)}


RECORDED = Recorded(
    RULES_VERSION,
    _content,
    marks={
        events.WaveStarted: MarkKind.WAVE,
        events.OverflowStarted: MarkKind.OVERFLOW,
        events.GateDamaged: MarkKind.LEAK,
    },
    resting=lambda match: not match.battle.fighting,
    standing=_standing,
)
