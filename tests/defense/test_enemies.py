"""How Spawns, Wraiths and Titans behave, and what they do to the Gate."""

import math

import pytest

from stormgate.match.match import Outcome
from stormgate.modes.defense import events
from stormgate.modes.defense.commands import CallWave, PlaceConduit, Zap
from stormgate.modes.defense.links import preview_link
from tests.defense.scenario import SECOND, STILL, Scene


@pytest.mark.parametrize("wave", [1, 25])
@pytest.mark.parametrize(("kind", "speed"), [("spawn", 40), ("wraith", 80), ("titan", 20)])
def test_speeds_stay_40_80_and_20_in_every_wave(kind, speed, wave):
    scene = Scene().stage(wave)
    enemy = scene.spawn(kind)
    scene.run(SECOND)
    assert scene.progress(enemy) == pytest.approx(speed, abs=0.02)


@pytest.mark.parametrize(("kind", "ticks"), [("spawn", 5), ("wraith", 6), ("titan", 15)])
def test_an_arriving_enemy_stands_still_and_cannot_be_zapped(kind, ticks):
    scene = Scene().stage()
    enemy = scene.spawn(kind, arriving=True)
    scene.run(ticks - 1)
    assert (scene.progress(enemy), scene.refusal(Zap(enemy))) == (0, "enemy_arriving")
    scene.run(1)
    assert scene.refusal(Zap(enemy)) is None


@pytest.mark.parametrize(
    ("kind", "lost", "speed"),
    [("spawn", 500, 45), ("spawn", 999, 49.99), ("wraith", 900, 80), ("titan", 200, 20)],
)
def test_only_a_spawn_runs_faster_as_it_loses_health(kind, lost, speed):
    scene = Scene().stage()
    enemy = scene.spawn(kind, hp=1000)
    scene.wound(enemy, lost)
    scene.run(SECOND)
    assert scene.progress(enemy) == pytest.approx(speed, abs=0.02)


def test_a_wraith_blinks_200_pixels_every_3_seconds():
    scene = Scene(combat={"enemies": {"wraith": {"speed": 10}}}).stage()
    wraith = scene.spawn("wraith", arriving=True)
    scene.until(events.EnemyBlinked)
    assert scene.progress(wraith) == pytest.approx(30 + 200, abs=0.1)
    scene.until(events.EnemyBlinked)
    assert scene.progress(wraith) == pytest.approx(60 + 400, abs=0.1)
    assert scene.ticks_of(events.EnemyBlinked) == [6 + 3 * SECOND, 6 + 6 * SECOND]


@pytest.mark.parametrize(("start", "end", "blinks"), [(400, 500, 1), (520, 520, 0)])
def test_a_blink_stops_60_pixels_short_of_the_gate_and_never_goes_back(start, end, blinks):
    scene = Scene(**STILL).stage()
    wraith = scene.spawn("wraith", at=start)
    scene.run(4 * SECOND)
    assert scene.progress(wraith) == pytest.approx(end, abs=0.02)
    assert len(scene.of(events.EnemyBlinked)) == blinks


def test_a_blink_stops_at_the_first_link_and_takes_its_hit():
    scene = Scene(**STILL).skip_to(4).fund(energy=500, charge=100)
    first, second, third = (scene.place(junction) for junction in (0, 1, 2))
    scene.link(second, third)
    nearest = scene.link(first, second)
    scene.stage(4).spawn("wraith", hp=10_000)
    blink = scene.until(events.EnemyBlinked)
    assert math.dist((blink.x, blink.y), preview_link(scene.battle, first, second).crossing_points[0]) < 0.01
    crossings = [batch for batch in scene.of(events.EnemiesHit) if batch.cause == "link-crossing"]
    assert [batch.source.tolist() for batch in crossings] == [[nearest]]


def test_a_titan_sheds_two_spawns_at_75_50_and_25_percent_health():
    scene = Scene(**STILL).stage(wave=10)
    titan = scene.spawn("titan", at=200, hp=1000)
    minions = []
    for amount in (249, 1, 249, 1, 249, 1, 249):
        scene.wound(titan, amount)
        scene.run(6 * SECOND)
        minions.append(len(scene.world.enemies) - 1)
    assert minions == [0, 2, 2, 4, 4, 6, 6]


