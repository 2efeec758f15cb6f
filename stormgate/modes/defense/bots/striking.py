"""When the expert fires the Zap and the Overload."""

from stormgate.combat.table import Floats
from stormgate.combat.units import TICK_RATE
from stormgate.match.commands import Command
from stormgate.modes.defense import abilities
from stormgate.modes.defense.battle import Battle
from stormgate.modes.defense.commands import Overload, Zap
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


def _seconds_to_gate(battle: Battle) -> Floats:
    enemies = battle.world.enemies
    return (battle.world.routes.length[enemies.route] - enemies.progress) / (enemies.stride * TICK_RATE)


def _overload_pays(battle: Battle) -> bool:
    rows = abilities.overload_targets(battle)
    if len(rows) < battle.spec.currencies.corruption.overload_miss.below_hits:
        return False
    full = battle.state.balances[CHARGE] >= battle.spec.currencies.charge.cap
    return (full and len(rows) >= 5) or bool(_seconds_to_gate(battle)[rows].min() < _ALARM_SECONDS)


def _best_zap(battle: Battle) -> Zap | None:
    """A kill gives most of the price back, so it takes the healthiest enemy that it can finish."""
    enemies, vulnerable = battle.world.enemies, battle.world.vulnerable()
    seconds = _seconds_to_gate(battle)
    finishable = vulnerable & (enemies.hp <= abilities.zap_damage(battle))
    alarming = vulnerable & (seconds < _ALARM_SECONDS)
    if (rows := (finishable & alarming).nonzero()[0]).size:
        return Zap(int(enemies.id[rows[seconds[rows].argmin()]]))
    if (rows := alarming.nonzero()[0]).size:
        return Zap(int(enemies.id[rows[enemies.hp[rows].argmin()]]))
    if (rows := finishable.nonzero()[0]).size and battle.state.balances[CHARGE] > 40:
        return Zap(int(enemies.id[rows[enemies.hp[rows].argmax()]]))
    return None
