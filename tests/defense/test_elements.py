"""Fire, Air, Earth and Void."""

import math

import pytest

from stormgate.modes.defense import events
from stormgate.modes.defense.commands import Attune, BuyElement, SetPriority, UpgradeMany, Zap
from stormgate.modes.defense.stats import conduit_stats
from tests.defense.scenario import SECOND, STILL, UNLOCKED, Scene


def rich(**pack):
    return Scene(**UNLOCKED, **pack).past_milestones().fund(energy=5000, charge=100)


def elements(scene):
    return [conduit.element for conduit in scene.state.conduits.values()]


def shot_at(scene):
    return [int(enemy) for hits in scene.of(events.EnemiesHit) for enemy in hits.enemy]


@pytest.mark.parametrize(("element", "price"), [("fire", 25), ("air", 25), ("earth", 25), ("void", 40)])
def test_an_element_is_bought_once_a_run_and_changes_no_conduit_by_itself(element, price):
    scene = rich()
    conduit = scene.place(0)
    assert scene.refusal(Attune(conduit, element)) == "element_not_bought"
    scene.do(BuyElement(element))
    assert scene.charge == 100 - price
    assert scene.refusal(BuyElement(element)) == "element_owned"
    assert (elements(scene), scene.stats(conduit)) == ([None], [15, 80, 1])


@pytest.mark.parametrize(
    ("element", "stats"),
    [("fire", [22.5, 64, 1]), ("air", [12.75, 112, 1]), ("earth", [15, 80, 1]), ("void", [15, 80, 1])],
)
def test_an_element_changes_only_the_conduit_that_is_given_it(element, stats):
    scene = rich()
    conduit, other = scene.attuned(0, element), scene.place(1)
    assert (scene.stats(conduit), scene.stats(other)) == (stats, [15, 80, 1])


def test_an_element_multiplies_the_upgraded_stats_and_the_shot_deals_what_the_tooltip_says():
    scene = rich(**STILL)
    conduit = scene.attuned(3, "fire")
    scene.do(UpgradeMany("damage"))
    scene.do(UpgradeMany("range"))
    scene.stage().spawn(at=scene.beside(3), hp=1000)
    scene.until(events.EnemiesHit)
    assert scene.hits("shot") == [45]
    assert conduit_stats(scene.battle, scene.state.conduits[conduit])[:2] == (45, 115.2)


def test_between_waves_an_element_is_changed_or_taken_off_for_nothing():
    scene = rich()
    conduit = scene.attuned(0, "fire")
    scene.do(BuyElement("air"))
    before = dict(scene.state.balances)
    scene.do(Attune(conduit, "air"))
    assert scene.stats(conduit) == [12.75, 112, 1]
    scene.do(Attune(conduit, None))
    assert (scene.stats(conduit), scene.state.balances) == ([15, 80, 1], before)


def test_in_a_wave_only_a_plain_conduit_takes_an_element():
    scene = rich()
    fiery, _ = scene.attuned(0, "fire"), scene.place(1)
    scene.stage().do(BuyElement("air"))
    assert scene.refusal(Attune(fiery, "air")) == scene.refusal(Attune(fiery, None)) == "change_between_waves"
    scene.do(Attune(None, "air"))
    assert elements(scene) == ["fire", "air"]


def test_attuning_all_announces_only_those_that_change():
    scene = rich()
    _, *plain = scene.attuned(0, "fire"), scene.place(1), scene.place(2)
    scene.forget().do(Attune(None, "fire"))
    assert [event.conduit for event in scene.of(events.ConduitAttuned)] == plain
    assert scene.refusal(Attune(None, "fire")) == "already_attuned"


@pytest.mark.parametrize(
    ("one", "other", "shots"),
    [("air", "air", 4 * 12.75), ("air", "earth", 2 * 12.75 + 15), ("fire", "fire", 45)],
)
def test_air_counts_double_in_a_link(one, other, shots):
    scene = rich()
    scene.link(scene.attuned(2, one), scene.attuned(3, other))
    scene.stage().spawn(at=scene.beside(2) - 20, hp=10_000)
    scene.run(6 * SECOND)
    length = math.dist(scene.board.junctions[2].point, scene.board.junctions[3].point)
    assert scene.hits("link-crossing")[0] == pytest.approx(2 * shots * (0.5 + length / 160))


def struck_once(element, kind="titan", **pack):
    """An enemy on the tick of its one hit. The Conduit then falls silent."""
    scene = rich(arsenal={"conduit": {"rate": 0.001}}, **pack)
    scene.attuned(3, element)
    enemy = scene.stage().spawn(kind, at=scene.beside(3), hp=10_000)
    scene.until(events.EnemiesHit)
    return scene, enemy


def test_earth_slows_by_30_percent_for_2_seconds():
    scene, titan = struck_once("earth")
    walked = []
    for _ in range(3):
        before = scene.progress(titan)
        scene.run(SECOND)
        walked.append(scene.progress(titan) - before)
    assert walked == pytest.approx([14, 14, 20], abs=0.02)


@pytest.mark.parametrize(("wait", "damage"), [(3 * SECOND, 60), (3 * SECOND + 1, 50)])
def test_voids_mark_adds_20_percent_to_any_damage_for_3_seconds(wait, damage):
    scene, titan = struck_once("void")
    scene.run(wait)
    scene.do(Zap(titan))
    assert (scene.hits("shot"), scene.hits("zap")) == ([15], [damage])


@pytest.mark.parametrize(("kind", "damage"), [("spawn", 4), ("wraith", 4), ("titan", 20)])
def test_a_marked_enemy_costs_the_gate_20_percent_less(kind, damage):
    scene, _ = struck_once("void", kind)
    scene.world.enemies.progress[0] = scene.world.routes.length[0]
    assert scene.until(events.GateDamaged).damage == damage


@pytest.mark.parametrize(("element", "order"), [("earth", [0, 1]), ("void", [0, 1]), ("fire", [0, 0])])
@pytest.mark.parametrize("priority", ["first", "strongest"])
def test_earth_and_void_prefer_an_enemy_without_their_effect(element, order, priority):
    scene = rich(**STILL)
    scene.do(SetPriority(scene.attuned(3, element), priority))
    scene.stage()
    foes = [scene.spawn(at=scene.beside(3) - 5 * place, hp=1000 - 100 * place) for place in range(2)]
    scene.run(2 * SECOND)
    assert shot_at(scene) == [foes[place] for place in order]


def test_once_all_bear_the_effect_the_priority_decides_again():
    scene = rich(**STILL)
    scene.attuned(3, "void")
    scene.stage()
    first, second = (scene.spawn(at=scene.beside(3) - back, hp=1000) for back in (0, 5))
    scene.run(3 * SECOND)
    assert shot_at(scene) == [first, second, first]
