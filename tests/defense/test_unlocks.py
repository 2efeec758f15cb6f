"""What opens when: tools, Ley Lines, and the warnings of new enemies."""

import pytest

from stormgate.modes.defense import events
from stormgate.modes.defense.commands import (
    BuyElement,
    CallWave,
    ChooseAdvanced,
    CreateLink,
    Overcharge,
    Overload,
    PlaceConduit,
    Prestige,
    PurgeEnergy,
    SetAutoOvercharge,
    UpgradeConduit,
    UpgradeMany,
    Zap,
)
from stormgate.modes.defense.composition import plan_wave
from tests.defense.scenario import STILL, STURDY, Scene


def heard_through(last_wave, kind, field, scene=None):
    """That field of the events of that kind, by the wave after which they came."""
    scene, found = scene or Scene(), {}
    while scene.state.waves_done < last_wave:
        if heard := scene.forget().skip().of(kind):
            found.setdefault(scene.state.waves_done, []).extend(getattr(event, field) for event in heard)
    return found


def opened(scene):
    return [event.tool for event in scene.of(events.ToolUnlocked)]


def test_each_tool_is_announced_once_after_its_wave():
    scene = Scene().fund(charge=40)
    scene.run(1)
    assert opened(scene) == ["conduits"]
    assert heard_through(27, events.ToolUnlocked, "tool", scene) == {
        1: ["upgrades", "zap"],
        3: ["links", "purge"],
        4: ["hammer"],
        5: ["overload", "overcharge"],
        7: ["fire", "air"],
        10: ["earth", "void"],
        15: ["advanced"],
        20: ["prestige_teaser"],
        25: ["prestige"],
    }


@pytest.mark.parametrize(
    ("command", "wave", "reason"),
    [
        (UpgradeConduit(0, "damage"), 1, "upgrades_locked"),
        (UpgradeMany("damage"), 1, "upgrades_locked"),
        (CreateLink(0, 1), 3, "links_locked"),
        (PurgeEnergy(), 3, "purge_locked"),
        (Overload(), 5, "overload_locked"),
        (Overcharge(), 5, "overcharge_locked"),
        (SetAutoOvercharge(True), 5, "overcharge_locked"),
        (BuyElement("fire"), 7, "element_locked"),
        (BuyElement("air"), 7, "element_locked"),
        (BuyElement("earth"), 10, "element_locked"),
        (BuyElement("void"), 10, "element_locked"),
        (ChooseAdvanced("frost"), 15, "advanced_locked"),
        (Prestige("fire"), 25, "prestige_locked"),
    ],
    ids=str,
)
def test_a_tool_stays_locked_until_its_wave_is_over(command, wave, reason):
    scene = Scene().fund(energy=500, charge=90)
    assert (scene.place(0), scene.place(1)) == (0, 1)
    verdict = scene.stage(wave).match.check(command)
    assert (verdict.reason, verdict.details) == (reason, {"wave": wave})
    scene.stage(wave + 1).spawn(at=540)
    assert scene.match.check(command).allowed


def test_conduits_are_announced_when_25_energy_is_there():
    scene = Scene(currencies={"energy": {"start": 15}}).stage()
    scene.spawn()
    scene.kill()
    assert (scene.energy, opened(scene)) == (20, [])
    scene.until(events.OrbAbsorbed)
    assert (scene.energy, opened(scene)) == (25, ["conduits"])


@pytest.mark.parametrize(
    ("tool", "wave", "charge"),
    [("zap", 1, 5), ("fire", 7, 25), ("air", 7, 25), ("earth", 10, 25), ("void", 10, 40)],
)
def test_an_unlock_that_asks_for_charge_comes_with_the_kill_that_brings_it(tool, wave, charge):
    scene = Scene(**STILL).stage(wave).fund(charge=charge - 2)
    scene.leak(count=2)
    scene.do(CallWave())
    scene.kill()
    assert tool not in opened(scene)
    scene.kill()
    assert opened(scene).count(tool) == 1


