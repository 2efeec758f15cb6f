"""Purify, Energy Purge and Overcharge: one currency traded for another."""

from stormgate.combat.units import ticks
from stormgate.match.commands import FREE, Price, Verdict, refuse
from stormgate.modes.defense import events, formulas, ledger, perks
from stormgate.modes.defense.battle import Battle, Rule
from stormgate.modes.defense.commands import Overcharge, PurgeEnergy, Purify, SetAutoOvercharge
from stormgate.modes.defense.corruption import shifted_corruption
from stormgate.modes.defense.state import CHARGE, ENERGY


def purify_effect(battle: Battle) -> tuple[float, int]:
    """The Corruption that it would cleanse now, and the Gate HP that it would repair."""
    spec, state = battle.spec.currencies.purify, battle.state
    cleansed = state.corruption - shifted_corruption(battle, -spec.cleanses)
    return max(cleansed, 0.0), max(min(spec.repairs, battle.spec.map.gate.hp - state.gate_hp), 0)


def _check_purify(battle: Battle, _: Purify) -> Verdict:
    price = Price(ENERGY, formulas.purify_price(battle.spec.currencies, battle.state.holdings.purifies))
    if battle.fighting:
        return refuse("purify_between_waves", price)
    return battle.afford(price) if any(purify_effect(battle)) else refuse("nothing_to_purify", price)


def _purify(battle: Battle, _: Purify, cost: int) -> None:
    battle.state.holdings.purifies += 1
    battle.bus.emit(events.Purified(cost, *purify_effect(battle)))


def _check_purge(battle: Battle, _: PurgeEnergy) -> Verdict:
    spec, state = battle.spec.currencies.purge, battle.state
    price = Price(ENERGY, spec.price)
    if refusal := battle.locked("purge", price) or battle.recharging(
        "purge", state.holdings.purge_ready_at, price
    ):
        return refusal
    if state.balances[ENERGY] <= spec.above:
        return refuse("purge_needs_surplus", price, above=spec.above)
    return (
        refuse("charge_full", price)
        if state.balances[CHARGE] >= perks.charge_cap(battle)
        else battle.afford(price)
    )


def _purge(battle: Battle, _: PurgeEnergy, cost: int) -> None:
    spec = battle.spec.currencies.purge
    battle.state.holdings.purge_ready_at = battle.tick + ticks(spec.cooldown_seconds)
    battle.bus.emit(events.EnergyPurged(cost, spec.charge))


def _check_overcharge(battle: Battle, _: Overcharge) -> Verdict:
    spec, charge = battle.spec.currencies.overcharge, battle.state.balances[CHARGE]
    price = Price(CHARGE, max(charge, spec.needs) - spec.leaves)
    if refusal := battle.locked("overcharge", price):
        return refusal
    if battle.state.holdings.overcharged:
        return refuse("overcharge_used", price)
    if battle.state.unpaid:
        return refuse("unpaid", price)
    if spec.resonance and not ledger.payable(battle, spec.resonance):
        return refuse("already_paid", price)
    return (
        refuse("needs_charge", price, missing=spec.needs - charge) if charge < spec.needs else Verdict(price)
    )


def _overcharge(battle: Battle, _: Overcharge, cost: int, automatic: bool = False) -> None:
    battle.state.holdings.overcharged = True
    resonance = ledger.earn(battle, battle.spec.currencies.overcharge.resonance)
    battle.bus.emit(events.Overcharged(cost, resonance, automatic))


def overcharge_if_full(battle: Battle) -> None:
    """Only in a wave: in a break nothing is wasted, and the player may want to spend or undo."""
    state = battle.state
    if not state.legacy.auto_overcharge or state.balances[CHARGE] < perks.charge_cap(battle):
        return
    verdict = _check_overcharge(battle, Overcharge())
    if verdict.allowed and verdict.price:
        _overcharge(battle, Overcharge(), verdict.price.amount, automatic=True)
        battle.bus.drain()


def _check_auto(battle: Battle, command: SetAutoOvercharge) -> Verdict:
    """The switch outlasts a run, so it can be on while Overcharge is locked."""
    return (battle.locked("overcharge", None) if command.on else None) or FREE


def _set_auto(battle: Battle, command: SetAutoOvercharge, _: int) -> None:
    battle.state.legacy.auto_overcharge = command.on


RULES = {
    Purify: Rule(_check_purify, _purify, undoable=True),
    PurgeEnergy: Rule(_check_purge, _purge, undoable=True),
    Overcharge: Rule(_check_overcharge, _overcharge, undoable=True),
    SetAutoOvercharge: Rule(_check_auto, _set_auto),
}
