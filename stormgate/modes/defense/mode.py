"""Defense, as the rest of the game finds it."""

from stormgate.match.mode import Mode
from stormgate.modes.defense.bots import BOTS
from stormgate.modes.defense.match import COMMANDS
from stormgate.modes.defense.recorded import RECORDED
from stormgate.modes.defense.specs import DefenseSpec
from stormgate.modes.defense.trials.catalogue import trial_ids
from stormgate.modes.defense.trials.match import restore_match, start_match
from stormgate.modes.defense.trials.solution import solution

DEFENSE = Mode(
    "defense",
    start=start_match,
    bots=BOTS | {"solution": solution},
    restore=restore_match,
    commands=COMMANDS,
    trials=trial_ids,
    recorded=RECORDED,
    difficulties=lambda library: DefenseSpec.load(library).difficulties,
)
