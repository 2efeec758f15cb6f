"""The bot that knows the tools, but buys at random."""

from collections.abc import Iterator
from itertools import islice

import numpy as np

from stormgate.combat.units import ticks
from stormgate.match.commands import Command
from stormgate.modes.defense import abilities, links
from stormgate.modes.defense.battle import Battle
from stormgate.modes.defense.bots.simple import idle, random_allowed, random_purchase
from stormgate.modes.defense.bots.striking import seconds_to_gate, zap
from stormgate.modes.defense.bots.survey import survey
from stormgate.modes.defense.commands import Attune, BuyElement, CreateLink, Overload, Purify
from stormgate.modes.defense.match import DefenseMatch

AVERAGE_PAUSE = ticks(2)
AVERAGE_LINKS = 5
_ELEMENT = "fire"
_ALARM_SECONDS = 3.0
_WORRYING_HP = 0.5


def average(match: DefenseMatch, purifies: bool = True) -> Iterator[Command]:
    """A random purchase every two seconds and, halfway between them, one use of a tool."""
    beat = match.tick % AVERAGE_PAUSE
    if beat in (0, AVERAGE_PAUSE // 2):
        if purifies and _wants_purify(match.battle) and match.check(Purify()).allowed:
            yield Purify()
        elif beat == 0:
            yield from random_purchase(match, "average")
        else:
            yield from islice((wish for wish in _wishes(match) if wish and match.check(wish).allowed), 1)
    yield from idle(match)


def _wishes(match: DefenseMatch) -> Iterator[Command | None]:
    battle = match.battle
    seconds = seconds_to_gate(battle)
    if (alarming := seconds < _ALARM_SECONDS).any():
        if (
            len(abilities.overload_targets(battle))
            >= battle.spec.currencies.corruption.overload_miss.below_hits
        ):
            yield Overload()
        yield zap(battle, alarming & (battle.world.enemies.hp <= abilities.zap_damage(battle)), seconds)
    yield BuyElement(_ELEMENT)
    yield Attune(None, _ELEMENT)
    if len(battle.world.links) < AVERAGE_LINKS and links.check_new_link(battle).allowed:
        yield from random_allowed(match, _crossing_links(battle), "average-link")


def _wants_purify(battle: Battle) -> bool:
    """When the Gate looks bad, or the Overflow would come before its time."""
    state = battle.state
    early = battle.overflow_is_next and state.corruption_floor < state.corruption
    return early or state.gate_hp <= _WORRYING_HP * battle.spec.map.gate.hp


def _crossing_links(battle: Battle) -> list[Command]:
    """Those that the drag's preview shows to cross a line that is awake."""
    gaps = survey(battle.board, battle.spec.arsenal.link).gaps
    crosses = np.any(gaps.crossings[:, battle.board.awake_lines(battle.state.waves_done + 1)], axis=1)
    at = {conduit.junction: conduit.id for conduit in battle.state.conduits.values()}
    return [
        CreateLink(at[one], at[other])
        for one, other in gaps.ends[crosses].tolist()
        if one in at and other in at
    ]
