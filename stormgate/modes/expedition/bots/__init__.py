"""Expedition's bots. They see only what a player sees, and keep no memory."""

from stormgate.match.mode import Bot
from stormgate.modes.expedition.bots.casual import Casual, idle
from stormgate.modes.expedition.bots.expert import expert
from stormgate.modes.expedition.match import ExpeditionMatch

BOTS: dict[str, Bot[ExpeditionMatch]] = {
    "idle": idle,
    "novice": Casual(seconds=6, visits=False),
    "average": Casual(seconds=2, visits=True),
    "expert": expert,
}
