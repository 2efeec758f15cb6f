"""Hits, deaths, leaks and Links."""

import numpy as np
import pytest

from stormgate.combat.specs import BlinkSpec
from stormgate.combat.tick import strike
from tests.combat.arena import ROAD, SECOND, Arena, enemy


def test_shots_that_land_on_one_enemy_in_one_tick_all_count():
    arena = Arena()
    for damage in (1, 10, 100):
        arena.tower(300, damage=damage)
    post = arena.spawn(at=300)
    arena.run(1)
    assert arena.hp(post) == 1000 - 111


def test_a_strike_may_name_an_enemy_more_than_once():
    arena = Arena()
    posts = [arena.spawn() for _ in range(3)]
    strike(arena.world, "bolt", np.array([0, 2, 0, 0]), 7)
    assert [arena.hp(post) for post in posts] == [979, 1000, 993]


def test_an_enemy_hit_many_times_over_dies_once_and_overkill_is_not_counted():
    arena = Arena()
    for _ in range(3):
        arena.tower(300)
    post = arena.spawn(at=300, hp=12)
    arena.run(SECOND)
    assert (arena.killed(), arena.world.damage_dealt) == ([post], {"shot": 12})


def test_a_strike_removes_the_dead_at_once_and_says_where_they_fell():
    arena = Arena()
    post = arena.spawn(at=250, hp=5)
    (dead,) = strike(arena.world, "bolt", np.array([0]), 5).killed
    assert (dead.enemy, dead.kind, dead.x, dead.y, len(arena.world.enemies)) == (post, "post", 250, 0, 0)


def test_thirty_thirds_kill_an_enemy_of_ten_health():
    arena = Arena()
    arena.spawn(hp=10)
    kills = [len(strike(arena.world, "bolt", np.array([0]), 1 / 3).killed) for _ in range(30)]
    assert kills == [0] * 29 + [1]


def test_an_enemy_leaks_once_on_the_tick_that_it_reaches_the_goal():
    arena = Arena()
    walker = arena.spawn("walker", at=590)
    arena.run(9)
    assert arena.leaked() == []
    arena.run(1)
    assert (arena.leaked(), len(arena.world.enemies)) == ([walker], 0)


def test_an_enemy_killed_on_the_step_that_reaches_the_goal_does_not_leak():
    arena = Arena()
    arena.tower(600)
    walker = arena.spawn("walker", at=599.5, hp=10)
    arena.run(1)
    assert (arena.killed(), arena.leaked()) == ([walker], [])


@pytest.mark.parametrize("speed", [7, 30, 450, 9000])
def test_crossing_a_link_is_one_hit_at_any_speed(speed):
    arena = Arena(runner=enemy(speed))
    arena.fence(300)
    runner = arena.spawn("runner", at=290)
    arena.run(3 * SECOND)
    assert arena.hits("link-crossing") == [runner]


def test_a_fast_enemy_does_not_make_a_slow_one_cross_again():
    arena = Arena(runner=enemy(900))
    arena.fence(300)
    arena.spawn(at=305)
    arena.spawn("walker", at=300)
    runner = arena.spawn("runner")
    arena.run(SECOND)
    assert arena.hits("link-crossing") == [runner]


def test_a_route_that_doubles_back_crosses_a_link_twice():
    arena = Arena([[(280, -15), (330, -15), (330, 15), (280, 15)]])
    arena.fence(300)
    walker = arena.spawn("walker")
    arena.run(5 * SECOND)
    assert arena.hits("link-crossing") == [walker, walker]


def test_links_burn_only_within_their_width_and_add_up():
    arena = Arena([ROAD, [(0, 40), (600, 40)]])
    arena.fence(300)
    arena.fence(305)
    posts = [arena.spawn(at=at) for at in (289, 291, 300, 314, 316)] + [arena.spawn(at=300, route=1)]
    arena.run(SECOND)
    assert [1000 - arena.hp(post) for post in posts] == [0, 30, 60, 30, 0, 0]


def test_a_blink_is_stopped_only_by_a_link_on_its_own_route():
    blinker = enemy(blink=BlinkSpec(every_seconds=1, distance=200, stops_short=0))
    arena = Arena([[(0, 100), (600, 100)], ROAD, [(0, -100), (600, -100)]], blinker=blinker)
    arena.fence(150)
    blinkers = [arena.spawn("blinker", route=route) for route in range(3)]
    arena.run(SECOND)
    assert [arena.progress(each) for each in blinkers] == pytest.approx([200, 150, 200], abs=0.01)
    arena.run(SECOND)
    assert [arena.progress(each) for each in blinkers] == pytest.approx([400, 350, 400], abs=0.01)
    assert arena.hits("link-crossing") == [blinkers[1]]
