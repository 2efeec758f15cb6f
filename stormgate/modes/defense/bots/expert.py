"""The bot that plays as well as it can, at a pace that a hand could keep."""

from collections.abc import Iterator

from stormgate.combat.units import ticks
from stormgate.match.commands import Command
from stormgate.modes.defense.bots.appraisal import Appraisal
from stormgate.modes.defense.bots.building import best_purchase
from stormgate.modes.defense.bots.linking import next_link_change
from stormgate.modes.defense.bots.simple import idle
from stormgate.modes.defense.bots.striking import best_strike
from stormgate.modes.defense.match import DefenseMatch

EXPERT_PAUSE = ticks(0.5)


def expert(match: DefenseMatch) -> Iterator[Command]:
    """At most one command every half second."""
    if match.tick % EXPERT_PAUSE:
        return
    for wish in _wishes(match):
        if wish is not None and match.check(wish).allowed:
            yield wish
            return
    yield from idle(match)


def _wishes(match: DefenseMatch) -> Iterator[Command | None]:
    """The most urgent first."""
    yield best_strike(match)
    appraisal = Appraisal(match.battle)
    yield next_link_change(match.battle, appraisal)
    yield best_purchase(match.battle, appraisal)
