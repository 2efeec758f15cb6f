"""The Hammer Conduit, and the stun that it gives."""

from itertools import pairwise

import pytest

from stormgate.combat.units import ticks
from stormgate.content.library import Library
from stormgate.modes.defense import events
from stormgate.modes.defense.commands import (
    Attune,
    BuyElement,
    CallWave,
    ChooseAdvanced,
    PlaceHammer,
    SellConduit,
    SetPriority,
    Undo,
    UpgradeMany,
)
from stormgate.modes.defense.formulas import conduit_stat
from stormgate.modes.defense.specs import DefenseSpec
from tests.defense.crossing import Crossing
from tests.defense.scenario import SECOND, STILL, STURDY, UNLOCKED, Scene


def rich(**pack):
    return Scene(**UNLOCKED, **pack).past_milestones().fund(energy=100_000, charge=100)


def test_it_can_be_built_after_wave_4_for_15_more_than_a_conduit():
    scene = Scene().fund(energy=100).skip_to(4)
    assert scene.refusal(PlaceHammer(3)) == "hammer_locked"
    assert scene.skip().do(PlaceHammer(3)) == 40
    assert scene.of(events.ConduitPlaced)[0].hammer
    assert (scene.refusal(PlaceHammer(3)), scene.match.check(PlaceHammer(4)).price.amount) == (
        "junction_taken",
        45,
    )


def test_a_sold_hammer_comes_back_as_a_hammer():
    scene = rich()
    hammer = scene.hammer(3)
    before = scene.remember()
    scene.do(SellConduit(hammer))
    scene.do(Undo())
    assert scene.changed_since(before) == []


def test_it_pounds_every_3_seconds_for_1_damage_to_all_within_70_pixels_and_fires_no_shot():
    scene = rich(**STILL)
    scene.hammer(3)
    scene.stage()
    crowd = [scene.spawn(at=scene.beside(3) + at, hp=100) for at in (-20, 0, 20, 120)]
    scene.run(7 * SECOND)
    first, *later = scene.ticks_of(events.HammerPounded)
    assert [tick - first for tick in later] == pytest.approx([90, 180], abs=1)
    assert [scene.hp(enemy) for enemy in crowd] == [97, 97, 97, 100]
    assert {(event.hits, event.radius) for event in scene.of(events.HammerPounded)} == {(3, 70)}
    assert not scene.of(events.ConduitsFired)


def test_it_waits_for_an_enemy_and_then_stuns_for_half_a_second():
    scene = rich()
    scene.hammer(3)
    enemy = scene.stage().spawn(hp=1000)
    scene.until(events.HammerPounded)
    stopped_at = scene.progress(enemy)
    scene.run(SECOND // 2)
    assert scene.progress(enemy) == stopped_at
    scene.run(1)
    assert scene.progress(enemy) > stopped_at


def test_a_pound_repeats_the_crossing_hit_on_those_that_stand_in_a_link():
    scene = Crossing("hammer", None)
    assert scene.hit == Crossing(None, None).hit
    standing, _ = scene.enemy(2), scene.enemy(-30)
    assert scene.until(events.HammerPounded).hits == 2
    assert (scene.victims("link-crossing"), scene.hits("link-crossing")) == ([standing], [scene.hit])


def test_more_hammers_on_the_same_ground_repeat_it_no_more_often():
    scene = Crossing("hammer", "hammer", enemies={"spawn": {"speed": 0.001}})
    scene.enemy(2)
    scene.run(SECOND)
    scene.world.change_tower(scene.hammer(4), range=200)
    scene.run(3 * SECOND)
    assert (len(scene.of(events.HammerPounded)), len(scene.hits("link-crossing"))) == (5, 2)


def test_the_quickest_hammer_stuns_and_repeats_with_every_pound():
    spec = DefenseSpec.load(Library())
    stun, arsenal = spec.combat.statuses["stunned"], spec.arsenal
    rate = (
        conduit_stat(arsenal, "speed", arsenal.upgrades["speed"].levels, hammer=True) * arsenal.circuit.rate
    )
    rest = max(ticks(stun.seconds) + ticks(stun.immunity_seconds), ticks(spec.combat.repeat_rest_seconds))
    assert rest <= int(SECOND / rate)


def test_a_repeated_hit_carries_the_links_effect_but_not_one_that_works_once():
    for element, triggers in (("void", 2), ("earth", 1)):
        scene = Crossing(element, element)
        scene.enemy(-1)
        scene.cross()
        scene.world.change_tower(scene.hammer(4), range=200)
        scene.until(events.HammerPounded)
        assert len(scene.hits("link-crossing")) == 2
        assert len(scene.of(events.LinksTriggered)) == triggers


def test_it_takes_upgrades_but_no_element_priority_or_tier_3():
    scene = rich()
    hammer, plain = scene.hammer(3), scene.place(4)
    scene.do(BuyElement("fire"))
    assert scene.refusal(Attune(hammer, "fire")) == "hammer_no_element"
    assert scene.refusal(SetPriority(hammer, "last")) == "hammer_no_priority"
    for command in (Attune(None, "fire"), SetPriority(None, "last"), ChooseAdvanced("splash")):
        scene.do(command)
    built = [(each.element, each.priority) for each in scene.state.conduits.values()]
    assert built == [(None, "first"), ("fire", "last")]
    assert scene.tower(hammer, "impacts") == 0 < scene.tower(plain, "impacts")
    for stat in ("damage", "range", "speed"):
        scene.do(UpgradeMany(stat))
    assert scene.stats(hammer) == pytest.approx([2, 126, 1.75 / 3])


@pytest.mark.parametrize("kind", ["spawn", "titan", "stone"])
def test_the_most_slow_stun_push_and_pull_possible_still_ends_in_a_leak(kind):
    harmless = {"conduit": {"damage": 0}, "hammer": {"damage": 0}, "link": {"damage_per_second": 0}}
    scene = rich(**STURDY, arsenal=harmless).skip_to(4)
    elements = ("air", "air", "earth", "earth", "void", "air", "earth", "earth")
    ends = [scene.fund(charge=100).attuned(*each) for each in enumerate(elements)]
    for pair in pairwise(ends):
        scene.fund(charge=100).link(*pair)
    hammers = [scene.hammer(junction) for junction in range(8, 24)]
    for command in (ChooseAdvanced("frost"), UpgradeMany("range"), UpgradeMany("speed"), CallWave()):
        scene.fund(charge=100).do(command)
    for hammer in hammers:
        scene.world.change_tower(hammer, range=2000)
    scene.state.arrivals.clear()
    scene.spawn(kind, hp=10**9)
    scene.until(events.EnemyReachedGate, within=240 * SECOND)
    assert {"gale", "sandstorm", "gravity"} <= {event.effect for event in scene.of(events.LinksTriggered)}
    assert len(scene.of(events.HammerPounded)) > 100
