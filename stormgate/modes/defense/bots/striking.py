"""When the expert fires the Zap and the Overload."""

import numpy as np

from stormgate.combat.table import Bools, Floats
from stormgate.combat.units import TICK_RATE
from stormgate.match.commands import Command
from stormgate.modes.defense import abilities
from stormgate.modes.defense.battle import Battle
from stormgate.modes.defense.commands import Overload, Zap
from stormgate.modes.defense.composition import wave_counts
from stormgate.modes.defense.match import DefenseMatch
from stormgate.modes.defense.state import CHARGE

# An enemy this close to the Gate is past most of the defence.
_ALARM_SECONDS = 2.0


def best_strike(match: DefenseMatch) -> Command | None:
    battle = match.battle
    if not len(battle.world.enemies):
        return None
    if match.check(Overload()).allowed and _overload_pays(battle):
        return Overload()
    return _best_zap(battle) if abilities.check_any_zap(battle).allowed else None


def _overload_pays(battle: Battle) -> bool:
    """Against a boss that is winning its race, a crowd at the Gate, or any crowd on a full meter."""
    rows = abilities.overload_targets(battle)
    if _winning_bosses(battle)[rows].any():
        return True
    currencies = battle.spec.currencies
    if len(rows) < currencies.corruption.overload_miss.below_hits:
        return False
    full = battle.state.balances[CHARGE] >= currencies.charge.cap
    if full and len(rows) >= currencies.corruption.overload_cleanse.from_hits:
        return not _boss_due(battle)
    doomed = battle.world.enemies.hp[rows] <= abilities.overload_damage(battle)
    return bool((doomed & (_seconds_to_gate(battle)[rows] < _ALARM_SECONDS)).any())


def _best_zap(battle: Battle) -> Zap | None:
    enemies = battle.world.enemies
    seconds = _seconds_to_gate(battle)
    finishable = enemies.hp <= abilities.zap_damage(battle)
    alarming = seconds < _ALARM_SECONDS
    plenty = battle.state.balances[CHARGE] >= battle.spec.arsenal.overload.price
    # Who to look among, most urgent first, and by what measure. The lowest is taken.
    choices = [
        (alarming & finishable, seconds),
        (_winning_bosses(battle), seconds),
        (alarming, enemies.hp),
        # A kill gives most of the price back.
        (finishable & plenty, -enemies.hp),
    ]
    vulnerable = battle.world.vulnerable()
    for among, measure in choices:
        rows = (among & vulnerable).nonzero()[0]
        if len(rows):
            return Zap(int(enemies.id[rows[measure[rows].argmin()]]))
    return None


def _seconds_to_gate(battle: Battle) -> Floats:
    enemies = battle.world.enemies
    return (battle.world.routes.length[enemies.route] - enemies.progress) / (enemies.stride * TICK_RATE)


def _winning_bosses(battle: Battle) -> Bools:
    """The bosses with a larger share of their health left than of their way."""
    enemies, foes = battle.world.enemies, battle.spec.waves.enemies
    boss = np.array([foes[kind].boss for kind in battle.world.kinds], np.bool_)[enemies.kind]
    way_left = 1 - enemies.progress / battle.world.routes.length[enemies.route]
    return boss & (enemies.hp / enemies.max_hp > way_left)


def _boss_due(battle: Battle) -> bool:
    """As the wave's preview showed."""
    return any(battle.spec.waves.enemies[kind].boss for kind in wave_counts(battle, battle.state.wave))
