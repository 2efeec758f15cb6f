"""The wave state machine."""

from stormgate.combat.units import ticks
from stormgate.match.commands import FREE, Verdict, refuse
from stormgate.modes.defense import composition, events, formulas
from stormgate.modes.defense.battle import Battle, Rule
from stormgate.modes.defense.commands import CallWave
from stormgate.modes.defense.enemies import spawn_enemy
from stormgate.modes.defense.state import Phase


class Waves:
    def __init__(self, battle: Battle) -> None:
        self._battle = battle
        self._state = battle.state
        self._timing = battle.spec.waves.timing
        foes = battle.spec.waves.enemies
        self._boss_kinds = {index for index, kind in enumerate(battle.world.kinds) if foes[kind].boss}
        battle.bus.subscribe(events.ConduitPlaced, self._on_conduit_placed)

    def step(self) -> None:
        state = self._state
        if state.phase in (Phase.BREAK, Phase.COUNTDOWN):
            self._count_down()
        if state.phase is Phase.SPAWNING:
            self._spawn_due()
        if state.phase in (Phase.ACTIVE, Phase.BOSS):
            self._watch_field()

    def _on_conduit_placed(self, _: events.ConduitPlaced) -> None:
        if self._state.phase is Phase.WAITING:
            self._start_break()

    def _start_break(self) -> None:
        self._state.phase = Phase.BREAK
        self._state.next_wave_at = self._battle.tick + ticks(self._timing.break_seconds)
        self._battle.bus.emit(events.BreakStarted(self._state.wave + 1))

    def _count_down(self) -> None:
        state = self._state
        left = state.next_wave_at - self._battle.tick
        if state.phase is Phase.BREAK and left <= ticks(self._timing.countdown_seconds):
            state.phase = Phase.COUNTDOWN
            self._battle.bus.emit(events.WaveIncoming(state.wave + 1))
        if left <= 0:
            _start_wave(self._battle)

    def _spawn_due(self) -> None:
        state = self._state
        state.lull = 0 if len(self._battle.world.enemies) else state.lull + 1
        if state.arrivals and state.lull >= ticks(self._timing.longest_lull_seconds):
            state.wave_clock = max(state.wave_clock, state.arrivals[0].tick)
        while state.arrivals and state.arrivals[0].tick <= state.wave_clock:
            arrival = state.arrivals.pop(0)
            spawn_enemy(self._battle, arrival.kind, arrival.line)
        state.wave_clock += 1
        if not state.arrivals:
            state.phase = Phase.ACTIVE

    def _watch_field(self) -> None:
        state, enemies = self._state, self._battle.world.enemies
        if not len(enemies):
            self._finish_wave()
            return
        phase = Phase.ACTIVE if self._boss_kinds.isdisjoint(enemies.kind.tolist()) else Phase.BOSS
        if phase is Phase.BOSS and state.phase is not Phase.BOSS:
            self._battle.bus.emit(events.BossPhaseStarted(state.wave))
        state.phase = phase

    def _finish_wave(self) -> None:
        battle, state = self._battle, self._state
        state.waves_done = wave = state.wave
        battle.bus.emit(events.WaveComplete(wave, formulas.wave_bonus(battle.spec.currencies, wave)))
        if battle.wave_is_perfect:
            battle.bus.emit(events.PerfectWave(wave))
        else:
            battle.bus.emit(events.WaveCompleteDamaged(wave, state.wave_gate_damage))
        self._start_break()


def _start_wave(battle: Battle) -> None:
    state = battle.state
    state.wave += 1
    state.phase = Phase.SPAWNING
    state.arrivals = composition.plan_wave(battle, state.wave)
    state.wave_hp = composition.wave_hp(battle, state.wave)
    state.wave_clock = state.lull = state.wave_leaks = state.wave_gate_damage = 0
    battle.bus.emit(events.WaveStarted(state.wave))


def _check_call(battle: Battle, _: CallWave) -> Verdict:
    return refuse("wave_running") if battle.fighting else FREE


def _call(battle: Battle, _: CallWave, __: int) -> None:
    _start_wave(battle)


RULES = {CallWave: Rule(_check_call, _call)}
