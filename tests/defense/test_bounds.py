"""However far a run goes and whatever is built, waves stay small enough and come to an end."""

import json

import pytest

from stormgate.modes.defense import events
from stormgate.modes.defense.commands import CallWave, ChooseAdvanced, UpgradeMany
from stormgate.modes.defense.composition import coming_wave, plan
from tests.defense.scenario import SECOND, STONES, STURDY, UNLOCKED, Scene


def break_before(wave, corruption, **scene):
    """The waves are skipped on paper."""
    scene = Scene(**scene, **STURDY, **STONES)
    state = scene.state
    state.wave = state.waves_done = wave - 1
    state.corruption = state.corruption_floor = corruption
    return scene


@pytest.mark.parametrize("corruption", [99, 100])
@pytest.mark.parametrize("prestiges", [0, 10**9])
@pytest.mark.parametrize("wave", [40, 200, 1000, 10_000])
def test_any_wave_at_any_prestige_is_bounded_in_size_and_time_and_its_numbers_fit(
    wave, prestiges, corruption
):
    scene = break_before(wave, corruption, grants={"prestiges": prestiges}, difficulty="tempest")
    arrivals = plan(scene.battle, coming_wave(scene.battle))
    assert 320 < len(arrivals) <= 280 + 80 + 20 + min(wave // 10, 400)
    assert arrivals[-1].tick <= 120 * SECOND
    scene.do(CallWave())
    scene.run(SECOND)
    assert max(scene.state.wave_hp.values()) < 2**53
    assert scene.match.hash()
    assert json.dumps([record for _, event in scene.heard for record in event.records()], allow_nan=False)


def test_wave_1000_is_played_to_its_end():
    scene = break_before(1000, 99)
    scene.place(3)
    scene.do(CallWave())
    scene.until(events.WaveComplete, within=150 * SECOND)
    assert len(scene.of(events.EnemyReachedGate) + scene.of(events.EnemiesMerged)) == 280 + 80 + 20 + 100


def test_the_most_slow_possible_still_ends_in_a_leak():
    scene = Scene(**UNLOCKED, arsenal={"conduit": {"damage": 0}}).fund(energy=100_000, charge=100)
    for junction in range(8):
        scene.attuned(junction, "earth")
    for command in (ChooseAdvanced("frost"), UpgradeMany("range"), UpgradeMany("speed")):
        scene.do(command)
    scene.stage().spawn("titan")
    scene.until(events.EnemyReachedGate)
    # 560 pixels at 20 x 0.7 x 0.8 x 0.8 a second take 62.5 seconds.
    assert 60 < scene.match.tick / SECOND <= 62.6
