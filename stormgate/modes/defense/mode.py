"""Defense, as the rest of the game finds it."""

from stormgate.match.mode import Mode
from stormgate.modes.defense.bots import BOTS
from stormgate.modes.defense.match import DefenseMatch

DEFENSE = Mode("defense", DefenseMatch, BOTS)
