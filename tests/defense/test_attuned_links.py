"""A Link between two elemental Conduits does more to what crosses it."""

import pytest

from stormgate.content.errors import ContentError
from stormgate.modes.defense import events, links
from stormgate.modes.defense.commands import Attune, BuyElement, Undo, Zap
from tests.defense.crossing import HP, Crossing
from tests.defense.scenario import SECOND, UNLOCKED, Scene

PAIRS = {
    ("fire", "fire"): "inferno",
    ("fire", "air"): "wildfire",
    ("fire", "earth"): "magma",
    ("fire", "void"): "eclipse",
    ("air", "air"): "gale",
    ("air", "earth"): "sandstorm",
    ("air", "void"): "thunderhead",
    ("earth", "earth"): "rampart",
    ("earth", "void"): "gravity",
    ("void", "void"): "rift",
}


@pytest.mark.parametrize("pair", PAIRS)
def test_each_pair_has_its_link_either_way_round_and_the_preview_names_it(pair):
    scene = Crossing(*reversed(pair))
    assert [event.effect for event in scene.of(events.LinkAttuned)] == [PAIRS[pair]]
    assert links.preview_link(scene.battle, *reversed(scene.ends)).attunement == PAIRS[pair]
    enemy = scene.enemy()
    trigger = scene.cross()
    assert (trigger.effect, [*trigger.link], [*trigger.enemy]) == (PAIRS[pair], [scene.link_id], [enemy])


@pytest.mark.parametrize("other", [None, "hammer"])
def test_a_link_to_a_plain_conduit_or_a_hammer_is_plain(other):
    scene = Crossing("fire", other)
    scene.enemy()
    scene.run(2 * SECOND)
    assert scene.hits("link-crossing")
    assert not scene.of(events.LinkAttuned) + scene.of(events.LinksTriggered)


def test_a_link_follows_its_conduits_elements_and_undo():
    scene = Scene(**UNLOCKED).fund(energy=500, charge=100)
    one, other = scene.attuned(2, "fire"), scene.place(3)
    scene.link(one, other)
    scene.fund(charge=100).do(BuyElement("air"))
    for command in (Attune(other, "fire"), Attune(one, "air"), Undo(), Undo()):
        scene.do(command)
    assert [event.effect for event in scene.of(events.LinkAttuned)] == ["inferno", "wildfire", "inferno"]
    assert scene.world.links.effect.tolist() == [-1]


def test_inferno_burns_for_3_seconds_to_the_links_credit():
    scene = Crossing("fire", "fire")
    enemy = scene.enemy()
    scene.cross()
    scene.run(5 * SECOND)
    assert sum(scene.hits("burning")) == pytest.approx(3 * 0.4 * scene.hit)
    assert scene.state.records[scene.link_id].damage == pytest.approx(HP - scene.hp(enemy))
    assert scene.match.damage_by_source()["link"] == round(HP - scene.hp(enemy))
    assert len(scene.world.doses) == 0


def test_gale_pushes_back_30_pixels_once_so_that_an_enemy_crosses_twice():
    scene = Crossing("air", "air")
    enemy = scene.enemy()
    scene.cross()
    start, places = scene.place_of(enemy), []
    for _ in range(3 * SECOND):
        scene.run(1)
        places.append(scene.place_of(enemy))
    assert min(places) == pytest.approx(start - 30)
    assert places[-1] > 30
    assert len(scene.hits("link-crossing")) == 2


def test_no_push_goes_back_past_the_entry():
    scene = Crossing("air", "air", links={"gale": {"push": 5000}})
    enemy = scene.enemy()
    scene.cross()
    progress = [scene.run(1) or scene.progress(enemy) for _ in range(2 * SECOND)]
    assert min(progress) == 0 < progress[-1]


def test_rampart_holds_for_a_second():
    scene = Crossing("earth", "earth")
    enemy = scene.enemy()
    scene.cross()
    held_at = scene.place_of(enemy)
    scene.run(SECOND)
    assert scene.place_of(enemy) == held_at
    scene.run(1)
    assert scene.place_of(enemy) == held_at + 1


@pytest.mark.parametrize(("kind", "share"), [("spawn", 0.08), ("stone", 0.08), ("titan", 0.03)])
def test_rift_tears_a_share_of_full_health(kind, share):
    scene = Crossing("void", "void")
    scene.wound(scene.enemy(kind=kind), HP / 10)
    scene.cross()
    assert scene.hits("rift") == pytest.approx([share * HP])


def test_wildfire_jumps_to_the_two_nearest_that_are_not_alight_and_no_further():
    scene = Crossing("fire", "air")
    crowd = [scene.enemy(at) for at in (-2, 10, 20, 30, 40, 200)]
    scene.cross()
    assert [scene.has(enemy, "smouldering") for enemy in crowd] == [True] * 3 + [False] * 3
    assert len(scene.of(events.LinkSpread)[0].x) == 2
    crowd.append(scene.enemy(-2))
    scene.cross()
    assert [scene.has(enemy, "smouldering") for enemy in crowd] == [True] * 5 + [False, True]
    scene.run(4 * SECOND)
    assert max(scene.hits("smouldering")) == pytest.approx(0.15 * scene.hit / 5)


