"""The threat meter. It follows events, between a floor that rises each wave and a band above it."""

from stormgate.modes.defense import events, formulas
from stormgate.modes.defense.battle import Battle


def shifted_corruption(battle: Battle, amount: float) -> float:
    """Where the meter would stand after that gain or loss."""
    spec, floor = battle.spec.currencies.corruption, battle.state.corruption_floor
    return min(max(battle.state.corruption + amount, floor), floor + spec.floor.band, spec.cap)


def set_corruption(battle: Battle, after: float) -> None:
    state, emit = battle.state, battle.bus.emit
    before, state.corruption = state.corruption, after
    if after == before:
        return
    emit(events.CorruptionChanged(after - before, after, state.corruption_floor))
    for threshold in battle.spec.currencies.corruption.thresholds:
        if (before >= threshold.level) != (after >= threshold.level):
            emit(events.CorruptionThreshold(threshold.level, after > before))


class Corruption:
    def __init__(self, battle: Battle) -> None:
        self._battle = battle
        self._state = battle.state
        self._spec = spec = battle.spec.currencies.corruption
        subscribe = battle.bus.subscribe
        subscribe(events.WaveStarted, self._on_wave_started)
        subscribe(events.EnemySpawned, lambda _: self._shift(spec.spawn))
        subscribe(events.EnemyReachedGate, lambda _: self._shift(spec.leak))
        subscribe(
            events.OverloadFired, lambda event: self._shift(formulas.overload_corruption(spec, event.hits))
        )
        subscribe(events.WaveComplete, self._on_wave_complete)
        subscribe(events.PerfectWave, lambda _: self._shift(-self._state.corruption_gained))
        subscribe(events.Purified, lambda event: self._shift(-event.cleansed))
        subscribe(events.MilestoneReached, lambda event: self._shift(-event.cleanses))
        subscribe(events.OverflowSurvived, self._on_overflow_survived)

    def _on_wave_started(self, _: events.WaveStarted) -> None:
        self._state.corruption_gained = 0.0

    def _on_wave_complete(self, event: events.WaveComplete) -> None:
        self._state.corruption_floor = formulas.corruption_floor(
            self._spec, event.wave - self._state.last_overflow_after
        )
        self._shift(self._spec.wave)

    def _on_overflow_survived(self, _: events.OverflowSurvived) -> None:
        self._state.corruption_floor = 0.0
        self._shift(-self._spec.cap)

    def _shift(self, amount: float) -> None:
        state, after = self._state, shifted_corruption(self._battle, amount)
        # Only what really went on the meter can be taken back, and the floor's own rise cannot.
        state.corruption_gained += max(min(amount, after - state.corruption), 0.0)
        set_corruption(self._battle, after)
