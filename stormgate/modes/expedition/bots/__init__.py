"""Expedition's bots. They see only what a player sees, and keep no memory."""

from stormgate.match.mode import Bot
from stormgate.modes.expedition.bots.casual import Casual, average_move, idle, novice_move
from stormgate.modes.expedition.bots.expert import expert, expert_any_draft
from stormgate.modes.expedition.match import ExpeditionMatch

BOTS: dict[str, Bot[ExpeditionMatch]] = {
    "idle": idle,
    "novice": Casual(6, novice_move),
    "average": Casual(2, average_move),
    "expert": expert,
    "expert-any-draft": expert_any_draft,
}
