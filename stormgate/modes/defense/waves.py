"""The wave state machine."""

import numpy as np

from stormgate.combat.statuses import apply_status
from stormgate.combat.tables import NEVER
from stormgate.combat.units import ticks
from stormgate.match.commands import FREE, Verdict, refuse
from stormgate.modes.defense import composition, events, formulas, ledger, perks, tally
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
        # By then a perfect wave has taken its Corruption back.
        battle.bus.subscribe(events.BreakStarted, self._grant_mercy)

    def step(self) -> None:
        state = self._state
        if state.phase in (Phase.BREAK, Phase.COUNTDOWN):
            self._count_down()
        if state.phase is Phase.SPAWNING:
            self._spawn_due()
        if state.phase in (Phase.ACTIVE, Phase.BOSS):
            self._watch_field()
        if self._battle.tick >= state.stuck_at and self._battle.fighting:
            self._rally()

    def _on_conduit_placed(self, _: events.ConduitPlaced) -> None:
        if self._state.phase is Phase.WAITING:
            self._start_break()

    def _start_break(self) -> None:
        self._state.phase = Phase.BREAK
        self._state.next_wave_at = self._battle.tick + ticks(self._timing.break_seconds)
        self._battle.bus.emit(events.BreakStarted(self._state.wave + 1))

    def _grant_mercy(self, _: events.BreakStarted) -> None:
        state, mercy = self._state, self._battle.spec.waves.mercy
        if not state.mercy_used and state.corruption >= mercy.corruption:
            state.mercy_used = True
            state.next_wave_at += ticks(mercy.extra_seconds)
            self._battle.bus.emit(events.MercyGranted(mercy.extra_seconds))

    def _rally(self) -> None:
        battle, world = self._battle, self._battle.world
        apply_status(
            world, world.towers, np.arange(len(world.towers), dtype=np.int64), battle.spec.waves.stuck.status
        )
        if not self._state.rallied:
            self._state.rallied = True
            battle.bus.emit(events.ConduitsRallied(self._state.wave))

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
            if state.in_overflow:
                _restart_stuck_clock(self._battle)

    def _watch_field(self) -> None:
        state, enemies = self._state, self._battle.world.enemies
        if not len(enemies):
            if state.in_overflow:
                self._finish_overflow()
            else:
                self._finish_wave()
            state.rallied = False
            _restart_stuck_clock(self._battle)
            self._start_break()
            return
        phase = Phase.ACTIVE if self._boss_kinds.isdisjoint(enemies.kind.tolist()) else Phase.BOSS
        if phase is Phase.BOSS and state.phase is not Phase.BOSS:
            self._battle.bus.emit(events.BossPhaseStarted(state.wave))
        state.phase = phase

    def _finish_wave(self) -> None:
        battle, state = self._battle, self._state
        state.waves_done = wave = state.wave
        battle.bus.emit(
            events.WaveComplete(
                wave, perks.boosted(battle, formulas.wave_bonus(battle.spec.currencies, wave))
            )
        )
        if battle.wave_is_perfect:
            battle.bus.emit(events.PerfectWave(wave))
        else:
            battle.bus.emit(events.WaveCompleteDamaged(wave, state.wave_gate_damage))

    def _finish_overflow(self) -> None:
        battle, state = self._battle, self._state
        state.in_overflow, state.last_overflow_after = False, state.waves_done
        state.tally.overflows += 1
        reward = ledger.survive_overflow(battle)
        battle.bus.emit(events.OverflowSurvived(state.wave, reward))


def _restart_stuck_clock(battle: Battle) -> None:
    battle.state.stuck_at = battle.tick + ticks(battle.spec.waves.stuck.after_seconds)


def _start_wave(battle: Battle) -> None:
    state, coming = battle.state, composition.coming_wave(battle)
    state.arrivals = composition.plan(battle, coming)
    state.wave, state.in_overflow, state.wave_hp = coming.wave, coming.overflow, coming.hp
    state.phase = Phase.SPAWNING
    state.wave_clock = state.lull = state.wave_leaks = state.wave_gate_damage = 0
    state.holdings.overcharged = False
    state.purchases.clear()
    tally.forget_removed(battle)
    if coming.overflow:
        state.stuck_at = NEVER
    elif state.wave == 1:
        _restart_stuck_clock(battle)
    battle.bus.emit((events.OverflowStarted if coming.overflow else events.WaveStarted)(state.wave))


def _check_call(battle: Battle, _: CallWave) -> Verdict:
    return refuse("wave_running") if battle.fighting else FREE


def _call(battle: Battle, _: CallWave, __: int) -> None:
    _start_wave(battle)


RULES = {CallWave: Rule(_check_call, _call)}
