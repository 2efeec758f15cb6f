"""What lives in the run rewinds, and what goes to the profile is paid once."""

import pytest

from stormgate.match.hashing import differences
from stormgate.match.rewind import rewind_points
from stormgate.modes.defense import events
from stormgate.modes.defense.commands import (
    Attune,
    BuyElement,
    BuyPerk,
    Overcharge,
    PlaceConduit,
    Prestige,
    SellConduit,
    SetAutoOvercharge,
    Undo,
)
from tests.replays.brisk import Desk, brisk


def test_a_rewind_puts_back_all_that_lives_in_the_run():
    desk = Desk().start().build().fight()
    then = desk.match.tick, dict(desk.state.balances), desk.match.chance.state()
    twin = Desk().start().build().fight()
    desk.build().fight(2).rewind(2)
    assert (desk.match.tick, desk.match.chance.state()) == (then[0], then[2])
    assert desk.state.balances | {"resonance": 0} == then[1] | {"resonance": 0}
    changed = {
        ".".join(path.split(".")[:3]) for path in differences(twin.match.snapshot(), desk.match.snapshot())
    }
    assert {path for path in changed if not path.startswith(("defense.ledger", "defense.crystals"))} == {
        "defense.balances.resonance",
        "defense.legacy.milestones",
        "defense.tally.resonance_earned",
    }


def test_each_wave_that_has_begun_can_be_gone_back_to():
    desk = Desk().start()
    assert desk.points() == []
    desk.fight().run(3).build().fight(3).run(31)
    assert desk.points() == [1, 2, 3, "overflow", 4]
    first, second, *_ = rewind_points(desk.recording)
    assert (first.tick, first.leaks, first.standing["gate_hp"]) == (0, 2, 120)
    assert (second.leaks, second.standing["gate_hp"], second.standing["conduits"]) == (0, 110, 0)
    assert desk.rewind(3).points() == [1, 2]
    assert desk.fight().rewind(1).points() == []
    assert desk.match.rewinds == 2
    desk.build().fight(2).verify()


def test_the_same_play_again_pays_and_announces_nothing():
    desk = Desk().start().build().fight(4)
    # Perfect waves 1 + 2 + 3; Titans in wave 2 and the Overflow; the Overflow's 15; milestones 1 + 5 + 20.
    paid = desk.profile
    assert (paid["resonance"], paid["overflows"]) == (6 + 2 * 2 + 15 + 26, 1)
    desk.rewind(1).build().fight(4).run(20)
    assert (desk.profile, desk.state.tally.resonance_earned) == (paid, 51)
    assert desk.of(events.CrystalSpawned) == desk.of(events.ResonanceCollected) == []
    assert {each.resonance for each in desk.of(events.MilestoneReached | events.OverflowSurvived)} == {0}
    assert len(desk.of(events.PerfectWave)) == 3


def test_a_better_attempt_pays_the_difference_and_a_worse_one_takes_nothing_back():
    desk = Desk().start().fight(2).do(Overcharge())
    assert desk.resonance == 1
    desk.rewind(2).build().fight()
    # The Titan's 2 and the perfect wave's 2, less the 1 that wave 2 has paid; and two milestones.
    assert [each.value for each in desk.of(events.CrystalSpawned)] == [1, 2]
    assert desk.resonance == 4 + 6
    assert desk.rewind(2).fight().resonance == 10


def test_a_crystal_that_floats_is_paid_once():
    desk = Desk().start().build().fight().run(31)
    assert (desk.match.wave, len(desk.state.crystals), desk.resonance) == (2, 1, 2)
    desk.rewind(2)
    assert (desk.state.crystals, desk.state.balances["resonance"], desk.resonance) == ({}, 2, 2)


def test_the_next_overflow_pays_the_next_reward():
    desk = Desk().start().build().fight(8).rewind(3).fight(10)
    assert [each.resonance for each in desk.of(events.OverflowSurvived)] == [0, 0, 25]
    assert desk.profile["overflows"] == desk.state.tally.overflows == 3


