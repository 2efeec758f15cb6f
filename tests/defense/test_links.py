"""Links: their price, limits and damage, and how they break."""

import math
from itertools import combinations

import pytest

from stormgate.modes.defense import events, formulas
from stormgate.modes.defense.commands import (
    CreateLink,
    MoveConduit,
    Overload,
    RemoveLink,
    SellConduit,
    UpgradeConduit,
)
from stormgate.modes.defense.links import all_links, preview_link
from tests.defense.scenario import SECOND, STILL, Scene


def built(junctions, **pack):
    scene = Scene(**pack).past_milestones().skip_to(4).fund(energy=10_000, charge=100)
    return scene, *(scene.place(junction) for junction in junctions)


def gap(scene, one, other):
    return math.dist(scene.board.junctions[one].point, scene.board.junctions[other].point)


def crossing_hits(scene):
    """What a Spawn takes from crossings as it walks the whole of the first line."""
    scene.stage(4).spawn(hp=1_000_000)
    scene.until(events.EnemyReachedGate)
    return scene.hits("link-crossing")


def test_a_link_costs_15_and_2_more_for_each_one_standing_and_gives_5_back():
    scene, *conduits = built(range(4))
    assert [scene.do(CreateLink(*conduits[start : start + 2])) for start in range(3)] == [15, 17, 19]
    assert scene.charge == 100 - 51 + 15


def test_the_5_back_cannot_help_to_pay_for_the_link():
    scene, first, second = built((0, 1))
    assert scene.fund(charge=14).refusal(CreateLink(first, second)) == "needs_charge"


def test_removing_a_link_is_free_and_lowers_the_price_again():
    scene, first, second = built((0, 1))
    scene.do(RemoveLink(scene.link(first, second)))
    assert (scene.charge, all_links(scene.battle)) == (90, {})
    assert scene.do(CreateLink(second, first)) == 15


def test_a_link_reaches_160_pixels():
    scene, *conduits = built(range(24))
    for one, other in combinations(range(24), 2):
        reason = scene.refusal(CreateLink(conduits[one], conduits[other]))
        assert reason == (None if gap(scene, one, other) <= 160 else "link_too_long")


def test_a_conduit_holds_3_links_whichever_end_it_is():
    scene, hub, *others = built((3, 1, 2, 4, 5))
    for other in others[:3]:
        scene.link(hub, other)
    assert scene.refusal(CreateLink(hub, others[3])) == "conduit_link_limit"
    assert scene.refusal(CreateLink(others[3], hub)) == "conduit_link_limit"


def test_at_most_10_links_stand():
    scene, *conduits = built(range(16))
    for start in (*range(7), 8, 9, 10):
        scene.fund(charge=100).link(*conduits[start : start + 2])
    assert scene.fund(charge=100).refusal(CreateLink(*conduits[12:14])) == "link_limit"


@pytest.mark.parametrize(("shots", "length", "damage"), [(30, 80, 60), (30, 160, 90), (45, 40, 67.5)])
def test_a_crossing_deals_twice_both_shots_times_a_half_plus_length_over_160(shots, length, damage):
    assert formulas.crossing_damage(Scene().battle.spec.arsenal.link, shots, length) == damage


def test_an_enemy_that_crosses_takes_the_one_hit_that_the_preview_showed():
    scene, first, second = built((2, 3))
    preview = preview_link(scene.battle, first, second)
    scene.link(first, second)
    assert preview.crossing_lines == [0]
    assert crossing_hits(scene) == [preview.crossing_damage]
    assert preview.crossing_damage == pytest.approx(2 * 30 * (0.5 + gap(scene, 2, 3) / 160))


def test_a_links_damage_follows_its_conduits_upgrades_and_moves():
    scene, first, second = built((2, 3))
    scene.link(first, second)
    for _ in range(10):
        scene.do(UpgradeConduit(second, "damage"))
    scene.do(MoveConduit(first, 4))
    assert crossing_hits(scene) == pytest.approx([2 * (15 + 30) * (0.5 + gap(scene, 3, 4) / 160)])


def test_an_enemy_in_the_arc_takes_10_damage_a_second():
    scene, first, second = built((2, 3), **STILL)
    scene.link(first, second)
    crossing = scene.world.coverage.crossings.place[0] / 1024
    scene.stage(4).spawn(at=crossing + 1, hp=1000)
    scene.spawn(at=crossing + 60, hp=1000)
    scene.run(3 * SECOND)
    assert sum(scene.hits("link-arc")) == pytest.approx(30)
    assert scene.match.damage_by_source()["link"] == 30


def test_a_ring_of_links_deals_no_more_than_its_links_do_apart():
    scene, *conduits = built((2, 3, 4))
    apart = []
    for ends in combinations(conduits, 2):
        preview = preview_link(scene.battle, *ends)
        apart += [preview.crossing_damage] * preview.crossing_lines.count(0)
        scene.link(*ends)
    assert len(apart) >= 2
    assert sorted(crossing_hits(scene)) == sorted(apart)


def test_a_sale_breaks_the_conduits_links_and_no_others():
    scene, first, second, third, fourth = built(range(4))
    doomed = [scene.link(first, second), scene.link(third, second)]
    kept = scene.link(third, fourth)
    scene.do(SellConduit(second))
    assert [(event.link, event.cause) for event in scene.of(events.LinkBroken)] == [
        (link, "sold") for link in doomed
    ]
    assert all_links(scene.battle) == {kept: (third, fourth)}


def test_a_move_breaks_only_the_links_that_it_stretches_too_far():
    scene, left, mover, right = built((2, 3, 4))
    stretched, kept = scene.link(left, mover), scene.link(mover, right)
    site = next(site for site in (5, 6, 7) if gap(scene, 4, site) <= 160 < gap(scene, 2, site))
    scene.do(MoveConduit(mover, site))
    assert [(event.link, event.cause) for event in scene.of(events.LinkBroken)] == [(stretched, "stretched")]
    assert list(all_links(scene.battle)) == [kept]


def test_an_overload_boosts_a_crossing_as_it_boosts_the_shots_behind_it():
    scene, first, second = built((0, 1))
    scene.link(first, second)
    scene.stage(6).spawn(hp=1_000_000)
    scene.spawn(at=540, hp=1)
    scene.do(Overload())
    scene.run(5 * SECOND)
    assert scene.hits("link-crossing") == pytest.approx([2 * 45 * (0.5 + gap(scene, 0, 1) / 160)])
