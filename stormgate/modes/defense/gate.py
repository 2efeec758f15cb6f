"""The Gate's health, and defeat."""

from stormgate.modes.defense import events
from stormgate.modes.defense.battle import Battle
from stormgate.modes.defense.state import Phase


class Gate:
    def __init__(self, battle: Battle) -> None:
        self._battle = battle
        battle.bus.subscribe(events.EnemyReachedGate, self._on_leak)
        battle.bus.subscribe(events.Purified, self._on_purified)

    def _on_purified(self, event: events.Purified) -> None:
        self._battle.state.gate_hp += event.repaired

    def _on_leak(self, leak: events.EnemyReachedGate) -> None:
        state, bus = self._battle.state, self._battle.bus
        if state.phase is Phase.DEFEAT:
            return
        damage = min(leak.damage, state.gate_hp)
        state.gate_hp -= damage
        state.wave_leaks += 1
        state.wave_gate_damage += damage
        bus.emit(events.GateDamaged(damage, state.gate_hp))
        if not state.gate_hp:
            state.phase = Phase.DEFEAT
            bus.emit(events.GateDestroyed(state.wave))
