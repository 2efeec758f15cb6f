"""Counts what the run's summary shows."""

from stormgate.modes.defense import events
from stormgate.modes.defense.battle import Battle
from stormgate.modes.defense.state import ENERGY, RESONANCE


class Tallyman:
    def __init__(self, battle: Battle) -> None:
        self._state = battle.state
        battle.bus.subscribe(events.EnemyKilled, self._on_kill)
        battle.bus.subscribe(events.GateDamaged, self._on_leak)
        battle.bus.subscribe(events.PerfectWave, self._on_perfect_wave)
        battle.bus.subscribe(events.CurrencyChanged, self._on_currency)

    def _on_kill(self, _: events.EnemyKilled) -> None:
        self._state.tally.kills += 1

    def _on_leak(self, _: events.GateDamaged) -> None:
        self._state.tally.leaks += 1

    def _on_perfect_wave(self, _: events.PerfectWave) -> None:
        self._state.tally.perfect_waves += 1

    def _on_currency(self, event: events.CurrencyChanged) -> None:
        if event.change < 0 or event.cause == events.ConduitSold.name:
            return
        if event.currency == ENERGY:
            self._state.tally.energy_earned += event.change
        elif event.currency == RESONANCE:
            self._state.tally.resonance_earned += event.change
