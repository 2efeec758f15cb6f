"""Undo takes back a break's purchases, the latest first, with all that they set off."""

import pytest

from stormgate.modes.defense import events
from stormgate.modes.defense.commands import (
    Attune,
    BuyElement,
    BuyPerk,
    CallWave,
    ChooseAdvanced,
    CreateLink,
    MoveConduit,
    Overcharge,
    PlaceConduit,
    PurgeEnergy,
    Purify,
    RemoveLink,
    SellConduit,
    SetPriority,
    Undo,
    UpgradeConduit,
    UpgradeMany,
)
from stormgate.modes.defense.state import Phase
from tests.defense.scenario import SECOND, STILL, UNLOCKED, Scene

# Ids are handed out in order.
A, B, C, LINK = range(4)


def in_a_break():
    """Three Conduits and a Link that have fought, a hurt Gate and a meter at 53."""
    scene = Scene(grants={"resonance": 20}, **UNLOCKED).fund(energy=5000, charge=100)
    assert [scene.attuned(0, "fire"), scene.place(1), scene.place(2), scene.link(A, B)] == [A, B, C, LINK]
    scene.do(UpgradeConduit(A, "range"))
    scene.do(ChooseAdvanced("splash"))
    scene.stage(5).spawn(hp=60)
    scene.leak(count=2)
    scene.until(events.BreakStarted)
    # A Conduit that comes back from a sale is loaded, as all are by now.
    scene.run(SECOND + 1)
    return scene.fund(charge=90).forget()


PURCHASES = [
    PlaceConduit(5),
    UpgradeConduit(A, "damage"),
    UpgradeMany("range"),
    MoveConduit(A, 3),
    MoveConduit(A, 7),
    SellConduit(A),
    SellConduit(C),
    CreateLink(B, C),
    RemoveLink(LINK),
    BuyElement("void"),
    Attune(A, None),
    Attune(None, "fire"),
    ChooseAdvanced("frost"),
    Purify(),
    PurgeEnergy(),
    Overcharge(),
    BuyPerk("mastery.fire"),
    BuyPerk("ley_line_expansion"),
]


@pytest.mark.parametrize("command", PURCHASES, ids=str)
def test_undo_gives_back_exactly_the_state_before_the_purchase(command):
    scene = in_a_break()
    before, verdict = scene.remember(), scene.match.check(command)
    scene.do(command)
    scene.do(Undo())
    assert scene.changed_since(before) == []
    assert scene.match.check(command) == verdict
    assert scene.of(events.PurchaseUndone)[0].command == type(command).__name__
    assert scene.refusal(Undo()) == "nothing_to_undo"


def test_undo_goes_back_one_purchase_at_a_time():
    scene, states = in_a_break(), []
    for command in (
        CreateLink(B, C),
        UpgradeMany("speed"),
        MoveConduit(B, 7),
        SellConduit(B),
        PlaceConduit(1),
    ):
        states.append(scene.remember())
        scene.do(command)
    for before in reversed(states):
        scene.do(Undo())
        assert scene.changed_since(before) == []


def test_a_sale_that_was_undone_fights_on_as_if_it_had_never_been():
    def fight(*commands):
        scene = in_a_break()
        for command in (*commands, CallWave()):
            scene.do(command)
        scene.run(10 * SECOND)
        return scene.match.hash()

    assert fight(SellConduit(A), Undo()) == fight() != fight(SellConduit(A))


def test_undo_takes_back_a_milestone_so_that_it_can_pay_only_once():
    scene = Scene(**UNLOCKED).fund(charge=50)
    for _ in range(2):
        scene.do(BuyElement("fire"))
        assert scene.charge == 50 - 25 + 10
        scene.do(Undo())
        assert scene.charge == 50
    assert "milestone.first_element" not in scene.match.grants()


def test_undo_returns_only_the_charge_that_the_cap_let_in():
    scene = in_a_break().fund(charge=95)
    scene.do(PurgeEnergy())
    scene.do(Undo())
    assert scene.charge == 95


def test_undo_keeps_what_orbs_and_crystals_have_brought_since():
    scene = Scene(**STILL).past_milestones().stage().fund(resonance=3)
    scene.kill()
    scene.run(1)
    scene.place(0)
    scene.do(BuyPerk("energy_affinity"))
    scene.run(6 * SECOND)
    scene.do(Undo())
    scene.do(Undo())
    assert (scene.energy, scene.resonance) == (50 + 25 + 5, 3 + 1)
    assert (scene.state.tally.energy_earned, scene.state.tally.resonance_earned) == (30, 1)


def test_undo_leaves_aiming_as_the_player_has_set_it_since():
    scene = in_a_break()
    scene.do(UpgradeConduit(A, "damage"))
    scene.do(SetPriority(A, "last"))
    scene.do(Undo())
    assert (scene.state.conduits[A].priority, scene.state.conduits[A].levels["damage"]) == ("last", 0)


def test_undoing_a_purify_announces_the_threshold_that_the_meter_rises_past_again():
    scene = in_a_break()
    scene.do(Purify())
    scene.do(Undo())
    assert [(event.level, event.rising) for event in scene.of(events.CorruptionThreshold)] == [
        (50, False),
        (50, True),
    ]


def test_nothing_is_undone_in_a_wave_nor_from_an_earlier_break_or_wave():
    scene = in_a_break()
    scene.place(5)
    scene.stage(6).place(6)
    assert scene.refusal(Undo()) == "undo_between_waves"
    assert scene.skip().refusal(Undo()) == "nothing_to_undo"


def test_undoing_the_first_conduit_does_not_stop_the_countdown_that_it_began():
    scene = Scene()
    scene.place(0)
    scene.do(Undo())
    assert (scene.energy, scene.state.phase, scene.state.unlocked) == (50, Phase.BREAK, ["conduits"])


def test_undoing_a_runs_first_command_keeps_what_the_start_of_the_run_paid():
    scene = Scene(grants={"prestiges": 1}, progression={"milestones": {"first_prestige": {"charge": 7}}})
    scene.place(0)
    scene.do(Undo())
    assert (scene.charge, scene.state.legacy.milestones) == (15 + 7, ["first_prestige"])
