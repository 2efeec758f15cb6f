"""The Corruption Overflow, and the endless play after it."""

from collections import Counter

import pytest

from stormgate.match.match import Outcome
from stormgate.modes.defense import events
from stormgate.modes.defense.commands import CallWave, Purify
from stormgate.modes.defense.composition import coming_wave
from tests.defense.scenario import SECOND, STILL, STURDY, Scene


def overflows_through(last_wave, scene):
    """The waves after which one came."""
    while scene.state.waves_done < last_wave:
        scene.skip()
    return [event.wave for event in scene.of(events.OverflowStarted)]


@pytest.fixture(scope="module")
def undefended():
    """A whole Overflow against a Gate that cannot fall."""
    scene = Scene(**STURDY).skip_to(26)
    scene.preview = coming_wave(scene.battle)
    scene.do(CallWave())
    scene.until(events.OverflowSurvived, within=(110 + 29) * SECOND)
    return scene


def test_perfect_play_meets_it_after_waves_25_and_50():
    assert overflows_through(52, Scene()) == [25, 50]


def test_it_comes_by_itself_when_the_break_runs_out():
    scene = Scene().skip_to(26)
    assert scene.until(events.OverflowStarted, within=10 * SECOND).wave == 25


def test_after_wave_25_no_purify_puts_it_off():
    scene = Scene().skip_to(26).fund(energy=5000)
    scene.state.gate_hp = 50
    scene.do(Purify())
    assert (scene.state.gate_hp, coming_wave(scene.battle).overflow) == (55, True)


def neglected():
    """Two leaks a wave, until the meter is full."""
    scene = Scene(**STURDY)
    while scene.state.corruption < 100:
        scene.stage(scene.state.waves_done + 1).leak(count=2)
    return scene


def test_neglect_brings_it_after_wave_17_when_the_band_first_reaches_100():
    scene = neglected()
    scene.do(CallWave())
    assert scene.of(events.OverflowStarted) == [events.OverflowStarted(17)]


def test_a_purify_puts_an_early_one_off():
    scene = neglected()
    scene.do(Purify())
    scene.forget().do(CallWave())
    assert scene.names() == ["wave-started"]


def test_a_meter_that_fills_in_a_wave_does_not_cut_into_it():
    scene = Scene(**STILL, **STURDY).stage(20)
    scene.spawn()
    scene.leak(count=3)
    scene.run(SECOND)
    assert (scene.state.corruption, scene.of(events.OverflowStarted)) == (100, [])


def test_it_brings_3_titans_20_wraiths_and_300_spawns_as_the_preview_showed(undefended):
    came = Counter(spawn.type for spawn in undefended.of(events.EnemySpawned))
    assert came == undefended.preview.counts == {"spawn": 300, "wraith": 20, "titan": 3}


def test_it_comes_in_packs_of_20_on_every_line_over_110_seconds(undefended):
    ticks, spawns = undefended.ticks_of(events.EnemySpawned), undefended.of(events.EnemySpawned)
    assert ticks[-1] - ticks[0] == 110 * SECOND
    lines = Counter(spawn.line for spawn in spawns if spawn.type != "titan")
    assert sorted(lines.values()) == [60, 60, 60, 60, 80]


def test_it_takes_no_wave_number_and_pays_no_wave_bonus(undefended):
    assert not {"wave-started", "wave-complete", "perfect-wave"} & set(undefended.names())
    assert (undefended.match.wave, undefended.energy) == (25, 50)
    assert undefended.of(events.BreakStarted) == [events.BreakStarted(26)]


@pytest.mark.parametrize(
    ("done", "hp", "rewards"),
    [
        # Twice the health at full Corruption, and twice again for a Titan of boss level 2.
        (17, [776, 464, 7760], [23, 71, 475]),
        (25, [776, 464, 7760], [23, 71, 475]),
        (30, [896, 536, 13440], [27, 82, 550]),
    ],
)
def test_its_enemies_are_those_of_wave_25_or_of_the_last_wave_if_later(done, hp, rewards):
    scene = Scene().stage(done + 1, corruption=100)
    for kind in ("spawn", "wraith", "titan"):
        scene.wound(scene.spawn(kind), 1e6)
    assert [spawn.hp for spawn in scene.of(events.EnemySpawned)] == hp
    assert [kill.reward for kill in scene.of(events.EnemyKilled)] == rewards


@pytest.mark.parametrize(("earlier", "reward"), [(0, 15), (1, 20), (6, 45), (7, 50), (40, 50)])
def test_surviving_pays_10_and_5_for_each_one_ever_survived_up_to_50(earlier, reward):
    scene = Scene(grants={"overflows": earlier}).past_milestones().stage(26, corruption=100)
    scene.run(1)
    assert (scene.resonance, scene.match.grants()["overflows"]) == (reward, earlier + 1)


def test_the_second_of_a_run_pays_more_than_the_first():
    scene = Scene()
    overflows_through(51, scene)
    assert [event.resonance for event in scene.of(events.OverflowSurvived)] == [15, 20]


def test_afterwards_the_meter_is_empty_and_the_run_counts_as_won_but_goes_on():
    scene = Scene().stage(26, corruption=100)
    assert not scene.match.goal_reached
    scene.leak()
    assert (scene.state.corruption, scene.state.corruption_floor) == (0, 0)
    assert (scene.match.goal_reached, scene.match.outcome) == (True, None)
    assert scene.until(events.WaveStarted, within=10 * SECOND).wave == 26
    assert scene.until(events.EnemySpawned).hp == 400


def test_a_gate_that_falls_to_its_last_enemy_has_not_survived():
    scene = Scene().stage(26, corruption=100)
    scene.leak("titan", count=4)
    scene.run(SECOND)
    assert (scene.match.outcome, scene.match.goal_reached) == (Outcome.LOST, False)
    assert (scene.resonance, scene.match.grants()["overflows"]) == (0, 0)
