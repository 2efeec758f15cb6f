"""A command that is unaffordable, locked or out of place costs nothing and says why."""

import re
from pathlib import Path

import pytest

from stormgate.content.library import Library
from stormgate.content.text import Text
from stormgate.match.commands import Command, Price
from stormgate.modes import defense
from stormgate.modes.defense.commands import (
    Attune,
    BuyElement,
    BuyPerk,
    CallWave,
    ChooseAdvanced,
    CollectCrystal,
    CreateLink,
    MoveConduit,
    Overcharge,
    Overload,
    PlaceConduit,
    Prestige,
    PurgeEnergy,
    Purify,
    RemoveLink,
    SellConduit,
    SetPriority,
    Undo,
    UpgradeConduit,
    UpgradeMany,
    Zap,
)
from tests.defense.scenario import Scene

# Ids are handed out in order, so these are the Conduits on junctions 0, 1 and 7, and the first enemy.
A, B, FAR, ENEMY = range(4)
NOTHING = 999


class Dance(Command, frozen=True):
    pass


def fight(wave=6, **pack):
    scene = Scene(**pack).fund(energy=500, charge=100)
    assert [scene.place(junction) for junction in (0, 1, 7)] == [A, B, FAR]
    assert scene.stage().spawn(hp=1000) == ENEMY
    # The waves are skipped on paper, so that the enemy stays.
    scene.state.wave, scene.state.waves_done = wave, wave - 1
    scene.state.unlocked += [
        tool for tool, unlock in scene.battle.spec.progression.unlocks.items() if unlock.waves < wave
    ]
    return scene


def opening():
    return fight(wave=1)


def late():
    return fight(wave=26)


def broke():
    return late().fund(energy=4, charge=4)


def resting():
    return Scene().skip_to(6)


def after(*commands, **pack):
    def scene():
        scene = fight(**pack)
        for command in commands:
            scene.do(command)
        return scene

    return scene


def arriving():
    scene = Scene().stage()
    assert scene.spawn(arriving=True) == 0
    return scene


def lost():
    scene = fight()
    scene.leak("titan", count=4)
    return scene


