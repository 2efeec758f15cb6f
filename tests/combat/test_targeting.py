"""Whom towers shoot, how often, and what becomes of the shots."""

import math
import random

import numpy as np
import pytest

from stormgate.combat.tables import Priority
from stormgate.combat.tick import strike
from tests.combat.arena import ROAD, SECOND, Arena, enemy


@pytest.mark.parametrize(
    ("priority", "chosen"),
    [
        (Priority.FIRST, 335),
        (Priority.LAST, 265),
        (Priority.NEAREST, 301),
        (Priority.STRONGEST, 280),
        (Priority.WEAKEST, 320),
    ],
)
def test_each_priority_picks_its_enemy_among_those_in_range(priority, chosen):
    arena = Arena()
    arena.tower(300, priority=priority)
    healths = {259: 9000, 320: 100, 265: 500, 335: 500, 280: 900, 301: 500, 341: 50}
    enemies = {at: arena.spawn(at=at, hp=hp) for at, hp in healths.items()}
    arena.run(1)
    assert arena.hits("shot") == [enemies[chosen]]


def test_first_means_least_way_left_across_routes_of_different_length():
    arena = Arena([ROAD, [(200, 60), (400, 60)]])
    arena.tower(300)
    arena.spawn(at=330)
    nearer_its_goal = arena.spawn(at=80, route=1)
    arena.run(1)
    assert arena.hits("shot") == [nearer_its_goal]


@pytest.mark.parametrize("priority", Priority)
def test_of_two_equal_enemies_the_older_is_shot(priority):
    arena = Arena()
    arena.tower(300, priority=priority)
    older, _ = arena.spawn(at=300), arena.spawn(at=300)
    arena.run(1)
    assert arena.hits("shot") == [older]


@pytest.mark.parametrize("mixed", [False, True], ids=["all first", "mixed priorities"])
@pytest.mark.parametrize("seed", range(5))
def test_targets_equal_those_of_looking_at_every_pair(seed, mixed):
    dice = random.Random(seed)
    arena = Arena([[(dice.uniform(0, 400), dice.uniform(0, 400)) for _ in range(7)] for _ in range(3)])
    world, foes = arena.world, []
    for _ in range(120):
        route, hp = dice.randrange(3), dice.uniform(500, 900)
        length = world.routes.length[route] / 1024
        at = dice.uniform(0, length - 1)
        point = world.routes.point(route, round(at * 1024))
        foes.append((arena.spawn(at=at, route=route, hp=hp), point, length - at, hp))
    expected = {}
    for _ in range(30):
        spot, reach = (dice.uniform(0, 400), dice.uniform(0, 400)), dice.uniform(10, 120)
        priority = dice.choice(list(Priority)) if mixed else Priority.FIRST
        tower = arena.tower(*spot, range=reach, priority=priority)
        scores = [
            ([left, -left, math.dist(spot, point), -hp, hp][priority], foe)
            for foe, point, left, hp in foes
            if math.dist(spot, point) <= reach
        ]
        if scores:
            expected[tower] = min(scores)[1]
    (hits,) = arena.run(1)[0].hits
    assert dict(zip(hits.source.tolist(), hits.target.tolist(), strict=True)) == expected


def test_an_arriving_enemy_is_not_shot_or_burnt():
    arena = Arena(slow_starter=enemy(arrival_seconds=1))
    arena.tower(300)
    arena.fence(300)
    newcomer = arena.spawn("slow_starter", at=300)
    arena.run(SECOND - 1)
    assert arena.hp(newcomer) == 1000
    arena.run(1)
    assert arena.hp(newcomer) == 1000 - 10 - 1


@pytest.mark.parametrize(("rate", "shots"), [(0.5, 10), (1, 20), (1.15, 23), (1.75, 35), (7, 140)])
def test_a_rate_that_does_not_divide_the_tick_rate_is_still_exact(rate, shots):
    arena = Arena()
    arena.tower(300, rate=rate, damage=1)
    arena.spawn(at=300)
    arena.run(20 * SECOND)
    assert len(arena.hits("shot")) == shots


def test_an_idle_tower_fires_at_once_but_has_saved_up_no_shots():
    arena = Arena()
    arena.tower(300)
    arena.run(5 * SECOND)
    arena.spawn(at=300)
    reports = arena.run(2 * SECOND)
    assert [tick for tick, report in enumerate(reports) if report.fired is not None] == [0, SECOND]


def test_a_shot_takes_its_distance_over_its_speed_to_land():
    arena = Arena()
    arena.tower(300, y=75, range=80, shot_speed=300)
    arena.spawn(at=300)
    assert [tick for tick, report in enumerate(arena.run(SECOND), 1) if report.hits] == [8]


def test_a_shot_follows_its_target_out_of_range_and_outlives_its_tower():
    arena = Arena()
    tower = arena.tower(300, shot_speed=40)
    walker = arena.spawn("walker", at=335)
    arena.run(1)
    arena.world.remove_tower(tower)
    arena.run(6 * SECOND)
    assert arena.hits("shot") == [walker]


def test_a_shot_whose_target_is_gone_hurts_nobody_else():
    arena = Arena()
    arena.tower(300, shot_speed=100)
    _, bystander = arena.spawn(at=301), arena.spawn(at=300)
    arena.run(1)
    strike(arena.world, "bolt", np.array([0]), 1000)
    arena.run(SECOND - 2)
    assert (arena.hp(bystander), len(arena.world.shots)) == (1000, 0)
