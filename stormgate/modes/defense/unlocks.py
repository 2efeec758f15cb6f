"""Opens tools and Ley Lines, and warns of each kind of enemy before its first wave."""

from stormgate.modes.defense import events
from stormgate.modes.defense.battle import Battle
from stormgate.modes.defense.composition import wave_counts


class Unlocks:
    def __init__(self, battle: Battle) -> None:
        self._battle = battle
        battle.state.unlocked += self._tools_due()
        battle.state.enemies_known += wave_counts(battle, 1)
        # By the break, a perfect wave has taken its Corruption back, so the coming wave is known.
        battle.bus.subscribe(events.BreakStarted, self._on_break)

    def _tools_due(self) -> list[str]:
        state, unlocks = self._battle.state, self._battle.spec.arsenal.unlocks
        return [
            tool for tool, wave in unlocks.items() if wave <= state.waves_done and tool not in state.unlocked
        ]

    def _on_break(self, event: events.BreakStarted) -> None:
        battle, unlocked = self._battle, self._battle.state.unlocked
        for tool in self._tools_due():
            unlocked.append(tool)
            battle.bus.emit(events.ToolUnlocked(tool))
        for index, line in enumerate(battle.board.lines):
            if line.wakes_on_wave == event.wave > 1:
                battle.bus.emit(events.LineOpened(index))
        for kind in wave_counts(battle, event.wave):
            if kind not in battle.state.enemies_known:
                battle.state.enemies_known.append(kind)
                battle.bus.emit(events.EnemyUnlocked(kind))
