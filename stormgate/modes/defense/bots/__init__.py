"""Bots that play Defense. They see what a player sees and send a player's commands."""

from stormgate.match.mode import Bot
from stormgate.modes.defense.bots.expert import expert
from stormgate.modes.defense.bots.simple import idle, novice
from stormgate.modes.defense.match import DefenseMatch

BOTS: dict[str, Bot[DefenseMatch]] = {"idle": idle, "novice": novice, "expert": expert}
