"""The Zap and the Overload."""

import numpy as np

from stormgate.combat.statuses import apply_status
from stormgate.combat.table import Ints
from stormgate.combat.tick import strike
from stormgate.combat.units import ticks
from stormgate.match.commands import Price, Verdict, refuse
from stormgate.modes.defense import circuits, events, formulas
from stormgate.modes.defense.battle import Battle, Rule
from stormgate.modes.defense.commands import Overload, Zap
from stormgate.modes.defense.enemies import announce
from stormgate.modes.defense.geometry import GATE, distances
from stormgate.modes.defense.state import CHARGE

ZAP, OVERLOAD = "zap", "overload"


def zap_damage(battle: Battle) -> float:
    return formulas.ability_damage(battle.spec.arsenal, battle.spec.arsenal.zap, battle.state.waves_done + 1)


def overload_damage(battle: Battle) -> float:
    return formulas.ability_damage(
        battle.spec.arsenal, battle.spec.arsenal.overload, battle.state.waves_done + 1
    )


def overload_targets(battle: Battle) -> Ints:
    """The rows of the enemies that an Overload would hit now."""
    x, y = battle.world.enemy_points()
    reached = distances(GATE, x, y) <= battle.spec.arsenal.overload.radius
    return ((reached | circuits.on_circuit_ground(battle, x, y)) & battle.world.vulnerable()).nonzero()[0]


def check_any_zap(battle: Battle) -> Verdict:
    """Whether a Zap could be fired now, given a target."""
    price = Price(CHARGE, battle.spec.arsenal.zap.price)
    return (
        battle.barred(ZAP, price)
        or battle.recharging(ZAP, battle.state.zap_ready_at, price)
        or battle.afford(price)
    )


def _check_zap(battle: Battle, command: Zap) -> Verdict:
    row = battle.world.enemies.row(command.enemy)
    if row is None:
        return refuse("no_enemy")
    if not battle.world.vulnerable()[row]:
        return refuse("enemy_arriving")
    return check_any_zap(battle)


def _zap(battle: Battle, command: Zap, cost: int) -> None:
    rows = (battle.world.enemies.id == command.enemy).nonzero()[0]
    x, y = battle.world.enemy_points(rows)
    battle.state.zap_ready_at = battle.tick + ticks(battle.spec.arsenal.zap.cooldown_seconds)
    # The price is paid first, so that a full meter has room for the reward.
    battle.bus.emit(events.ZapFired(command.enemy, cost, float(x[0]), float(y[0])))
    report = strike(battle.world, ZAP, rows, zap_damage(battle))
    announce(battle, report)
    for dead in report.killed:
        # Its burst may have taken others with it.
        if dead.enemy == command.enemy:
            battle.bus.emit(events.EnemyKilledByZap(dead.enemy, dead.x, dead.y))


def _check_overload(battle: Battle, _: Overload) -> Verdict:
    price = Price(CHARGE, battle.spec.arsenal.overload.price)
    verdict = (
        battle.locked(OVERLOAD, price)
        or battle.recharging(OVERLOAD, battle.state.overload_ready_at, price)
        or battle.afford(price)
    )
    # A stray click on the Gate must not cost half the meter.
    return (
        refuse("nothing_in_reach", price)
        if verdict.allowed and not len(overload_targets(battle))
        else verdict
    )


def _overload(battle: Battle, _: Overload, cost: int) -> None:
    world, spec = battle.world, battle.spec.arsenal.overload
    rows = overload_targets(battle)
    battle.state.overload_ready_at = battle.tick + ticks(spec.cooldown_seconds)
    battle.bus.emit(events.OverloadFired(len(rows), cost))
    for circuit in circuits.erupting(battle):
        corners = circuits.corners(battle, circuit)
        battle.bus.emit(events.CircuitErupted(circuit, corners, *circuits.middle(corners)))
    announce(battle, strike(world, OVERLOAD, rows, overload_damage(battle)))
    apply_status(world, world.towers, np.arange(len(world.towers), dtype=np.int64), spec.status)


RULES = {Zap: Rule(_check_zap, _zap), Overload: Rule(_check_overload, _overload)}
