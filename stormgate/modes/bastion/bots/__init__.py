"""Bastion's bots. They see only what a player sees, and keep no memory."""

from stormgate.match.mode import Bot
from stormgate.modes.bastion.bots.players import Expert, average, idle, novice
from stormgate.modes.bastion.match import BastionMatch

BOTS: dict[str, Bot[BastionMatch]] = {
    "idle": idle,
    "novice": novice,
    "average": average,
    "expert": Expert(),
    "expert-no-synergies": Expert(blind=True),
    "expert-no-moves": Expert(still=True),
}
