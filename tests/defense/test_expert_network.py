"""That the expert uses attuned Links, Circuits and Hammers where they pay, and answers Stones."""

import pytest

from stormgate.combat.units import steps
from stormgate.modes.defense import circuits, commands, links
from stormgate.modes.defense.balance.ablation import uses
from stormgate.modes.defense.bots import BOTS
from stormgate.modes.defense.bots.expert import EXPERT_PAUSE
from stormgate.modes.defense.geometry import distance_to
from tests.defense.scenario import UNLOCKED, Scene

FEW = {
    "conduit": {"limit": 7},
    "link": {"limit": 4, "crossing": {"factor": 0.5}},
    "upgrades": {stat: {"levels": 0} for stat in ("damage", "range", "speed")},
}
NO_CIRCUITS = {"circuit": {"rate": 1, "erupts": False}}
WEAK_HAMMERS = {"hammer": {"every_seconds": 600}}


def in_a_break(arsenal, **files):
    files |= {"map": {"lines": {"wake_on_waves": [1, 9, 9]}}, "currencies": {"charge": {"cap": 900}}}
    scene = Scene(**UNLOCKED, arsenal=FEW | arsenal, **files)
    scene.skip_to(6)
    scene.run(-scene.match.tick % EXPERT_PAUSE)
    return scene.fund(energy=5000, charge=900)


def settle(scene):
    """With the clock stopped. A bot that went round in circles would never be done."""
    for _ in range(120):
        if (command := next(BOTS["expert"](scene.match), None)) is None:
            return scene
        scene.do(command)
    pytest.fail(f"it is still at it: {scene.match.log[-6:]}")


def strike(scene):
    scene.run(-scene.match.tick % EXPERT_PAUSE)
    return list(BOTS["expert"](scene.match))


@pytest.mark.parametrize(
    ("name", "stronger"),
    [
        ("magma", {"statuses": {"molten": {"burn": 20}}}),
        ("rift", {"links": {"rift": {"tear": 1}}}),
        ("rampart", {"links": {"rampart": {"status_seconds": 600}}}),
    ],
)
def test_it_changes_both_ends_of_a_link_for_an_attunement_that_pays(name, stronger):
    assert name in uses(settle(in_a_break(WEAK_HAMMERS, combat=stronger)).battle)


def test_it_makes_none_of_those_when_they_do_nothing():
    useless = {"statuses": {"molten": {"burn": 0, "speed": 1}}}
    useless["links"] = {
        "rift": {"tear": 0, "tear_by_kind": {"titan": 0}},
        "rampart": {"status_seconds": 0.01},
    }
    assert not uses(settle(in_a_break(WEAK_HAMMERS, combat=useless)).battle).keys() & {
        "magma",
        "rift",
        "rampart",
    }


@pytest.mark.parametrize(("circuit", "closes"), [({"circuit": {"rate": 10}}, True), (NO_CIRCUITS, False)])
def test_it_closes_a_circuit_when_that_pays(circuit, closes):
    assert bool(circuits.all_circuits(settle(in_a_break(WEAK_HAMMERS | circuit)).battle)) == closes


def test_it_builds_hammers_by_its_links_and_none_that_would_not_pay():
    battle = settle(
        in_a_break({"hammer": {"every_seconds": 1.5}, "link": {"limit": 3, "crossing": {"factor": 4}}})
    ).battle
    hammers = [battle.point_of(conduit) for conduit in battle.state.conduits.values() if conduit.hammer]
    wires = [links.link_ends(battle, *ends) for ends in links.all_links(battle).values()]
    assert hammers
    for hammer in hammers:
        assert min(distance_to(wire, hammer) for wire in wires) <= battle.spec.arsenal.hammer.range
    assert uses(settle(in_a_break(WEAK_HAMMERS)).battle)["hammer"] == 0


def test_with_nothing_left_to_buy_it_swaps_a_useless_hammer_for_a_conduit():
    scene = in_a_break(WEAK_HAMMERS | {"link": {"limit": 0}})
    scene.hammer(0)
    settle(scene)
    assert [conduit.hammer for conduit in scene.state.conduits.values()] == [False] * 7


def test_spare_charge_goes_to_a_stone_before_an_easy_kill():
    scene = settle(in_a_break({"conduit": {"limit": 0}}))
    scene.stage(6)
    scene.fund(charge=90).spawn("spawn", at=60, hp=1)
    stone = scene.spawn("stone", at=20)
    assert strike(scene) == [commands.Zap(stone)]


@pytest.mark.parametrize("erupts", [True, False])
def test_it_overloads_a_crowd_far_from_the_gate_only_on_a_circuit(erupts):
    rules = {"conduit": {"limit": 3, "damage": 0}, "link": {"limit": 3}, "circuit": {"erupts": erupts}}
    scene = in_a_break(rules, combat={"enemies": {"spawn": {"speed": 0.001}}})
    first, second, third = map(scene.place, range(3))
    for ends in ((first, second), (second, third), (first, third)):
        scene.link(*ends)
    scene.do(commands.ChooseAdvanced("splash"))
    for element in scene.battle.spec.arsenal.elements:
        scene.do(commands.BuyElement(element))
    scene.stage(6)
    crossing = scene.world.coverage.crossings.place[0] - scene.world.routes.start[0]
    for _ in range(6):
        scene.spawn("spawn", at=crossing / steps(1), hp=5000)
    scene.fund(charge=200)
    assert (strike(scene) == [commands.Overload()]) == erupts