REFUSALS = [
    (fight, PlaceConduit(-1), "no_junction"),
    (fight, PlaceConduit(24), "no_junction"),
    (fight, PlaceConduit(NOTHING), "no_junction"),
    (fight, PlaceConduit(0), "junction_taken"),
    (opening, PlaceConduit(8), "line_dormant"),
    (after(arsenal={"conduit": {"limit": 3}}), PlaceConduit(2), "conduit_limit"),
    (broke, PlaceConduit(2), "needs_energy"),
    (fight, UpgradeConduit(NOTHING, "damage"), "no_conduit"),
    (fight, UpgradeConduit(ENEMY, "damage"), "no_conduit"),
    (fight, UpgradeConduit(A, "luck"), "no_upgrade"),
    (opening, UpgradeConduit(A, "damage"), "upgrades_locked"),
    (after(*[UpgradeConduit(A, "speed")] * 5), UpgradeConduit(A, "speed"), "max_level"),
    (broke, UpgradeConduit(A, "damage"), "needs_energy"),
    (fight, MoveConduit(NOTHING, 2), "no_conduit"),
    (fight, MoveConduit(A, -1), "no_junction"),
    (fight, MoveConduit(A, 0), "junction_taken"),
    (fight, MoveConduit(A, 1), "junction_taken"),
    (opening, MoveConduit(A, 8), "line_dormant"),
    (broke, MoveConduit(A, 2), "needs_energy"),
    (after(SellConduit(A)), SellConduit(A), "no_conduit"),
    (opening, CreateLink(A, B), "links_locked"),
    (fight, CreateLink(A, A), "link_needs_two"),
    (fight, CreateLink(A, ENEMY), "link_needs_two"),
    (fight, CreateLink(A, FAR), "link_too_long"),
    (after(CreateLink(A, B)), CreateLink(B, A), "already_linked"),
    (after(arsenal={"link": {"per_conduit": 0}}), CreateLink(A, B), "conduit_link_limit"),
    (after(arsenal={"link": {"limit": 0}}), CreateLink(A, B), "link_limit"),
    (broke, CreateLink(A, B), "needs_charge"),
    (fight, RemoveLink(A), "no_link"),
    (fight, Zap(NOTHING), "no_enemy"),
    (fight, Zap(A), "no_enemy"),
    (arriving, Zap(0), "enemy_arriving"),
    (after(Zap(ENEMY)), Zap(ENEMY), "zap_recharging"),
    (broke, Zap(ENEMY), "needs_charge"),
    (opening, Overload(), "overload_locked"),
    (after(Overload(), arsenal={"overload": {"radius": 900}}), Overload(), "overload_recharging"),
    (lambda: Scene().skip_to(6).fund(charge=100), Overload(), "nothing_in_reach"),
    (fight, Overload(), "nothing_in_reach"),
    (broke, Overload(), "needs_charge"),
    (Scene, UpgradeMany("damage"), "upgrades_locked"),
    (resting, UpgradeMany("damage"), "no_conduit"),
    (fight, UpgradeMany("luck"), "no_upgrade"),
    (after(UpgradeMany("speed", A)), UpgradeMany("speed", A), "max_level"),
    (fight, SetPriority(A, "luck"), "no_priority"),
    (fight, SetPriority(NOTHING, "last"), "no_conduit"),
    (resting, SetPriority(None, "last"), "no_conduit"),
    (late, BuyElement("ice"), "no_element"),
    (fight, BuyElement("fire"), "element_locked"),
    (after(BuyElement("fire"), wave=8), BuyElement("fire"), "element_owned"),
    (late, Attune(A, "fire"), "element_not_bought"),
    (late, Attune(A, None), "already_plain"),
    (late, Attune(NOTHING, None), "no_conduit"),
    (fight, ChooseAdvanced("frost"), "advanced_locked"),
    (late, ChooseAdvanced("legendary"), "no_upgrade"),
    (fight, Purify(), "purify_between_waves"),
    (resting, Purify(), "nothing_to_purify"),
    (opening, PurgeEnergy(), "purge_locked"),
    (fight, PurgeEnergy(), "charge_full"),
    (broke, PurgeEnergy(), "purge_needs_surplus"),
    (after(Overcharge(), PurgeEnergy()), PurgeEnergy(), "purge_recharging"),
    (opening, Overcharge(), "overcharge_locked"),
    (after(Overcharge()), Overcharge(), "overcharge_used"),
    (fight, BuyPerk("mastery.ice"), "no_upgrade"),
    (fight, BuyPerk("link_mastery"), "needs_resonance"),
    (after(grants={"perk.mastery.air": 1}), BuyPerk("mastery.air"), "needs_prestige"),
    (fight, Undo(), "undo_between_waves"),
    (resting, Undo(), "nothing_to_undo"),
    (fight, Prestige("fire"), "prestige_locked"),
    (late, Prestige("ice"), "no_element"),
    (fight, CollectCrystal(NOTHING), "no_crystal"),
    (fight, CallWave(), "wave_running"),
    (fight, Dance(), "unknown_command"),
    (lost, SellConduit(A), "match_over"),
]


@pytest.fixture(scope="module")
def text():
    return Text(Library())


@pytest.mark.parametrize(
    ("stage", "command", "reason"), REFUSALS, ids=[f"{command}-{reason}" for _, command, reason in REFUSALS]
)
def test_a_refusal_names_its_reason_in_whole_words_and_changes_nothing(text, stage, command, reason):
    scene = stage()
    scene.match.bus.drain()
    before = scene.forget().match.hash(), list(scene.match.log)
    verdict = scene.match.submit(command)
    assert verdict.reason == reason
    assert f"refusal.{reason}" in text
    assert "{" not in text(f"refusal.{reason}", **verdict.details)
    scene.match.bus.drain()
    assert (scene.match.hash(), scene.match.log) == before
    assert scene.heard == []


@pytest.mark.parametrize(
    ("command", "price"),
    [
        (PlaceConduit(2), Price("energy", 40)),
        (UpgradeConduit(A, "range"), Price("energy", 20)),
        (MoveConduit(A, 2), Price("energy", 10)),
        (CreateLink(A, B), Price("charge", 15)),
        (Zap(ENEMY), Price("charge", 5)),
        (Overload(), Price("charge", 50)),
        (BuyElement("void"), Price("charge", 40)),
        (ChooseAdvanced("frost"), Price("charge", 50)),
    ],
)
def test_an_unaffordable_command_shows_its_price_and_what_is_missing(command, price):
    verdict = broke().match.check(command)
    assert (verdict.price, verdict.details) == (price, {"missing": price.amount - 4})


def test_a_sale_shows_its_refund_as_a_negative_price():
    assert fight().match.check(SellConduit(B)).price == Price("energy", -15)


def test_every_reason_that_the_rules_spell_out_has_words(text):
    source = "".join(file.read_text(encoding="utf-8") for file in Path(defense.__file__).parent.glob("*.py"))
    reasons = set(re.findall(r'refuse\(\s*"(\w+)"', source))
    assert len(reasons) > 30
    assert {reason for reason in reasons if f"refusal.{reason}" not in text} == set()
