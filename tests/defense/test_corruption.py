"""The Corruption meter: its gains, its floor and band, and its thresholds."""

import pytest

from stormgate.modes.defense import events
from stormgate.modes.defense.commands import Overload, Zap
from tests.defense.scenario import STILL, STURDY, Scene


def test_each_spawn_adds_a_half():
    scene = Scene().stage()
    for kind in ("spawn", "wraith", "titan"):
        scene.spawn(kind)
    assert [event.total for event in scene.of(events.CorruptionChanged)] == [0.5, 1, 1.5]


def test_a_leak_adds_15_and_a_finished_wave_5():
    scene = Scene().stage(wave=4, corruption=20)
    scene.leak()
    assert [event.change for event in scene.of(events.CorruptionChanged)] == [0.5, 15, 5]
    assert scene.state.corruption == 40.5


@pytest.mark.parametrize(("hits", "change"), [(1, 5), (2, 5), (3, 0), (4, 0), (5, -5), (9, -5)])
def test_an_overload_adds_5_below_3_hits_and_takes_5_off_from_5(hits, change):
    scene = Scene().past_milestones().stage(wave=6, corruption=35).fund(charge=50)
    for _ in range(hits):
        scene.spawn(at=540, hp=1000)
    before = scene.state.corruption
    scene.do(Overload())
    assert scene.state.corruption - before == change


@pytest.mark.parametrize(
    ("done", "floor"), [(0, 0), (1, 7), (2, 11), (12, 51), (24, 99), (25, 100), (26, 7), (30, 23)]
)
def test_the_floor_is_3_and_4_for_each_wave_since_an_overflow_and_perfect_play_stays_on_it(done, floor):
    state = Scene().skip_to(done + 1).state
    assert (state.corruption_floor, state.corruption) == (floor, floor)


def test_an_overload_cannot_cleanse_below_the_floor():
    scene = Scene().stage(wave=6).fund(charge=50)
    for _ in range(5):
        scene.spawn(at=540, hp=1000)
    scene.do(Overload())
    assert scene.state.corruption == 23


@pytest.mark.parametrize(("wave", "most"), [(1, 30), (2, 37), (11, 73), (19, 100)])
def test_the_meter_stops_30_above_the_floor_and_at_100(wave, most):
    scene = Scene(**STURDY).stage(wave)
    scene.spawn()
    scene.leak(count=5)
    assert scene.state.corruption == most


def test_a_perfect_wave_takes_back_its_own_gains_and_no_more():
    scene = Scene().stage(wave=3, corruption=20)
    scene.leak()  # forgiven
    assert [event.change for event in scene.of(events.CorruptionChanged)] == [0.5, 15, 5, -20.5]
    scene.stage(wave=4).run(1)
    assert scene.state.corruption == 20


def test_gains_that_the_band_cut_off_are_not_taken_back():
    scene = Scene().stage(wave=3, corruption=40)
    scene.leak()
    assert scene.of(events.PerfectWave)
    assert scene.state.corruption == 40


def test_a_perfect_wave_keeps_what_an_overload_cleansed():
    scene = Scene().past_milestones().stage(wave=6, corruption=40).fund(charge=50)
    for _ in range(5):
        scene.spawn(at=540, hp=1)
    scene.do(Overload())
    scene.run(1)
    assert scene.state.corruption == 35


def test_a_threshold_is_announced_once_on_the_way_up_and_once_on_the_way_down():
    scene = Scene(**STILL).stage(wave=8, corruption=49)
    scene.do(Zap(scene.spawn(hp=1)))
    assert scene.of(events.CorruptionThreshold) == []
    scene.fund(charge=50).spawn(at=540, hp=1)
    assert scene.of(events.CorruptionThreshold) == [events.CorruptionThreshold(50, rising=True)]
    for _ in range(4):
        scene.spawn(at=540, hp=1)
    scene.do(Overload())
    assert scene.of(events.CorruptionThreshold)[1:] == [events.CorruptionThreshold(50, rising=False)]


@pytest.mark.parametrize(("wave", "before", "level"), [(14, 60, 75), (20, 90, 100)])
def test_the_higher_thresholds_are_75_and_100(wave, before, level):
    scene = Scene().stage(wave, corruption=before)
    scene.leak()
    assert scene.of(events.CorruptionThreshold) == [events.CorruptionThreshold(level, rising=True)]