def test_minions_come_at_most_every_5_seconds():
    scene = Scene(**STILL).stage(wave=10)
    titan = scene.spawn("titan", at=200, hp=1000)
    scene.run(SECOND)
    scene.wound(titan, 900)
    scene.run(20 * SECOND)
    first, *later = scene.ticks_of(events.MinionsReleased)
    assert later == [first + 5 * SECOND, first + 10 * SECOND]


def test_minions_are_the_waves_own_spawns_born_behind_their_titan():
    scene = Scene(**STILL).stage(wave=10)
    scene.wound(scene.spawn("titan", at=200, line=2, hp=1000), 300)
    scene.forget().until(events.MinionsReleased)
    minions = scene.of(events.EnemySpawned)
    assert [(minion.type, minion.hp, minion.line) for minion in minions] == [("spawn", 156, 2)] * 2
    assert all(150 < scene.progress(minion.enemy) < 200 for minion in minions)


def test_a_titan_killed_outright_sheds_nothing():
    scene = Scene(**STILL).stage(wave=10)
    titan = scene.spawn("titan", hp=1000)
    scene.run(SECOND)
    scene.wound(titan, 1000)
    scene.run(1)
    assert scene.of(events.MinionsReleased) == []
    assert scene.of(events.WaveComplete)


@pytest.mark.parametrize(("kind", "damage"), [("spawn", 5), ("wraith", 5), ("titan", 25)])
def test_a_leak_costs_the_gate_health_and_pays_nothing(kind, damage):
    scene = Scene().stage(wave=4)
    scene.spawn()  # keeps the wave's own rewards out of it
    scene.leak(kind)
    scene.run(9 * SECOND)
    assert scene.of(events.GateDamaged) == [events.GateDamaged(damage, 100 - damage)]
    assert (scene.energy, scene.charge, scene.resonance) == (50, 10, 0)


def test_the_gate_stands_after_19_leaks_and_falls_to_the_20th():
    scene = Scene().stage()
    scene.spawn()
    scene.leak(count=19)
    assert scene.match.outcome is None
    scene.leak()
    assert (scene.match.outcome, scene.state.gate_hp) == (Outcome.LOST, 0)


def test_the_gate_falls_once_and_its_health_stops_at_zero():
    scene = Scene().stage()
    scene.leak()
    scene.stage(wave=2).leak("titan", count=6)
    assert [event.damage for event in scene.of(events.GateDamaged)] == [25, 25, 25, 20]
    assert scene.of(events.GateDestroyed) == [events.GateDestroyed(2)]


def test_a_player_who_does_nothing_loses_on_wave_5():
    scene = Scene()
    scene.do(CallWave())
    assert scene.until(events.GateDestroyed, within=300 * SECOND).wave == 5


def test_after_defeat_nothing_moves_and_nothing_can_be_done():
    scene = Scene().stage()
    scene.spawn()
    scene.leak("titan", count=4)
    before = scene.forget().match.hash()
    scene.run(SECOND)
    assert scene.match.submit(PlaceConduit(0)).reason == "match_over"
    assert (scene.match.hash(), scene.heard) == (before, [])


def test_the_last_kill_on_the_tick_the_gate_falls_gives_one_result_and_one_reward():
    def duel():
        scene = Scene().past_milestones().skip_to(10)
        scene.place(3)
        scene.stage(10).spawn("titan", at=scene.beside(3), hp=1)
        return scene

    rehearsal, scene = duel(), duel()
    rehearsal.until(events.EnemyKilled)
    scene.run(rehearsal.match.tick - scene.match.tick - 1)
    scene.state.gate_hp = 5
    scene.leak()
    scene.run(10 * SECOND)
    assert (
        scene.ticks_of(events.EnemyKilled) == scene.ticks_of(events.GateDestroyed) == [rehearsal.match.tick]
    )
    assert scene.match.outcome is Outcome.LOST
    assert scene.of(events.WaveComplete) == scene.of(events.PerfectWave) == []
    assert [event.value for event in scene.of(events.ResonanceCollected)] == [scene.resonance] == [2]