def test_overcharge_takes_no_charge_for_what_has_been_paid():
    desk = Desk().start().do(SetAutoOvercharge(True)).do(Overcharge()).fight().rewind(1)
    assert desk.match.check(Overcharge()).reason == "already_paid"
    desk.build().fight()
    assert [each.automatic for each in desk.of(events.Overcharged)] == [True]
    assert desk.rewind(1).build().fight().of(events.Overcharged) == []
    assert desk.state.balances["charge"] == 100


def test_purchases_in_the_shop_stay_and_the_stats_follow_them():
    def fiery(desk):
        conduit = next(iter(desk.build().state.conduits))
        return desk.do(BuyElement("fire")).do(Attune(conduit, "fire")).fight()

    desk, bought = fiery(Desk().start()), fiery(Desk().start())
    plain = desk.match.battle.world.towers.damage[0]
    before = desk.fight().do(BuyPerk("mastery.fire")).resonance
    desk.rewind(2)
    bought.do(BuyPerk("mastery.fire"))
    assert desk.match.battle.world.towers.damage[0] == bought.match.battle.world.towers.damage[0] > plain
    assert (desk.profile["perk.mastery.fire"], desk.resonance) == (1, before)
    assert desk.match.check(Undo()).reason == "nothing_to_undo"
    desk.verify()


def test_undo_refunds_nothing_across_a_rewind_to_the_middle_of_a_break():
    desk = Desk().start().build().fight().do(BuyPerk("mastery.fire")).run(5)
    moment = desk.match.tick
    desk.take_over(desk.run(1).fight().playback(), moment)
    assert desk.match.check(Undo()).reason == "nothing_to_undo"
    assert desk.profile["perk.mastery.fire"] == 1


def test_a_refunded_perk_leaves_nothing_that_was_built_with_it():
    desk = Desk().start().build().fight(2)
    usual, purse = set(desk.match.battle.junctions()), desk.resonance
    desk.do(BuyPerk("ley_line_expansion"))
    extra = [
        each for each in map(PlaceConduit, set(desk.match.battle.junctions()) - usual) if desk.allows(each)
    ]
    moment = desk.do(extra[0]).run(2).match.tick
    desk.run(2).do(Undo()).do(Undo())
    desk.take_over(desk.playback(), moment)
    assert (len(desk.state.conduits), desk.resonance) == (1, purse)
    assert "perk.ley_line_expansion" not in desk.profile
    desk.verify()


def test_a_milestone_that_comes_once_gives_the_run_its_energy_again_but_not_the_profile():
    once = {"milestones": {"wave_clear": {"once": True, "energy": 7, "resonance": 3}}}
    desk = Desk(library=brisk(progression=once)).start().fight().rewind(1).fight()
    (reached,) = [each for each in desk.of(events.MilestoneReached) if each.milestone == "wave_clear"]
    assert (reached.energy, reached.resonance, desk.resonance) == (7, 0, 3)


@pytest.mark.parametrize("overflows", [0, 1])
def test_a_defeat_can_be_rewound_and_the_run_is_saved_again(tmp_path, overflows):
    desk = Desk(tmp_path, brisk(map={"gate": {"hp": 30}})).start().build().fight(4 * overflows)
    desk.do(SellConduit(next(iter(desk.state.conduits)))).fight(12).keep()
    assert desk.match.outcome == "lost"
    assert bool(desk.saves.run("defense")) == bool(overflows)
    if overflows:
        desk.reopen()
    desk.rewind(2).reopen()
    assert (desk.match.outcome, desk.match.wave, desk.match.rewinds) == (None, 1, 1)
    desk.fight().verify()


def test_a_prestige_is_the_end_and_pays_for_the_last_attempt_alone():
    desk = Desk().start().build().fight(4).rewind(2).fight(3)
    before = desk.resonance
    desk.do(Prestige("fire"))
    # Three perfect waves, one Overflow and the first time.
    assert (desk.resonance - before, desk.profile["prestiges"], desk.points()) == (1 + 10 + 10, 1, [])
    desk.verify()
