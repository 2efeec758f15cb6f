"""Defense, as the rest of the game finds it."""

from stormgate.match.mode import Mode
from stormgate.modes.defense.bots import BOTS
from stormgate.modes.defense.match import COMMANDS, DefenseMatch
from stormgate.modes.defense.specs import DefenseSpec

DEFENSE = Mode(
    "defense",
    start=DefenseMatch,
    bots=BOTS,
    restore=DefenseMatch.restored,
    commands=COMMANDS,
    difficulties=lambda library: DefenseSpec.load(library).difficulties,
)
