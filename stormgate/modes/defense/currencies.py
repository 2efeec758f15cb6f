"""Energy, Charge and Resonance. Once a run has begun, balances change here alone, in answer to events."""

from collections.abc import Callable
from operator import attrgetter
from typing import TypeVar

from stormgate.combat.units import TICK_RATE
from stormgate.match.events import Event
from stormgate.modes.defense import events, formulas, perks
from stormgate.modes.defense.battle import Battle
from stormgate.modes.defense.state import CHARGE, ENERGY, RESONANCE

E = TypeVar("E", bound=Event)

PASSIVE = "passive"


class Currencies:
    def __init__(self, battle: Battle) -> None:
        self._battle = battle
        charge = battle.spec.currencies.charge
        self._pay(events.OrbAbsorbed, ENERGY, lambda event: event.value)
        self._pay(events.WaveComplete, ENERGY, lambda event: event.energy)
        self._pay(events.ConduitSold, ENERGY, lambda event: event.refund)
        self._pay(events.ConduitPlaced, ENERGY, lambda event: -event.cost)
        self._pay(events.ConduitMoved, ENERGY, lambda event: -event.cost)
        self._pay(events.UpgradePurchased, ENERGY, lambda event: -event.cost)
        self._pay(events.EnemyKilled, CHARGE, lambda event: charge.kill * event.parts)
        self._pay(events.SparkCollected, CHARGE, lambda event: event.value)
        self._pay(events.PerfectWave, CHARGE, lambda _: charge.perfect_wave)
        self._pay(events.LinkCreated, CHARGE, lambda event: -event.cost)
        self._pay(events.ZapFired, CHARGE, lambda event: -event.cost)
        self._pay(events.OverloadFired, CHARGE, lambda event: -event.cost)
        self._pay(events.ResonanceCollected, RESONANCE, lambda event: event.value)
        self._pay(events.ElementBought, CHARGE, lambda event: -event.cost)
        self._pay(events.AdvancedChosen, CHARGE, lambda event: -event.cost)
        self._pay(events.Purified, ENERGY, lambda event: -event.cost)
        self._pay(events.EnergyPurged, ENERGY, lambda event: -event.cost)
        self._pay(events.EnergyPurged, CHARGE, lambda event: event.charge)
        self._pay(events.Overcharged, CHARGE, lambda event: -event.cost)
        self._pay(events.Overcharged, RESONANCE, lambda event: event.resonance)
        self._pay(events.PerkBought, RESONANCE, lambda event: -event.cost)
        self._pay(events.OverflowSurvived, RESONANCE, lambda event: event.resonance)
        self._pay(events.Prestiged, RESONANCE, lambda event: event.resonance)
        for currency in (ENERGY, CHARGE, RESONANCE):
            self._pay(events.MilestoneReached, currency, attrgetter(currency))
            self._pay(events.PurchaseUndone, currency, attrgetter(currency))

    def step(self) -> None:
        state = self._battle.state
        state.passive_credit += passive_rate(self._battle)
        if state.passive_credit >= TICK_RATE:
            whole = int(state.passive_credit / TICK_RATE)
            state.passive_credit -= whole * TICK_RATE
            self._change(ENERGY, whole, PASSIVE)

    def _pay(self, kind: type[E], currency: str, amount: Callable[[E], int]) -> None:
        self._battle.bus.subscribe(kind, lambda event: self._change(currency, amount(event), kind.name))

    def _change(self, currency: str, amount: int, cause: str) -> None:
        balances = self._battle.state.balances
        if currency == CHARGE:
            amount = min(amount, perks.charge_cap(self._battle) - balances[CHARGE])
        if amount:
            balances[currency] += amount
            self._battle.bus.emit(events.CurrencyChanged(currency, amount, balances[currency], cause))


def passive_rate(battle: Battle) -> float:
    """Energy a second."""
    if not battle.fighting:
        return 0.0
    return conduit_income(battle) * len(battle.state.conduits)


def conduit_income(battle: Battle) -> float:
    """Energy a second from one Conduit, during a wave."""
    return formulas.product(battle.spec.currencies.energy.per_conduit_second, perks.energy_gain(battle))