def test_an_element_that_only_lacks_charge_says_how_much():
    verdict = Scene().skip_to(11).match.check(BuyElement("void"))
    assert (verdict.reason, verdict.details) == ("needs_charge", {"missing": 30})


def test_a_tool_stays_open_when_the_charge_that_opened_it_is_spent():
    scene = Scene().fund(charge=25).skip_to(8).stage(8)
    scene.do(Zap(scene.spawn(hp=1000)))
    scene.kill(count=5)
    assert scene.charge == 25
    assert opened(scene) == []
    assert scene.refusal(BuyElement("fire")) is None


def test_an_early_overflow_opens_prestige_and_it_is_never_teased_after_that():
    scene = Scene().stage(18, corruption=100)
    assert scene.refusal(Prestige("air")) == "prestige_locked"
    assert heard_through(26, events.ToolUnlocked, "tool", scene) == {17: ["prestige"]}
    assert {"prestige", "prestige_teaser"} <= set(scene.state.unlocked)


def test_lines_open_in_the_breaks_before_waves_2_3_11_and_17():
    assert heard_through(27, events.LineOpened, "line") == {1: [1], 2: [2], 10: [3], 16: [4]}


def test_a_later_line_is_revealed_a_wave_before_it_opens():
    assert heard_through(27, events.LineRevealed, "line") == {9: [3], 15: [4]}


def test_an_overflow_does_not_announce_a_line_again():
    scene = Scene().skip_to(17).stage(17, corruption=100).skip()
    assert scene.of(events.OverflowSurvived)
    assert scene.of(events.LineOpened) == []


def first_junction(scene, line):
    return next(index for index, junction in enumerate(scene.board.junctions) if junction.line == line)


@pytest.mark.parametrize(("line", "wakes"), [(1, 2), (2, 3), (3, 11), (4, 17)])
def test_a_dormant_line_cannot_be_built_on_until_the_break_before_it_wakes(line, wakes):
    scene = Scene().stage(wakes - 1)
    command = PlaceConduit(first_junction(scene, line))
    verdict = scene.match.check(command)
    assert (verdict.reason, verdict.details) == ("line_dormant", {"wave": wakes - 1})
    scene.run(1)
    assert scene.refusal(command) is None


@pytest.mark.parametrize(("line", "wakes"), [(3, 11), (4, 17)])
def test_a_later_line_has_no_junctions_until_it_is_revealed(line, wakes):
    scene = Scene().stage(wakes - 2)
    command = PlaceConduit(first_junction(scene, line))
    assert scene.refusal(command) == "no_junction"
    scene.run(1)
    assert scene.refusal(command) == "line_dormant"


@pytest.mark.parametrize(("line", "wakes"), [(3, 11), (4, 17)])
def test_a_later_line_sends_the_first_pack_of_its_wave_and_nobody_before(line, wakes):
    battle = Scene().battle
    assert line not in {arrival.line for wave in range(1, wakes) for arrival in plan_wave(battle, wave)}
    assert plan_wave(battle, wakes)[0].line == line


def test_an_enemy_is_announced_in_the_break_before_it_first_comes():
    # Perfect waves keep Corruption on its floor, which passes 50 once wave 12 is done.
    assert heard_through(27, events.EnemyUnlocked, "type") == {9: ["titan"], 12: ["wraith"]}


def test_leaks_bring_wraiths_and_their_warning_forward_to_wave_12():
    scene = Scene().stage(11)
    scene.leak()
    assert scene.of(events.EnemyUnlocked) == [events.EnemyUnlocked("wraith")]


def test_corruption_50_alone_announces_no_wraith():
    scene = Scene(**STURDY).stage(wave=6)
    scene.leak(count=3)
    assert scene.state.corruption >= 50
    assert scene.of(events.EnemyUnlocked) == []
