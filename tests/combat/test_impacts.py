"""What a shot does where it lands, and who is credited with a kill."""

import pytest

from stormgate.combat.specs import ImpactSpec, StatusSpec
from tests.combat.arena import ROAD, Arena, enemy

SLOW = {"slow": StatusSpec(seconds=5, speed=0.5, max_stacks=3)}


def volley(impact, *places, hp=1000, **tower):
    """One shot of 100 at the enemy at 300, which is the first of those returned."""
    arena = Arena(statuses=SLOW, impacts={"impact": impact})
    foes = [arena.spawn(at=300, hp=hp), *(arena.spawn(at=place) for place in places)]

    arena.tower(300, 0, range=0.5, damage=100, impacts=1, **tower)
    arena.run(1)
    return arena, foes


def lost(arena, foes):
    return [1000 - arena.hp(foe) for foe in foes]


def test_a_splash_hurts_all_others_within_its_radius_and_its_target_no_more():
    arena, foes = volley(ImpactSpec(share=0.3, radius=30), 269, 271, 310, 329, 331)
    assert lost(arena, foes) == [100, 0, 30, 30, 30, 0]


@pytest.mark.parametrize(
    ("places", "damage"), [((360, 290, 320, 250), [0, 20, 20, 0]), ((310, 381), [20, 0]), ((), [])]
)
def test_a_chain_hurts_the_nearest_few_within_its_radius(places, damage):
    arena, foes = volley(ImpactSpec(share=0.2, radius=80, most=2), *places)
    assert lost(arena, foes) == [100, *damage]


def test_a_spread_hit_spreads_no_further():
    arena, foes = volley(ImpactSpec(share=1, radius=15), *range(310, 400, 10))
    arena.run(20)
    assert lost(arena, foes) == [100, 100, *[0] * 8]


def test_an_impact_reaches_across_to_another_route():
    arena = Arena((ROAD, [(0, 20), (600, 20)]), impacts={"splash": ImpactSpec(share=0.5, radius=30)})
    foes = arena.spawn(at=300), arena.spawn(at=300, route=1)
    arena.tower(300, -30, range=35, impacts=1)
    arena.run(1)
    assert lost(arena, foes) == [10, 5]


@pytest.mark.parametrize(("tower_x", "damage"), [(200, [100, 0, 40]), (400, [100, 40, 0])])
def test_a_piercing_shot_goes_on_only_the_way_it_flew(tower_x, damage):
    arena = Arena(impacts={"pierce": ImpactSpec(share=0.4, radius=70, most=1, onward=True)})
    target = arena.spawn(at=300)
    arena.tower(tower_x, 0, range=101, damage=100, shot_speed=300, impacts=1)
    arena.run(1)
    behind, ahead = arena.spawn(at=290), arena.spawn(at=340)
    arena.run(20)
    assert lost(arena, [target, behind, ahead]) == damage


def test_a_shot_that_kills_its_target_still_spreads():
    arena, (target, other) = volley(ImpactSpec(share=0.3, radius=30), 310, hp=1)
    assert (arena.killed(), arena.hp(other)) == ([target], 970)


def test_a_chain_passes_over_the_dead_and_the_arriving():
    arena = Arena(impacts={"chain": ImpactSpec(share=0.2, radius=80, most=1)}, late=enemy(arrival_seconds=1))
    target, _, late, far = (
        arena.spawn(at=300),
        arena.spawn(at=310, hp=1),
        arena.spawn("late", at=305),
        arena.spawn(at=350),
    )
    arena.tower(300, 0, range=1, impacts=1)
    arena.tower(310, 0, range=1)
    arena.run(1)
    assert lost(arena, [target, late, far]) == [10, 0, 2]


@pytest.mark.parametrize(("carries", "factors"), [(False, [0.5, 1]), (True, [0.5, 0.5])])
def test_a_spread_hit_gives_the_shots_status_only_if_it_carries_it(carries, factors):
    arena, _ = volley(ImpactSpec(share=0.3, radius=30, carries_status=carries), 310, status="slow")
    assert arena.world.enemies.speed_factor.tolist() == factors


def test_an_impacts_own_status_goes_to_the_target_beside_the_shots():
    arena, foes = volley(ImpactSpec(status="slow"), 310, status="slow")
    assert (arena.world.enemies.speed_factor.tolist(), lost(arena, foes)) == ([0.25, 1], [100, 0])


def test_each_shot_of_a_tick_has_only_its_own_towers_impacts_and_is_credited_to_it():
    impacts = {"small": ImpactSpec(share=0.1, radius=30), "large": ImpactSpec(share=0.5, radius=30)}
    arena, towers, others = Arena(impacts=impacts), [], []
    for x, names in ((100, []), (200, ["large"]), (300, ["small", "large"])):
        arena.spawn(at=x)
        others.append(arena.spawn(at=x + 10))
        towers.append(arena.tower(x, 0, range=1, impacts=arena.world.impact_bits(names)))
    (report,) = arena.run(1)
    assert lost(arena, others) == [0, 5, 6]
    assert {hits.cause: hits.source.tolist() for hits in report.hits} == {
        "shot": towers,
        "small": towers[2:],
        "large": towers[1:],
    }


def test_hits_that_land_together_share_the_health_that_was_left_and_one_gets_the_kill():
    arena = Arena()
    arena.spawn(at=300, hp=20)
    _, last = arena.tower(300, damage=30), arena.tower(300, -30, damage=10)
    (hits,) = arena.run(1)[0].hits
    assert (hits.taken.tolist(), hits.killers) == ([15, 5], [last])


def test_a_shot_at_an_enemy_that_a_link_has_just_killed_earns_nothing():
    arena = Arena()
    arena.spawn(at=300, hp=1)
    arena.fence(300)
    arena.tower(300)
    credit = {hits.cause: (hits.taken.tolist(), len(hits.killers)) for hits in arena.run(1)[0].hits}
    assert credit == {"link-arc": ([1], 1), "shot": ([0], 0)}


def test_every_kill_of_a_crowded_splash_is_credited_once():
    arena = Arena(impacts={"splash": ImpactSpec(share=1, radius=100)})
    foes = [arena.spawn(at=290 + place, hp=10 + 7 * place) for place in range(20)]
    for x in (280, 300, 320):
        arena.tower(x, impacts=1)
    batches = [hits for report in arena.run(200) for hits in report.hits]
    assert sorted(arena.killed()) == foes
    assert sum(len(hits.killers) for hits in batches) == 20
    assert sum(hits.taken.sum() for hits in batches) == pytest.approx(sum(range(10, 150, 7)))
