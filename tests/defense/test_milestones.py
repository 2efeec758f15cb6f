"""The eleven milestones: Energy and Charge in each run, Resonance once a profile."""

import pytest

from stormgate.modes.defense import events
from stormgate.modes.defense.commands import BuyElement, Overload, Prestige
from tests.defense.scenario import STILL, UNLOCKED, Scene


def fresh(grants=None):
    return Scene(grants=grants, **STILL, **UNLOCKED).fund(energy=500, charge=60)


def place(scene):
    scene.place(len(scene.state.conduits))


def link(scene):
    start = len(scene.state.conduits)
    scene.link(scene.place(start), scene.place(start + 1))


def buy_an_element(scene):
    scene.do(BuyElement("air" if scene.state.holdings.elements else "fire"))


def overload(scene, hits=5):
    scene.state.overload_ready_at = 0
    for _ in range(hits):
        scene.spawn(at=540, hp=1000)
    scene.fund(charge=50).do(Overload())


def end_a_wave(scene, leaks=0):
    scene.leak(count=leaks)
    scene.stage(scene.state.wave + 1, keep_heard=True)


def survive_an_overflow(scene):
    scene.run(1)
    scene.stage(scene.state.wave + 1, corruption=100, keep_heard=True).run(1)
    scene.stage(scene.state.wave + 1, keep_heard=True)


# The feat, done in a wave; then its Energy, Charge, Resonance and cleansing.
MILESTONES = {
    "first_conduit": (place, (0, 0, 0, 0)),
    "first_blood": (Scene.kill, (5, 0, 0, 0)),
    "wave_clear": (lambda scene: end_a_wave(scene, leaks=2), (25, 0, 0, 0)),
    "perfect_defense": (end_a_wave, (0, 0, 1, 0)),
    "first_link": (link, (0, 5, 0, 0)),
    "first_element": (buy_an_element, (0, 10, 0, 0)),
    "overload": (overload, (0, 0, 0, 5)),
    "wraith_slayer": (lambda scene: scene.kill("wraith"), (25, 10, 0, 0)),
    "titan_falls": (lambda scene: scene.kill("titan"), (0, 0, 5, 0)),
    "overflow_survivor": (survive_an_overflow, (0, 0, 20, 0)),
}


def reached(scene):
    return [event.milestone for event in scene.of(events.MilestoneReached)]


def only_left(name, grants=None):
    scene = fresh(grants).stage().past_milestones()
    scene.state.holdings.milestones.remove(name)
    return scene


def paid(scene):
    changes = [event for event in scene.of(events.CurrencyChanged) if event.cause == "milestone-reached"]
    return [
        sum(event.change for event in changes if event.currency == currency)
        for currency in ("energy", "charge", "resonance")
    ]


@pytest.mark.parametrize("name", MILESTONES)
def test_a_milestone_pays_once_however_often_its_feat_is_done(name):
    (feat, reward), scene = MILESTONES[name], only_left(name)
    feat(scene)
    feat(scene)
    assert scene.of(events.MilestoneReached) == [events.MilestoneReached(name, True, *reward)]
    assert paid(scene) == list(reward[:3])


@pytest.mark.parametrize("name", MILESTONES)
def test_the_next_run_pays_its_energy_and_charge_again_but_not_its_resonance(name):
    (feat, (energy, charge, _, cleanses)), first = MILESTONES[name], only_left(name)
    feat(first)
    second = only_left(name, first.match.grants())
    feat(second)
    assert second.of(events.MilestoneReached) == [
        events.MilestoneReached(name, False, energy, charge, 0, cleanses)
    ]
    assert paid(second) == [energy, charge, 0]


def test_lesser_feats_reach_nothing_more():
    scene = fresh().stage()
    scene.kill(count=3)
    overload(scene, hits=4)
    for enemy in scene.world.enemies.id.tolist():
        scene.wound(enemy, 1000)
    scene.leak("wraith")
    scene.stage(2, keep_heard=True)
    assert reached(scene) == ["first_blood", "wave_clear", "perfect_defense"]


def test_a_damaged_wave_is_no_perfect_defense():
    scene = fresh().stage()
    scene.leak(count=2)
    assert reached(scene) == ["wave_clear"]


def test_the_first_overload_of_5_cleanses_5_beside_its_own_5():
    scene = fresh().stage(6, corruption=40)
    overload(scene)
    assert scene.state.corruption == 40 + 5 * 0.5 - 5 - 5


def test_a_milestones_energy_gets_the_bonus_that_all_energy_gets():
    scene = fresh({"perk.energy_affinity": 2}).stage()
    scene.kill()
    assert paid(scene) == [6, 0, 0]


def test_the_first_prestige_is_celebrated_as_the_second_run_begins_and_never_again():
    grants, celebrated = {}, []
    for _ in range(3):
        scene = Scene(grants=grants)
        scene.run(1)
        celebrated.append(reached(scene))
        scene.skip_to(26).do(Prestige("fire"))
        grants = scene.match.grants()
    assert celebrated == [[], ["first_prestige"], []]
