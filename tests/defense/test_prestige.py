"""Ending a run for Resonance, and the head start of later runs."""

import json

import pytest

from stormgate.match.match import Outcome
from stormgate.modes.defense import events
from stormgate.modes.defense.commands import (
    Attune,
    BuyPerk,
    CallWave,
    ChooseAdvanced,
    MoveConduit,
    PlaceConduit,
    Prestige,
    SellConduit,
    SetAutoOvercharge,
    Undo,
    UpgradeMany,
)
from stormgate.modes.defense.composition import wave_hp
from stormgate.modes.defense.prestige import prestige_reward
from stormgate.modes.defense.state import Phase
from tests.defense.scenario import SECOND, STILL, UNLOCKED, Scene

LEGEND = 0


def second_run(element="fire", grants=None, **pack):
    grants = {"prestiges": 1, f"legendary.{element}": 1} | (grants or {})
    return Scene(grants=grants, **pack).past_milestones()


@pytest.mark.parametrize(
    ("grants", "spoilt", "overflow", "reward"),
    [
        ({}, 0, False, 12 + 10),
        ({}, 2, False, 11 + 10),
        ({}, 1, True, 12 + 10 + 10),
        ({"prestiges": 1}, 0, False, 12),
        ({"prestiges": 3, "overflows": 3}, 0, True, 12 + 10),
    ],
)
def test_it_pays_half_the_runs_perfect_waves_10_an_overflow_and_10_the_first_time(
    grants, spoilt, overflow, reward
):
    scene = Scene(grants=grants)
    for wave in range(1, spoilt + 1):
        scene.stage(wave).leak(count=2)
    scene.skip_to(26)
    if overflow:
        scene.skip()
    assert prestige_reward(scene.battle) == reward
    scene.fund(resonance=0).do(Prestige("air"))
    assert (scene.resonance, scene.match.outcome) == (reward, Outcome.WON)


def test_a_double_prestige_gives_one_result_and_one_reward():
    scene = Scene().skip_to(26)
    scene.do(Prestige("air"))
    before = scene.match.hash()
    for command in (Prestige("air"), Prestige("void"), Undo(), CallWave(), BuyPerk("link_mastery")):
        assert scene.match.submit(command).reason == "match_over"
    scene.run(SECOND)
    assert scene.match.hash() == before
    assert scene.of(events.Prestiged) == [events.Prestiged(1, 22, "air")]


def test_a_defeat_before_prestige_opens_leaves_only_resonance_and_perks():
    scene = Scene().skip_to(25).fund(resonance=10)
    scene.do(BuyPerk("link_mastery"))
    scene.stage(25).leak("titan", count=4)
    assert (scene.refusal(Prestige("air")), scene.match.at_stake) == ("match_over", 0)
    grants = scene.match.grants()
    assert (grants["resonance"], grants["perk.link_mastery"], grants["prestiges"]) == (4, 1, 0)


def test_an_earned_prestige_can_be_claimed_once_after_the_gate_falls():
    scene = Scene().past_milestones().stage(26, corruption=100)
    scene.leak("titan", count=4)
    assert (scene.match.at_stake, scene.refusal(BuyPerk("link_mastery"))) == (22, "match_over")
    chapters = len(scene.state.chapters)
    scene.do(Prestige("air"))
    assert (scene.resonance, scene.match.at_stake, scene.refusal(Prestige("air"))) == (22, 0, "match_over")
    assert (scene.match.outcome, len(scene.state.chapters)) == ("lost", chapters)


def test_a_prestige_in_mid_wave_collects_floating_crystals():
    scene = Scene().past_milestones().stage(26, corruption=100)
    scene.kill("titan")
    assert (scene.resonance, scene.match.grants()["resonance"]) == (0, 4)
    scene.do(Prestige("air"))
    assert scene.resonance == scene.match.grants()["resonance"] == 4 + 22


def test_grants_pass_through_json_and_an_untouched_run_unchanged():
    scene = second_run().fund(resonance=40).skip_to(26).skip()
    for command in (BuyPerk("mastery.air"), BuyPerk("charge_reserve"), SetAutoOvercharge(True)):
        scene.do(command)
    scene.state.holdings.milestones.clear()
    scene.kill("titan")
    scene.do(Prestige("void"))
    grants = json.loads(json.dumps(scene.match.grants()))
    assert Scene(grants=grants).match.grants() == grants
    assert grants == {
        "resonance": 40 - 1 - 4 + 4 + 5 + 22,
        "prestiges": 2,
        "overflows": 1,
        "auto_overcharge": 1,
        "perk.mastery.air": 1,
        "perk.charge_reserve": 1,
        "milestone.first_prestige": 1,
        "milestone.first_blood": 1,
        "milestone.titan_falls": 1,
        "legendary.void": 1,
    }


