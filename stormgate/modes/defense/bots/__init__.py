"""Bots that play Defense. They see what a player sees and send a player's commands."""

from functools import partial

from stormgate.match.mode import Bot
from stormgate.modes.defense.bots.average import average
from stormgate.modes.defense.bots.builds import BUILDS
from stormgate.modes.defense.bots.expert import Expert
from stormgate.modes.defense.bots.simple import idle, novice
from stormgate.modes.defense.match import DefenseMatch

BOTS: dict[str, Bot[DefenseMatch]] = {
    "idle": idle,
    "novice": novice,
    "average": average,
    "average-no-purify": partial(average, purifies=False),
    **{name: Expert(build) for name, build in BUILDS.items()},
}
