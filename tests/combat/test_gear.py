"""Armour, shields, stealth, crits and bounces in the core, with numbers that no mode uses."""

import pytest

from stormgate.combat.gear import SURE
from stormgate.combat.gear_specs import GearedEnemySpec, GearedSpec, GearSpec, GradedStatusSpec, GradeSpec
from stormgate.combat.report import REVEALED, SHIELD_BROKEN
from stormgate.combat.specs import AttackSpec, BurstSpec, MergedSpec
from tests.combat.arena import SECOND, Arena

GEAR = GearSpec(
    most_deflected=0.75,
    shield_growth=0.5,
    shield_rest_seconds=1,
    seen_seconds=1,
    crit_factor=3,
    bounce_radius=40,
    bounce_share=0.5,
)
STATUSES = {
    "rust": GradedStatusSpec(seconds=5, grade=GradeSpec(armour_loss=0.1)),
    "rot": GradedStatusSpec(seconds=1, grade=GradeSpec(damage_per_second=2)),
    "halt": GradedStatusSpec(seconds=1, stuns=True),
}


def arena_with(**gear):
    """Its `post` has that gear."""
    kinds = {
        "post": GearedEnemySpec(speed=0.001, radius=10, **gear),
        "bare": GearedEnemySpec(speed=0.001, radius=10),
    }
    return Arena(spec=GearedSpec(kinds, STATUSES, gear=GEAR))


def dose(arena, status, strength=1, ticks=0):
    """The newest tower gives it with each hit."""
    towers, slot = arena.world.towers, arena.world.status_names.index(status)
    towers.gives_chance[-1, slot], towers.gives_strength[-1, slot] = SURE, strength
    towers.gives_ticks[-1, slot] = ticks


def changes(arena):
    return [what for report in arena.reports for what, *_ in report.changes]


def damage_of(arena, cause):
    batches = (hits for report in arena.reports for hits in report.hits if hits.cause == cause)
    return [amount for hits in batches for amount in hits.amount.tolist()]


@pytest.mark.parametrize(("damage", "felt"), [(100, 88), (16, 4), (8, 2)])
def test_armour_comes_off_each_hit_up_to_a_share_of_it(damage, felt):
    arena = arena_with(armour=12)
    enemy = arena.spawn(at=100)
    arena.tower(100, damage=damage)
    arena.run(SECOND + 1)
    assert arena.hp(enemy) == 1000 - 2 * felt


def test_a_status_wears_armour_down_and_damage_over_time_passes_it():
    arena = arena_with(armour=10)
    arena.spawn(at=100)
    arena.tower(100, damage=50)
    dose(arena, "rust", strength=6)
    dose(arena, "rot", strength=5)
    arena.run(SECOND + 1)
    assert damage_of(arena, "shot") == pytest.approx([40, 46])
    assert sum(damage_of(arena, "rot")) == pytest.approx(10)


def test_hits_that_land_together_share_a_shield_and_break_it_once():
    arena = arena_with(shield=0.1)
    enemy = arena.spawn(at=100)
    for _ in range(3):
        arena.tower(100, damage=45)
    arena.run(1)
    assert (arena.hp(enemy), changes(arena)) == (pytest.approx(965), [SHIELD_BROKEN])


def test_armour_blunts_a_hit_before_the_shield_takes_it():
    arena = arena_with(shield=0.1, armour=5)
    enemy = arena.spawn(at=100)
    arena.tower(100, damage=45)
    arena.run(1)
    assert (arena.hp(enemy), arena.world.enemies.shield.tolist()) == (1000, [60])


def test_a_shield_grows_back_after_a_rest_and_health_does_not():
    arena = arena_with(shield=0.1)
    enemy = arena.spawn(at=100)
    arena.tower(100, damage=150, rate=0.01)
    shields = []
    for _ in range(4):
        arena.run(SECOND)
        shields += arena.world.enemies.shield.tolist()
    assert (shields, arena.hp(enemy)) == (pytest.approx([0, 50, 100, 100]), 950)