def test_nothing_else_of_a_run_reaches_the_next():
    plain, built = (Scene().fund(charge=100) for _ in range(2))
    for scene in (plain, built):
        scene.past_milestones().skip_to(26)
    built.fund(energy=5000).link(built.attuned(0, "earth"), built.place(1))
    built.do(UpgradeMany("damage"))
    built.do(ChooseAdvanced("splash"))
    for scene in (plain, built):
        scene.do(Prestige("air"))
    assert Scene(grants=built.match.grants()).match.hash() == Scene(grants=plain.match.grants()).match.hash()


def test_a_later_run_starts_with_60_energy_15_charge_and_links():
    scene = second_run()
    assert (scene.energy, scene.charge, scene.match.wave, scene.state.corruption) == (60, 15, 0, 0)
    scene.link(LEGEND, scene.place(scene.state.conduits[LEGEND].junction - 1))
    assert scene.refusal(UpgradeMany("damage")) == "upgrades_locked"


@pytest.mark.parametrize("prestiges", [1, 4])
def test_later_runs_earn_20_percent_more_energy_rounded_up(prestiges):
    scene = second_run(grants={"prestiges": prestiges}, **STILL).stage(2).fund(energy=0)
    scene.spawn(line=1)
    scene.kill()
    scene.run(21 * SECOND)
    # 6 x 1.2 for the kill, and 0.3 a second from the legendary Conduit
    assert scene.energy == 8 + 6
    scene.wound(scene.of(events.EnemySpawned)[0].enemy, 1000)
    assert scene.until(events.WaveComplete).energy == 60


@pytest.mark.parametrize(("prestiges", "hp"), [(0, 280), (1, 322), (2, 364), (10, 700)])
def test_enemies_gain_15_percent_health_a_prestige(prestiges, hp):
    assert wave_hp(Scene(grants={"prestiges": prestiges}).battle, 16)["spawn"] == hp


def test_a_first_run_has_no_legendary_conduit_however_rich():
    assert Scene(grants={"resonance": 99, "overflows": 2, "perk.mastery.fire": 1}).state.conduits == {}


@pytest.mark.parametrize(
    ("element", "stats"), [("fire", [33.75, 80, 1]), ("air", [19.125, 140, 1]), ("void", [22.5, 100, 1])]
)
def test_the_legendary_conduit_has_the_chosen_element_half_more_damage_and_a_quarter_more_range(
    element, stats
):
    first = Scene().skip_to(26)
    first.do(Prestige(element))
    scene = Scene(grants=first.match.grants())
    (legend,) = scene.state.conduits.values()
    assert (legend.element, scene.stats(legend.id)) == (element, stats)
    assert scene.board.junctions[legend.junction].line == 0


def test_the_legendary_conduit_starts_no_countdown_and_raises_no_price():
    scene = second_run()
    scene.run(11 * SECOND)
    assert scene.state.phase is Phase.WAITING
    assert [scene.do(PlaceConduit(junction)) for junction in (0, 1)] == [25, 30]


def test_the_legendary_conduit_is_moved_and_upgraded_but_neither_sold_nor_changed():
    scene = second_run(**UNLOCKED).fund(energy=5000, charge=100)
    scene.attuned(1, "air")
    scene.do(MoveConduit(LEGEND, 0))
    scene.do(UpgradeMany("damage", LEGEND))
    assert scene.refusal(SellConduit(LEGEND)) == "legendary_unsellable"
    assert scene.refusal(Attune(LEGEND, "air")) == "legendary_element"
    scene.do(Attune(None, None))
    assert scene.stats(LEGEND) == [67.5, 80, 1]


@pytest.mark.parametrize(
    ("mastery", "chained"),
    [
        ({"perk.mastery.earth": 4}, []),
        ({"perk.mastery.air": 5}, []),
        ({"perk.mastery.earth": 5}, [19.6875] * 2),
    ],
)
def test_only_the_legendary_conduit_chains_and_only_at_mastery_5_of_its_element(mastery, chained):
    scene = second_run("earth", mastery, **STILL, **UNLOCKED).fund(charge=100)
    junction = scene.state.conduits[LEGEND].junction
    scene.attuned(junction - 1, "earth")
    scene.stage()
    for _ in range(4):
        scene.spawn(at=scene.beside(junction) - 20, hp=1000)
    scene.run(SECOND - 1)
    assert len(scene.hits("shot")) == 2
    assert scene.hits("legendary") == chained


def test_a_legendary_element_that_the_content_lacks_leaves_a_plain_legendary_conduit():
    assert second_run("ice").stats(LEGEND) == [22.5, 100, 1]
