"""When the bots fire the Zap and the Overload."""

from collections.abc import Callable, Iterator

import numpy as np

from stormgate.combat.table import Bools, Floats
from stormgate.combat.units import TICK_RATE
from stormgate.match.commands import Command
from stormgate.modes.defense import abilities, perks
from stormgate.modes.defense.battle import Battle
from stormgate.modes.defense.commands import Overload, Zap
from stormgate.modes.defense.state import CHARGE

# An enemy this close to the Gate is past most of the defence.
_ALARM_SECONDS = 2.5
# An Overload's boost needs this long to tell on a boss.
_BOSS_SECONDS = 5.0


def rescue(battle: Battle) -> Iterator[Command | None]:
    """Against what is about to reach the Gate, whatever the Charge was meant for."""
    enemies = battle.world.enemies
    if not len(enemies):
        return
    seconds, bosses = seconds_to_gate(battle), _winning_bosses(battle)
    alarming = seconds < _ALARM_SECONDS
    if not alarming.any() and not bosses.any():
        return
    finishable = alarming & (enemies.hp <= abilities.zap_damage(battle))
    zap_will_do = alarming.sum() == finishable.sum() == 1 and abilities.check_any_zap(battle).allowed
    crowd = (
        len(abilities.overload_targets(battle)) >= battle.spec.currencies.corruption.overload_miss.below_hits
    )
    if (bosses & (seconds < _BOSS_SECONDS)).any() or (alarming.any() and crowd and not zap_will_do):
        yield Overload()
    yield zap(battle, finishable, seconds)
    yield zap(battle, alarming, enemies.hp)
    yield zap(battle, bosses, seconds)


def spare_strike(battle: Battle, saving: Callable[[], bool]) -> Iterator[Command | None]:
    """With Charge that is wanted neither for a purchase nor for a rescue."""
    enemies, arsenal, charge = battle.world.enemies, battle.spec.arsenal, battle.state.balances[CHARGE]
    if not len(enemies) or charge < arsenal.overload.price + arsenal.zap.price:
        return
    if not abilities.check_any_zap(battle).allowed or saving():
        return
    if charge >= 2 * arsenal.overload.price and _worth_an_overload(battle):
        yield Overload()
    # Every second that a Stone lives, Conduits and Links go dark.
    yield zap(battle, _attackers(battle), seconds_to_gate(battle))
    # A kill gives most of the price back.
    yield zap(battle, enemies.hp <= abilities.zap_damage(battle), -enemies.hp)
    if charge + arsenal.zap.price > perks.charge_cap(battle):
        yield zap(battle, enemies.hp > 0, seconds_to_gate(battle))


def zap(battle: Battle, among: Bools, measure: Floats) -> Zap | None:
    """At the one whose measure is lowest."""
    rows = (among & battle.world.vulnerable()).nonzero()[0]
    return Zap(int(battle.world.enemies.id[rows[measure[rows].argmin()]])) if len(rows) else None


def seconds_to_gate(battle: Battle) -> Floats:
    enemies = battle.world.enemies
    return (battle.world.routes.length[enemies.route] - enemies.progress) / (enemies.stride * TICK_RATE)


def _worth_an_overload(battle: Battle) -> bool:
    """Circuits bring a crowd within its reach long before the Gate does."""
    if battle.tick < battle.state.overload_ready_at:
        return False
    return (
        len(abilities.overload_targets(battle))
        >= battle.spec.currencies.corruption.overload_cleanse.from_hits
    )


def _attackers(battle: Battle) -> Bools:
    kinds = [battle.spec.combat.enemies[kind].attack is not None for kind in battle.world.kinds]
    return np.array(kinds, np.bool_)[battle.world.enemies.kind]


def _winning_bosses(battle: Battle) -> Bools:
    """The bosses with a larger share of their health left than of their way."""
    enemies, foes = battle.world.enemies, battle.spec.waves.enemies
    boss = np.array([foes[kind].boss for kind in battle.world.kinds], np.bool_)[enemies.kind]
    way_left = 1 - enemies.progress / battle.world.routes.length[enemies.route]
    return boss & (enemies.hp / enemies.max_hp > way_left) & (way_left < 0.8)
