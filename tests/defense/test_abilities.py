"""The Zap and the Overload."""

import math

import pytest

from stormgate.modes.defense import events
from stormgate.modes.defense.abilities import overload_targets
from stormgate.modes.defense.commands import Overload, Zap
from tests.defense.scenario import SECOND, STILL, Scene

NEAR_THE_GATE = 540


def staged(wave=6, charge=60):
    return Scene(**STILL).stage(wave).fund(charge=charge)


@pytest.mark.parametrize(("wave", "damage"), [(1, 50), (2, 56), (6, 80), (11, 110)])
def test_a_zap_deals_50_and_12_percent_more_each_wave_to_one_enemy_at_once(wave, damage):
    scene = staged(wave)
    target, neighbour = scene.spawn(hp=1000), scene.spawn(hp=1000)
    scene.do(Zap(target))
    assert (scene.hp(target), scene.hp(neighbour)) == (1000 - damage, 1000)


def test_a_zap_is_there_from_the_start_and_costs_5_charge():
    scene = Scene().stage()
    scene.do(Zap(scene.spawn(hp=1000)))
    assert scene.charge == 5


def test_a_zap_that_kills_earns_3_charge_beside_the_kills_1():
    scene = staged()
    scene.do(Zap(scene.spawn(hp=80)))
    assert scene.charge == 60 - 5 + 3 + 1


def test_a_zap_on_a_full_meter_still_earns_its_reward():
    scene = staged(charge=100)
    scene.do(Zap(scene.spawn(hp=1)))
    assert scene.charge == 99


@pytest.mark.parametrize(("ability", "seconds"), [("zap", 3), ("overload", 30)])
def test_an_ability_recharges_and_says_how_long_is_left(ability, seconds):
    scene = staged(charge=100)
    enemy = scene.spawn(at=NEAR_THE_GATE, hp=1000)
    command = Zap(enemy) if ability == "zap" else Overload()
    scene.do(command)
    assert scene.match.check(command).details == {"seconds": seconds}
    scene.run(seconds * SECOND - 1)
    verdict = scene.match.check(command)
    assert (verdict.reason, verdict.details) == (f"{ability}_recharging", {"seconds": 1})
    scene.run(1)
    assert scene.refusal(command) is None


@pytest.mark.parametrize(("wave", "damage"), [(6, 160), (11, 220)])
def test_an_overload_deals_100_and_12_percent_more_each_wave(wave, damage):
    scene = staged(wave)
    scene.spawn(at=NEAR_THE_GATE, hp=1000)
    scene.do(Overload())
    assert scene.hits("overload") == [damage]


def test_an_overload_hits_what_its_preview_shows_which_is_all_within_150_pixels():
    scene = staged()
    for line in range(3):
        for at in range(330, 450, 3):
            scene.spawn(at=at, line=line, hp=1000)
    spawns = scene.of(events.EnemySpawned)
    inside = [spawn.enemy for spawn in spawns if math.hypot(spawn.x, spawn.y) <= 150]
    assert 0 < len(inside) < len(spawns)
    assert scene.world.enemies.id[overload_targets(scene.battle)].tolist() == inside
    scene.do(Overload())
    assert [spawn.enemy for spawn in spawns if scene.hp(spawn.enemy) < 1000] == inside


def test_an_overload_spares_an_enemy_that_is_still_arriving():
    scene = staged()
    enemy = scene.spawn(at=NEAR_THE_GATE, hp=1000, arriving=True)
    scene.spawn(at=NEAR_THE_GATE)
    scene.do(Overload())
    assert (scene.hp(enemy), scene.of(events.OverloadFired)[0].hits) == (1000, 1)


def test_an_overload_costs_50_charge_and_earns_1_a_hit_and_1_a_kill():
    scene = staged()
    for hp in (1, 1, 1000, 1000, 1000):
        scene.spawn(at=NEAR_THE_GATE, hp=hp)
    scene.do(Overload())
    assert scene.charge == 60 - 50 + 5 + 2


def test_an_overload_makes_conduits_hit_half_again_as_hard_for_5_seconds():
    scene = staged()
    scene.place(0)
    scene.spawn(at=scene.beside(0), hp=1000)
    scene.spawn(at=NEAR_THE_GATE, hp=1)
    scene.do(Overload())
    scene.run(7 * SECOND)
    assert scene.hits("shot") == [22.5] * 5 + [15] * 2


def test_damage_is_credited_to_its_source_without_overkill():
    scene = staged(charge=100)
    scene.place(0)
    scene.spawn(at=scene.beside(0), hp=20)
    scene.spawn(at=NEAR_THE_GATE, hp=70)
    scene.do(Zap(scene.spawn(at=300, hp=30)))
    scene.do(Overload())
    scene.until(events.WaveComplete)
    assert scene.match.damage_by_source() == {"conduit": 20, "link": 0, "zap": 30, "overload": 70}
