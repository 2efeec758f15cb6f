"""What eases a run or hardens it: the stuck boost, mercy and the difficulties."""

import pytest

from stormgate.content.errors import UserError
from stormgate.modes.defense import events
from stormgate.modes.defense.commands import CallWave
from stormgate.modes.defense.composition import wave_counts, wave_hp
from tests.defense.scenario import SECOND, STILL, Scene

# The clock is what is tested, so it may as well be short.
IMPATIENT = {"waves": {"stuck": {"after_seconds": 12}}}


def test_after_120_seconds_without_a_cleared_wave_conduits_deal_half_more_until_it_ends():
    scene = Scene(**STILL)
    scene.place(3)
    enemy = scene.stage().spawn(at=scene.beside(3), hp=10_000)
    scene.run(123 * SECOND)
    assert scene.ticks_of(events.ConduitsRallied) == [120 * SECOND]
    assert scene.hits("shot") == [15] * 120 + [22.5] * 3
    scene.wound(enemy, 10_000)
    scene.run(SECOND)
    scene.stage(2).spawn(at=scene.beside(3), hp=10_000)
    scene.until(events.EnemiesHit)
    assert scene.hits("shot") == [15]


def test_the_stuck_clock_runs_from_the_last_cleared_wave_and_rallies_in_each_wave_that_drags():
    scene = Scene(**STILL, **IMPATIENT).stage()
    for wave in (2, 3):
        scene.forget().run(5 * SECOND)
        enemy = scene.stage(wave, keep_heard=True).spawn()
        scene.until(events.ConduitsRallied)
        assert scene.match.tick == scene.ticks_of(events.WaveComplete)[0] + 12 * SECOND
        scene.wound(enemy, 1000)


def test_waiting_before_wave_1_does_not_run_the_stuck_clock():
    scene = Scene(**STILL, **IMPATIENT)
    scene.run(20 * SECOND)
    scene.do(CallWave())
    scene.until(events.ConduitsRallied)
    assert scene.match.tick == 32 * SECOND


def test_in_the_overflow_the_stuck_clock_starts_at_the_last_spawn():
    overflow = {"enemies": {"spawn": 0, "wraith": 0}, "spread_seconds": 20}
    scene = Scene(**STILL, waves=IMPATIENT["waves"] | {"overflow": overflow}).skip_to(26)
    scene.do(CallWave())
    scene.until(events.ConduitsRallied)
    assert len(scene.of(events.EnemySpawned)) == 3
    assert scene.match.tick == scene.ticks_of(events.EnemySpawned)[-1] + 12 * SECOND


def break_after(scene, wave, corruption):
    """Its seconds, after a perfect wave that begins and so ends at that Corruption."""
    scene.stage(wave, corruption).until(events.WaveStarted)
    for enemy in scene.world.enemies.id.tolist():
        scene.wound(enemy, 1e6)
    return (scene.match.tick - scene.ticks_of(events.BreakStarted)[0]) / SECOND


def test_the_first_break_of_a_run_at_corruption_95_is_10_seconds_longer():
    scene = Scene()
    assert break_after(scene, 18, 94.5) == 10
    assert break_after(scene, 20, 95) == 20
    assert scene.of(events.MercyGranted) == [events.MercyGranted(10)]
    assert scene.ticks_of(events.WaveIncoming) == [scene.match.tick - 3 * SECOND]
    assert break_after(scene, 22, 99) == 10


@pytest.mark.parametrize(
    ("difficulty", "hp"),
    [("calm", [22, 77, 210, 291]), ("storm", [30, 103, 280, 388]), ("tempest", [30, 103, 330, 527])],
)
def test_calm_is_frailer_throughout_and_tempest_tougher_with_each_wave_after_the_7th(difficulty, hp):
    battle = Scene(difficulty=difficulty).battle
    assert [wave_hp(battle, wave)["spawn"] for wave in (1, 7, 16, 25)] == hp
    assert wave_counts(battle, 25) == {"spawn": 101}


@pytest.mark.parametrize(("difficulty", "damage"), [("calm", [3, 15]), ("tempest", [5, 25])])
def test_a_leak_costs_less_on_calm(difficulty, damage):
    scene = Scene(difficulty=difficulty).stage()
    scene.spawn()
    scene.leak()
    scene.leak("titan")
    assert [event.damage for event in scene.of(events.GateDamaged)] == damage


def test_a_misspelt_difficulty_is_refused_with_a_guess():
    with pytest.raises(UserError, match=r"no difficulty 'tempset'.*tempest"):
        Scene(difficulty="tempset")
