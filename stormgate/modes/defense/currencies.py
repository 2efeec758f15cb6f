"""Energy, Charge and Resonance. Balances change here alone, in answer to events."""

from collections.abc import Callable
from typing import TypeVar

from stormgate.combat.units import TICK_RATE
from stormgate.match.events import Event
from stormgate.modes.defense import events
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
        self._pay(events.EnemyKilled, CHARGE, lambda _: charge.kill)
        self._pay(events.SparkCollected, CHARGE, lambda event: event.value)
        self._pay(events.PerfectWave, CHARGE, lambda _: charge.perfect_wave)
        self._pay(events.LinkCreated, CHARGE, lambda event: -event.cost)
        self._pay(events.ZapFired, CHARGE, lambda event: -event.cost)
        self._pay(events.OverloadFired, CHARGE, lambda event: -event.cost)
        self._pay(events.ResonanceCollected, RESONANCE, lambda event: event.value)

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
            amount = min(amount, self._battle.spec.currencies.charge.cap - balances[CHARGE])
        if amount:
            balances[currency] += amount
            self._battle.bus.emit(events.CurrencyChanged(currency, amount, balances[currency], cause))


def passive_rate(battle: Battle) -> float:
    """Energy a second."""
    return battle.spec.currencies.energy.per_conduit_second * len(battle.state.conduits) * battle.fighting
