"""Timed effects, defined as data."""

import numpy as np
import pytest

from stormgate.combat.specs import BlinkSpec, BroodSpec, StatusSpec
from stormgate.combat.tick import strike
from tests.combat.arena import SECOND, Arena, enemy

STATUSES = {
    "slow": StatusSpec(seconds=2, speed=0.5),
    "frost": StatusSpec(seconds=1, speed=0.75, max_stacks=2),
    "mark": StatusSpec(seconds=1, damage_taken=1.5, damage_dealt=0.8),
    "burn": StatusSpec(seconds=2, damage_per_second=6, max_stacks=3),
    "stun": StatusSpec(seconds=1, stuns=True, immunity_seconds=2),
}


@pytest.fixture
def arena():
    return Arena(statuses=STATUSES)


def walked(arena, walker, ticks=1):
    start = arena.progress(walker)
    arena.run(ticks)
    return arena.progress(walker) - start


def test_a_status_lasts_its_seconds_to_the_tick_and_touches_nobody_else(arena):
    slowed, free = arena.spawn("walker"), arena.spawn("walker")
    arena.afflict(slowed, "slow")
    assert walked(arena, slowed, 2 * SECOND) == 30
    assert walked(arena, slowed) == 1
    assert arena.progress(free) == 61


def test_giving_a_status_again_restarts_its_clock(arena):
    walker = arena.spawn("walker")
    arena.afflict(walker, "slow")
    arena.run(SECOND)
    arena.afflict(walker, "slow")
    assert walked(arena, walker, 2 * SECOND) == 30
    assert walked(arena, walker) == 1


@pytest.mark.parametrize(("times", "stride"), [(1, 0.75), (2, 0.5625), (5, 0.5625)])
def test_stacks_multiply_up_to_their_limit(arena, times, stride):
    walker = arena.spawn("walker")
    arena.afflict(walker, "frost", times)
    assert walked(arena, walker) == stride


def test_stacks_expire_together_and_start_again_from_one(arena):
    walker = arena.spawn("walker")
    arena.afflict(walker, "frost", 2)
    arena.run(SECOND)
    assert walked(arena, walker) == 1
    arena.afflict(walker, "frost")
    assert walked(arena, walker) == 0.75


def test_different_statuses_combine_and_each_ends_in_its_own_time(arena):
    walker = arena.spawn("walker")
    arena.afflict(walker, "slow")
    arena.afflict(walker, "frost")
    assert [walked(arena, walker, SECOND) for _ in range(3)] == [11.25, 15, 30]


def test_a_status_stays_with_its_enemy_when_rows_shift(arena):
    arena.spawn(hp=1)
    slowed, free = arena.spawn("walker"), arena.spawn("walker")
    arena.afflict(slowed, "slow")
    strike(arena.world, "bolt", np.array([0]), 1)
    arena.run(SECOND)
    assert (arena.progress(slowed), arena.progress(free)) == (15, 30)


def test_a_shot_gives_its_towers_status_after_its_damage(arena):
    arena.tower(300, status="mark", rate=2)
    post = arena.spawn(at=300)
    arena.run(SECOND)
    assert arena.hp(post) == 1000 - 10 - 15


def test_a_leak_reports_how_weakened_the_enemy_was(arena):
    arena.afflict(arena.spawn("walker", at=599.5), "mark")
    assert arena.run(1)[0].leaked[0].dealt_factor == 0.8


@pytest.mark.parametrize(("stacks", "damage"), [(1, 12), (3, 36), (4, 36)])
def test_damage_over_time_deals_its_rate_times_its_seconds_for_each_stack(arena, stacks, damage):
    post, tower = arena.spawn(), arena.tower(300, hp=1000)
    arena.afflict(post, "burn", stacks)
    arena.afflict(tower, "burn", stacks)
    arena.run(4 * SECOND)
    assert [1000 - arena.hp(post), 1000 - arena.hp(tower)] == pytest.approx([damage, damage])
    assert arena.world.damage_dealt == pytest.approx({"burn": damage})


def test_damage_over_time_kills(arena):
    post = arena.spawn(hp=6)
    arena.afflict(post, "burn")
    arena.run(SECOND)
    assert arena.killed() == [post]


def test_an_immunity_keeps_a_status_from_being_renewed_or_returning_early(arena):
    walker, strides = arena.spawn("walker"), []
    for _ in range(4 * SECOND):
        arena.afflict(walker, "stun")
        strides.append(walked(arena, walker))
    assert strides == [0] * SECOND + [1] * 2 * SECOND + [0] * SECOND


def test_the_most_slow_and_stun_possible_still_end_in_a_leak(arena):
    for status in ("slow", "frost", "stun"):
        arena.tower(590, status=status, damage=0, rate=30)
    walker = arena.spawn("walker", at=580)
    arena.run(6 * SECOND)
    assert arena.leaked() == [walker]


def test_a_stunned_enemy_blinks_and_breeds_only_once_it_recovers():
    restless = enemy(blink=BlinkSpec(0.1, 50, 0), brood=BroodSpec("post", 1, (1.0,), 0, 0))
    arena = Arena(statuses=STATUSES, restless=restless)
    arena.afflict(arena.spawn("restless"), "stun")
    assert not any(report.blinks or report.broods for report in arena.run(SECOND))
    (report,) = arena.run(1)
    assert (len(report.blinks), len(report.broods)) == (1, 1)


def test_one_status_ending_does_not_cut_short_another_with_a_tick_to_go(arena):
    early, late = arena.spawn("walker"), arena.spawn("walker")
    arena.afflict(early, "slow")
    arena.run(1)
    arena.afflict(late, "slow")
    assert walked(arena, late, 2 * SECOND) == 30