def test_magma_leaves_one_pool_that_slows_and_burns_whoever_is_in_it_until_it_cools():
    scene = Crossing("fire", "earth")
    first, follower, far = scene.enemy(-2), scene.enemy(-15), scene.enemy(-140)
    scene.cross()
    scene.run(10)
    before = scene.place_of(follower), scene.place_of(far)
    scene.run(4)
    assert (scene.place_of(follower) - before[0], scene.place_of(far) - before[1]) == pytest.approx((3, 4))
    assert set(scene.victims("molten")) == {first, follower}
    scene.cross()
    assert len(scene.world.pools) == 1
    scene.wound(far, HP)
    scene.run(5 * SECOND)
    assert len(scene.world.pools) == 0
    assert not scene.has(first, "molten")


@pytest.mark.parametrize(("seconds", "bursts"), [(3.9, True), (4.1, False)])
def test_an_eclipsed_enemy_bursts_if_it_dies_within_4_seconds(seconds, bursts):
    scene = Crossing("fire", "void")
    doomed, near, _ = scene.enemy(-1), scene.enemy(20), scene.enemy(120)
    scene.cross()
    scene.run(round(seconds * SECOND))
    scene.wound(doomed, HP)
    assert (scene.victims("eclipsed"), scene.hits("eclipsed")) == (
        ([near], [scene.hit]) if bursts else ([], [])
    )
    assert len(scene.of(events.EnemyBurst)) == bursts


def test_bursts_set_each_other_off_once_each_and_only_the_zapped_pays_for_a_zap():
    scene = Crossing("fire", "void")
    crowd = [scene.enemy(-1 - 3 * place, hp=int(scene.hit) + 10) for place in range(8)]
    scene.run(SECOND)
    scene.fund(charge=50).do(Zap(crowd[0]))
    assert len(scene.of(events.EnemyBurst)) == len(scene.of(events.EnemyKilled)) == 8
    assert [event.enemy for event in scene.of(events.EnemyKilledByZap)] == crowd[:1]


def test_sandstorm_slows_40_percent_and_stops_blinks_for_5_seconds():
    scene = Crossing("air", "earth")
    wraith = scene.enemy(kind="wraith")
    scene.cross()
    start = scene.place_of(wraith)
    scene.run(5 * SECOND)
    assert scene.place_of(wraith) - start == pytest.approx(5 * 80 * 0.6, abs=0.1)
    assert not scene.of(events.EnemyBlinked)
    scene.run(1)
    assert scene.of(events.EnemyBlinked)


def test_thunderhead_arcs_to_three_more():
    scene = Crossing("air", "void")
    crowd = [scene.enemy(at) for at in (-2, 10, 20, 30, 40)]
    scene.cross()
    assert scene.victims("thunderhead") == crowd[1:4]
    assert scene.hits("thunderhead") == pytest.approx([0.35 * scene.hit] * 3)


def test_gravity_drags_those_within_60_pixels_onto_the_link_once():
    scene = Crossing("earth", "void")
    first, behind, ahead, far = (scene.enemy(at) for at in (-1, -55, 50, -90))
    scene.cross()
    scene.run(8)
    assert [scene.place_of(enemy) for enemy in (behind, ahead)] == pytest.approx([1, 1], abs=1.1)
    assert scene.place_of(far) < -75
    scene.cross()
    places = [scene.place_of(enemy) for enemy in (behind, ahead)]
    scene.run(8)
    assert [scene.place_of(enemy) for enemy in (behind, ahead)] == pytest.approx([at + 8 for at in places])
    assert sorted(scene.victims("link-crossing")) == [first, behind, ahead, far]


def test_no_drag_reaches_another_line():
    scene = Crossing("earth", "void", links={"gravity": {"pull": 5000}})
    elsewhere = scene.spawn(at=10, line=1)
    scene.enemy(-1)
    scene.cross()
    scene.run(2)
    assert scene.progress(elsewhere) > 10


def test_a_wraith_that_is_dragged_back_does_not_blink_past_the_link():
    blink = {"blink": {"every_seconds": 0.1}, "arrival_seconds": 0}
    scene = Crossing("earth", "void", enemies={"wraith": blink})
    wraith = scene.enemy(40, "wraith")
    scene.enemy(-0.5)
    scene.cross()
    scene.run(SECOND // 2)
    assert wraith in scene.victims("link-crossing")


def test_a_wraith_that_a_burn_kills_dies_where_it_is():
    scene = Crossing("fire", "fire")
    wraith = scene.enemy(-1, "wraith", hp=int(scene.hit) + 1)
    scene.cross()
    scene.world.enemies.blinks_at[0] = scene.world.doses.pulses_at[0]
    assert scene.until(events.EnemyKilled).enemy == wraith
    assert not scene.of(events.EnemyBlinked)


def test_a_pack_can_give_a_pair_a_link_of_its_own():
    scene = Scene(
        **UNLOCKED,
        combat={"links": {"hail": {"status": "chilled"}}},
        arsenal={"attunements": {"hail": ["air", "air"]}},
    ).fund(energy=500, charge=100)
    scene.link(scene.attuned(2, "air"), scene.attuned(3, "air"))
    assert scene.of(events.LinkAttuned)[0].effect == "hail"


def test_the_limit_on_a_links_radius_is_none_on_an_impacts():
    assert Scene(combat={"impacts": {"splash": {"radius": 9999}}}).world.spec.impacts["splash"].radius == 9999
    with pytest.raises(ContentError, match="above the limit of 5,000"):
        Scene(combat={"links": {"magma": {"pool": {"radius": 9999}}}})


def test_a_push_that_could_hold_a_wave_for_ever_is_refused():
    with pytest.raises(ContentError, match="a push or a pull needs `once: true`"):
        Scene(combat={"links": {"gale": {"once": False}}})
