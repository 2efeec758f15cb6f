"""Placing, upgrading, moving and selling Conduits, and what they fire and earn."""

from itertools import pairwise

import pytest

from stormgate.modes.defense import events, formulas
from stormgate.modes.defense.commands import MoveConduit, PlaceConduit, SellConduit, UpgradeConduit
from tests.defense.scenario import SECOND, STILL, Scene

# A real map has fewer junctions than the limit on Conduits.
CROWDED = {"map": {"junctions": {"per_line": 11, "spacing": 10}}}


def rich(**pack):
    return Scene(**pack).skip_to(3).fund(energy=10_000)


def upgraded(scene, conduit, stat, levels):
    return [scene.do(UpgradeConduit(conduit, stat)) for _ in range(levels)]


def test_a_conduit_costs_25_and_5_more_for_each_one_standing():
    scene = rich()
    assert [scene.do(PlaceConduit(junction)) for junction in range(5)] == [25, 30, 35, 40, 45]
    assert scene.energy == 10_000 - 175


@pytest.mark.parametrize(("standing", "price"), [(29, 170), (30, 175), (31, 175)])
def test_the_price_stops_at_175(standing, price):
    assert formulas.rising_price(Scene().battle.spec.arsenal.conduit.price, standing) == price


def test_at_most_30_conduits_stand():
    scene = rich(**CROWDED)
    for junction in range(30):
        scene.place(junction)
    assert scene.refusal(PlaceConduit(30)) == "conduit_limit"


def test_the_last_energy_can_be_spent():
    scene = Scene().fund(energy=25)
    scene.place(0)
    assert scene.energy == 0


def test_a_new_conduit_deals_15_damage_once_a_second():
    scene = rich(**STILL)
    scene.place(3)
    scene.stage(3).spawn(at=scene.beside(3), hp=1000)
    scene.run(5 * SECOND)
    assert scene.hits("shot") == [15] * 5
    assert {after - before for before, after in pairwise(scene.ticks_of(events.ConduitsFired))} == {SECOND}


def test_a_new_conduit_reaches_80_pixels_with_shots_of_300_a_second():
    scene = Scene()
    conduit = scene.place(0)
    assert (scene.tower(conduit, "range"), scene.tower(conduit, "shot_speed")) == (80, 300)


@pytest.mark.parametrize(
    ("stat", "prices"),
    [
        ("damage", [15, 18, 22, 26, 31, 37, 45, 54, 64, 77]),
        ("range", [20, 24, 29, 35, 41, 50, 60, 72]),
        ("speed", [25, 31, 39, 49, 61]),
    ],
)
def test_each_upgrade_has_its_own_rising_prices_and_last_level(stat, prices):
    scene = rich()
    conduit = scene.place(0)
    assert upgraded(scene, conduit, stat, len(prices)) == prices
    assert scene.energy == 10_000 - 25 - sum(prices)
    assert scene.refusal(UpgradeConduit(conduit, stat)) == "max_level"


@pytest.mark.parametrize(
    ("stat", "levels", "stats"),
    [
        ("damage", 1, (16.5, 80, 1)),
        ("damage", 10, (30, 80, 1)),
        ("range", 3, (15, 104, 1)),
        ("range", 8, (15, 144, 1)),
        ("speed", 1, (15, 80, 1.15)),
        ("speed", 5, (15, 80, 1.75)),
    ],
)
def test_a_level_adds_a_share_of_the_base_value_to_one_stat_of_one_conduit(stat, levels, stats):
    scene = rich()
    conduit, other = scene.place(0), scene.place(1)
    upgraded(scene, conduit, stat, levels)
    assert tuple(scene.tower(conduit, column) for column in ("damage", "range", "rate")) == stats
    assert tuple(scene.tower(other, column) for column in ("damage", "range", "rate")) == (15, 80, 1)


def test_a_move_costs_10_keeps_the_upgrades_and_frees_the_junction():
    scene = rich()
    conduit = scene.place(0)
    upgraded(scene, conduit, "damage", 2)
    assert scene.do(MoveConduit(conduit, 9)) == 10
    assert scene.energy == 10_000 - 25 - 33 - 10
    assert (scene.tower(conduit, "x"), scene.tower(conduit, "y")) == scene.board.junctions[9].point
    assert scene.tower(conduit, "damage") == 18
    assert (scene.refusal(PlaceConduit(0)), scene.refusal(PlaceConduit(9))) == (None, "junction_taken")


def test_a_moved_conduit_fires_from_its_new_junction():
    scene = rich(**STILL)
    conduit = scene.place(0)
    scene.stage(3).spawn(at=scene.beside(6), hp=1000)
    scene.run(SECOND)
    assert scene.hits("shot") == []
    scene.do(MoveConduit(conduit, 6))
    scene.run(SECOND)
    assert scene.hits("shot") == [15]


def test_selling_returns_half_of_all_that_was_paid_rounded_down():
    scene = rich()
    plain, improved = scene.place(0), scene.place(1)
    upgraded(scene, improved, "damage", 2)
    scene.do(MoveConduit(improved, 2))
    scene.fund(energy=0).do(SellConduit(plain))
    assert scene.energy == 12
    scene.fund(energy=0).do(SellConduit(improved))
    assert scene.energy == (30 + 15 + 18 + 10) // 2


def test_a_sold_conduit_leaves_no_price_rise_and_no_power_behind():
    scene = rich()
    conduit = scene.place(0)
    upgraded(scene, conduit, "damage", 3)
    scene.do(SellConduit(conduit))
    assert len(scene.world.towers) == 0
    assert scene.do(PlaceConduit(0)) == 25
    assert scene.tower(scene.battle.conduit_at(0).id, "damage") == 15


def test_a_refund_is_not_counted_as_earned():
    scene = Scene()
    scene.do(SellConduit(scene.place(0)))
    assert scene.match.gauges()["energy_earned"] == 0


@pytest.mark.parametrize(("conduits", "earned"), [(0, 0), (1, 2), (3, 6), (8, 16)])
def test_each_conduit_earns_a_quarter_energy_a_second_during_a_wave(conduits, earned):
    scene = rich(**STILL)
    for junction in range(conduits):
        scene.place(junction)
    scene.stage(3).fund(energy=0).spawn(hp=100_000)
    scene.run(8 * SECOND)
    assert scene.energy == earned


def test_conduits_earn_nothing_in_a_break():
    scene = rich()
    for junction in range(8):
        scene.place(junction)
    scene.fund(energy=0).run(9 * SECOND)
    assert scene.energy == 0
