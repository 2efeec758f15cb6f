"""The Hammer Stone: its pound, and how Stones merge."""

import pytest

from stormgate.combat.units import STEPS_PER_PIXEL
from stormgate.modes.defense import events
from stormgate.modes.defense.composition import plan_wave, wave_counts
from tests.defense.crossing import Crossing
from tests.defense.scenario import SECOND, STILL, STONES, STURDY, UNLOCKED, Scene


def quarry(wave=1, **pack):
    return Scene(**UNLOCKED, **STURDY, **pack).past_milestones().fund(energy=500, charge=100).stage(wave)


def stone(scene, at, size=0, hp=10_000, line=0):
    enemy = scene.spawn("stone", at, line, hp)
    for _ in range(size):
        scene.spawn("stone", at - 1, line, hp)
    return enemy


def length(scene, line):
    return int(scene.world.routes.length[line]) / STEPS_PER_PIXEL


def test_they_come_from_wave_14_in_single_file_and_too_far_apart_to_touch():
    battle = Scene(**STONES).battle
    assert [wave_counts(battle, wave).get("stone") for wave in (13, 14, 25)] == [None, 2, 8]
    first, second = (arrival for arrival in plan_wave(battle, 14) if arrival.kind == "stone")
    assert (second.line, second.tick - first.tick) == (first.line, 75)
    scene = Scene(**STONES, **STURDY).skip_to(14)
    scene.until(events.WaveComplete)
    assert [event.type for event in scene.of(events.EnemyReachedGate)].count("stone") == 2


def test_it_pounds_every_4_seconds_as_it_moves_with_or_without_a_conduit_near():
    scene = quarry()
    enemy = stone(scene, 0)
    scene.run(13 * SECOND)
    first, *later = scene.ticks_of(events.EnemyPounded)
    assert [tick - first for tick in later] == [120, 240]
    assert scene.progress(enemy) == pytest.approx(13 * 24, abs=0.2)


@pytest.mark.parametrize(("size", "seconds", "radius"), [(0, 1.5, 55), (1, 2, 70), (2, 2.5, 85), (3, 3, 100)])
def test_its_stun_is_longer_and_wider_with_each_size(size, seconds, radius):
    scene = quarry(**STILL)
    near, far = scene.place(3), scene.place(7)
    stone(scene, scene.beside(3), size)
    pound = scene.until(events.EnemyPounded)
    assert (pound.size, pound.radius, pound.conduits) == (size, radius, (near,))
    scene.forget().run(round(seconds * SECOND))
    assert (scene.tower(near, "stunned"), scene.tower(far, "stunned")) == (True, False)
    assert not scene.of(events.ConduitsFired)
    scene.run(1)
    assert not scene.tower(near, "stunned")


def test_stones_cannot_keep_a_conduit_stunned_for_ever():
    scene = quarry(combat={"enemies": {"stone": {"speed": 0.001, "attack": {"every_seconds": 0.1}}}})
    conduit = scene.place(3)
    stone(scene, scene.beside(3))
    awake = [scene.run(1) or not scene.tower(conduit, "stunned") for _ in range(25 * SECOND)]
    assert sum(awake) >= 9 * SECOND
    assert len(scene.of(events.ConduitsFired)) >= 9


def test_a_stunned_conduits_links_go_dark():
    scene = Crossing("fire", "fire", enemies={"stone": {"speed": 0.001}})
    scene.enemy(-25, "stone")
    assert scene.until(events.EnemyPounded).conduits
    scene.enemy(-5)
    scene.run(SECOND)
    assert not scene.hits("link-crossing")
    scene.run(SECOND)
    scene.enemy(-5)
    assert scene.cross().effect == "inferno"


def test_a_stun_spoils_the_pound_that_it_was_about_to_make():
    scene = quarry(**STILL)
    stone(scene, scene.beside(3))
    scene.run(4 * SECOND)
    scene.hammer(3)
    scene.until(events.EnemyPounded)
    assert scene.ticks_of(events.EnemyPounded)[0] - scene.ticks_of(events.HammerPounded)[0] == 15 + 1 + 24


@pytest.mark.parametrize(("one", "other", "size"), [(0, 0, 1), (1, 0, 2), (0, 1, 2), (1, 1, 3), (3, 2, 3)])
def test_two_that_touch_become_one_with_their_health_added(one, other, size):
    scene = quarry(**STILL)
    ahead, behind = stone(scene, 300, one, hp=100), stone(scene, 200, other, hp=100)
    scene.run(1)
    scene.wound(behind, 30)
    assert scene.world.enemy_sizes().tolist() == [one, other]
    scene.world.enemies.progress[1] = scene.world.enemies.progress[0] - 29 * STEPS_PER_PIXEL
    merge = scene.until(events.EnemiesMerged, within=1)
    assert (merge.enemy, merge.absorbed, merge.size) == (ahead, behind, size)
    assert scene.hp(ahead) == merge.hp == (one + other + 2) * 100 - 30
    assert scene.world.enemies.id.tolist() == [ahead]


def test_a_slowed_stone_is_caught_up_and_its_pound_keeps_its_time():
    scene = quarry()
    scene.attuned(1, "earth")
    stone(scene, 45)
    scene.run(SECOND // 2)
    stone(scene, 15)
    merge = scene.until(events.EnemiesMerged, within=10 * SECOND)
    scene.run(372 - scene.match.tick)
    pounds = [
        tick for tick, event in scene.heard if event.name == "enemy-pounded" and event.enemy == merge.enemy
    ]
    assert pounds == [132, 252, 372]


def test_stones_merge_where_their_lines_have_joined_and_not_where_they_only_pass_near():
    scene = quarry(wave=11, **STILL)
    branch = next(index for index, line in enumerate(scene.board.lines) if line.own_corners)
    trunk = next(
        i for i, line in enumerate(scene.board.lines) if line.path[-1] == scene.board.lines[branch].path[-1]
    )
    other = (trunk + 1) % 3
    for line in (trunk, other):
        stone(scene, length(scene, line) - 1, size=3 * (line == trunk), line=line)
    scene.run(1)
    assert len(scene.world.enemies) == 2
    stone(scene, length(scene, branch) - 20, line=branch)
    scene.run(1)
    assert scene.world.enemies.parts.tolist() == [5, 1]


def test_shots_at_the_absorbed_stone_fly_on_to_the_merged_one():
    scene = quarry(**STILL, arsenal={"conduit": {"shot_speed": 30}})
    scene.place(3)
    stone(scene, scene.beside(3))
    scene.until(events.ConduitsFired)
    ahead = stone(scene, scene.beside(3) + 10)
    assert scene.until(events.EnemiesHit).enemy.tolist() == [ahead]
    assert len(scene.of(events.ConduitsFired)) < 3


def test_a_merged_stone_pays_and_leaks_for_all_its_parts():
    scene = quarry()
    doomed = stone(scene, 100, size=2)
    stone(scene, length(scene, 0) - 5, size=4)
    scene.fund(charge=0).run(1)
    scene.wound(doomed, 10**6)
    assert scene.charge == 3 * (2 + scene.battle.spec.currencies.charge.kill)
    assert [(event.reward, event.size) for event in scene.of(events.EnemyKilled)] == [(3 * 28, 2)]
    assert scene.until(events.EnemyReachedGate).damage == 5 * 8
