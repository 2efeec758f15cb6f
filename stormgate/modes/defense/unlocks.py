"""Opens tools and Ley Lines, and warns of each kind of enemy before its first wave."""

from stormgate.modes.defense import events
from stormgate.modes.defense.battle import Battle
from stormgate.modes.defense.composition import coming_wave
from stormgate.modes.defense.progress_specs import UnlockSpec
from stormgate.modes.defense.state import CHARGE, ENERGY, Phase


class Heralds:
    """Announces Ley Lines and enemies."""

    def __init__(self, battle: Battle) -> None:
        self._battle = battle
        self._state = battle.state
        # By the break, a perfect wave has taken its Corruption back, so the coming wave is known.
        battle.bus.subscribe(events.BreakStarted, self._on_break)

    def begin(self) -> None:
        self._state.enemies_known += coming_wave(self._battle).counts

    def _on_break(self, event: events.BreakStarted) -> None:
        battle, state = self._battle, self._state
        # The break after an Overflow leads to the same wave as the one before it.
        if state.waves_done > state.last_overflow_after:
            for index, line in enumerate(battle.board.lines):
                if line.wakes_on_wave == event.wave:
                    battle.bus.emit(events.LineOpened(index))
                elif line.shown_on_wave == event.wave:
                    battle.bus.emit(events.LineRevealed(index))
        for kind in coming_wave(battle).counts:
            if kind not in state.enemies_known:
                state.enemies_known.append(kind)
                battle.bus.emit(events.EnemyUnlocked(kind))


class Unlocks(Heralds):
    """Opens a run's tools as well."""

    def __init__(self, battle: Battle) -> None:
        super().__init__(battle)
        battle.bus.subscribe(events.CurrencyChanged, lambda _: self._open_tools())

    def begin(self) -> None:
        super().begin()
        self._open_tools()

    def _on_break(self, event: events.BreakStarted) -> None:
        self._open_tools()
        super()._on_break(event)

    def _is_due(self, unlock: UnlockSpec) -> bool:
        state = self._state
        if unlock.or_overflows and state.tally.overflows >= unlock.or_overflows:
            return True
        return (
            state.waves_done >= unlock.waves
            and state.balances[ENERGY] >= unlock.energy
            and state.balances[CHARGE] >= unlock.charge
        )

    def _open_tools(self) -> None:
        if self._state.phase in (Phase.DEFEAT, Phase.PRESTIGE):
            return
        for tool, unlock in self._battle.spec.progression.unlocks.items():
            if tool not in self._state.unlocked and self._is_due(unlock):
                self._state.unlocked.append(tool)
                self._battle.bus.emit(events.ToolUnlocked(tool))
                # An early Overflow opens prestige before its teaser is due, which would then be no news.
                if tool == "prestige" and "prestige_teaser" not in self._state.unlocked:
                    self._state.unlocked.append("prestige_teaser")