def test_the_stealthy_are_shot_only_while_a_watcher_sees_them_and_a_little_longer():
    arena = arena_with(stealthy=True)
    enemy = arena.spawn(at=100)
    arena.tower(100, rate=5)
    watcher = arena.tower(160, y=0, range=1, sight=59)
    arena.run(SECOND)
    assert arena.hp(enemy) == 1000
    arena.world.change_tower(watcher, sight=61)
    arena.run(SECOND)
    arena.world.remove_tower(watcher)
    hps = [arena.hp(enemy)]
    for _ in range(2):
        arena.run(SECOND + 10)
        hps.append(arena.hp(enemy))
    assert 1000 > hps[0] > hps[1] == hps[2]
    assert changes(arena) == [REVEALED]


def test_a_tower_passes_over_the_hidden_for_one_that_it_sees():
    arena = arena_with(stealthy=True)
    arena.spawn(at=110)
    seen = arena.spawn("bare", at=90)
    arena.tower(100)
    arena.run(1)
    assert arena.hits("shot") == [seen]


@pytest.mark.parametrize(("chance", "hits"), [(0, [10] * 4), (SURE // 2, [30, 10, 30, 10]), (SURE, [30] * 4)])
def test_crits_come_exactly_as_often_as_their_chance(chance, hits):
    arena = arena_with()
    arena.spawn(at=100)
    arena.tower(100, crit=chance)
    arena.run(4 * SECOND - 1)
    assert damage_of(arena, "shot") == hits


def test_a_crit_multiplies_the_points_of_what_hurts_and_the_time_of_anything_else():
    arena = arena_with()
    arena.spawn(at=100)
    arena.tower(100, crit=SURE)
    dose(arena, "rust", strength=2, ticks=10)
    dose(arena, "rot", strength=2, ticks=10)
    arena.run(1)
    enemies = arena.world.enemies
    assert enemies.status_strength[0, :2].tolist() == [2, 6]
    assert (enemies.status_until[0, :2] - arena.world.tick).tolist() == [30, 10]


def test_a_hit_bounces_from_each_to_the_nearest_within_reach():
    arena = arena_with()
    _, second, third, _ = (arena.spawn(at=place) for place in (200, 170, 135, 90))
    arena.tower(200, chain=5 * SURE)
    arena.run(1)
    assert (arena.hits("chain"), damage_of(arena, "chain")) == ([second, third], [5, 5])


@pytest.mark.parametrize(("gear", "ticks"), [({}, 20), ({"resolve": 0.75}, 5), ({"immune": ("halt",)}, 0)])
def test_resolve_shortens_a_hold_and_an_immunity_stops_it(gear, ticks):
    arena = arena_with(**gear)
    arena.spawn(at=100)
    arena.tower(100)
    dose(arena, "halt", ticks=20)
    arena.run(1)
    assert max(arena.world.enemies.status_until[0, 2] - arena.world.tick, 0) == ticks


def test_an_immunity_must_name_a_status():
    with pytest.raises(ValueError, match="no status 'mould'"):
        arena_with(immune=("mould",))


@pytest.mark.parametrize("gear", [{"merged": (MergedSpec(20),)}, {"attack": AttackSpec(1, 50, damage=5)}])
def test_what_only_a_plain_enemy_can_do_is_refused(gear):
    with pytest.raises(ValueError, match="'post' can neither merge nor damage a tower"):
        arena_with(**gear)


@pytest.mark.parametrize("effect", [{"burn": 1}, {"burst": BurstSpec(1, 50)}])
def test_what_only_a_link_can_give_is_refused(effect):
    with pytest.raises(ValueError, match="give 'ember' a grade"):
        GearedSpec({}, {"ember": GradedStatusSpec(seconds=1, **effect)})
