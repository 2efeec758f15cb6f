"""The wave state machine and perfect waves."""

import pytest

from stormgate.modes.defense import events
from stormgate.modes.defense.commands import CallWave, Zap
from stormgate.modes.defense.state import Phase
from tests.defense.scenario import SECOND, STILL, Scene


def phases(scene, ticks):
    seen = [scene.state.phase]
    for _ in range(ticks):
        scene.run(1)
        if scene.state.phase is not seen[-1]:
            seen.append(scene.state.phase)
    return seen


def test_a_run_starts_with_50_energy_10_charge_and_a_whole_gate():
    scene = Scene()
    assert scene.state.balances == {"energy": 50, "charge": 10, "resonance": 0}
    assert (scene.state.gate_hp, scene.state.corruption, scene.match.wave) == (100, 0, 0)


def test_wave_1_waits_for_the_player():
    scene = Scene()
    assert phases(scene, 60 * SECOND) == [Phase.WAITING]
    assert scene.names() == ["tool-unlocked"]


def test_the_first_conduit_starts_a_break_of_10_seconds_whose_last_3_are_a_countdown():
    scene = Scene()
    scene.place(0)
    scene.run(SECOND)
    scene.fund(energy=30).place(1)
    scene.until(events.WaveStarted)
    assert scene.ticks_of(events.BreakStarted) == [0]
    assert scene.ticks_of(events.WaveIncoming) == [7 * SECOND]
    assert scene.ticks_of(events.WaveStarted) == [10 * SECOND]


def test_a_wave_goes_from_break_through_countdown_spawning_and_fighting_to_the_next_break():
    scene = Scene()
    scene.place(0)
    assert phases(scene, 48 * SECOND)[:5] == [
        Phase.BREAK,
        Phase.COUNTDOWN,
        Phase.SPAWNING,
        Phase.ACTIVE,
        Phase.BREAK,
    ]


def test_the_next_wave_starts_10_seconds_after_the_last_ends():
    scene = Scene().stage(wave=2)
    scene.until(events.WaveStarted)
    assert scene.ticks_of(events.WaveStarted)[0] - scene.ticks_of(events.WaveComplete)[0] == 10 * SECOND
    assert scene.match.wave == 3


@pytest.mark.parametrize(("wait", "phase"), [(1, Phase.BREAK), (8, Phase.COUNTDOWN)])
def test_a_wave_can_be_called_early_and_then_starts_only_once(wait, phase):
    scene = Scene().skip_to(2)
    scene.run(wait * SECOND)
    assert scene.state.phase is phase
    assert scene.do(CallWave()) == 0
    assert scene.state.phase is Phase.SPAWNING
    scene.run(11 * SECOND)
    assert scene.of(events.WaveStarted) == [events.WaveStarted(2)]


def test_the_boss_phase_lasts_while_a_titan_lives():
    scene = Scene(**STILL).stage(wave=10)
    scene.spawn("spawn")
    titan = scene.spawn("titan", hp=1)
    scene.run(SECOND)
    assert scene.state.phase is Phase.BOSS
    scene.do(Zap(titan))
    scene.run(1)
    assert scene.state.phase is Phase.ACTIVE
    assert scene.of(events.BossPhaseStarted) == [events.BossPhaseStarted(10)]


def test_an_empty_field_does_not_end_a_wave_that_has_more_to_send():
    scene = Scene()
    scene.do(CallWave())
    scene.run(SECOND)
    scene.do(Zap(scene.of(events.EnemySpawned)[0].enemy))
    assert len(scene.world.enemies) == 0
    assert phases(scene, 5 * SECOND) == [Phase.SPAWNING]


@pytest.mark.parametrize(("wave", "bonus"), [(1, 25), (2, 50), (13, 325)])
def test_a_finished_wave_pays_25_energy_times_its_number_perfect_or_not(wave, bonus):
    for leaks in (0, 2):
        scene = Scene().past_milestones().stage(wave)
        scene.leak(count=leaks)
        assert scene.energy == 50 + bonus


@pytest.mark.parametrize(
    ("wave", "leaks", "perfect"),
    [(1, 0, True), (1, 1, True), (1, 2, False), (3, 1, True), (3, 2, False), (4, 0, True), (4, 1, False)],
)
def test_a_perfect_wave_has_no_leak_but_one_is_forgiven_in_waves_1_to_3(wave, leaks, perfect):
    scene = Scene().stage(wave)
    scene.leak(count=leaks)
    assert scene.of(events.PerfectWave) == ([events.PerfectWave(wave)] if perfect else [])
    assert scene.of(events.WaveCompleteDamaged) == (
        [] if perfect else [events.WaveCompleteDamaged(wave, 5 * leaks)]
    )


def test_leaks_do_not_count_against_the_next_wave():
    scene = Scene().stage(wave=4)
    scene.leak(count=3)
    scene.stage(wave=5).run(1)
    assert scene.of(events.PerfectWave) == [events.PerfectWave(5)]


def test_a_damaged_wave_reports_only_its_own_damage():
    scene = Scene().stage(wave=4)
    scene.leak(count=3)
    scene.stage(wave=5).leak()
    assert scene.of(events.WaveCompleteDamaged) == [events.WaveCompleteDamaged(5, 5)]
