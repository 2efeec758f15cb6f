"""Toasts, warnings, popups and hints."""

import pytest

from stormgate.content.library import Library
from stormgate.content.text import Text
from stormgate.modes.defense import commands, events
from stormgate.modes.defense.specs import DefenseSpec
from stormgate.screens.defense.lessons import LESSONS
from stormgate.screens.defense.panels.notices import Toasts, Warnings
from stormgate.storage.settings import Settings, SettingsFile
from tests.defense.scenario import STILL

SPEC, TEXT = DefenseSpec.load(Library()), Text(Library())


def toasts(player):
    return [each for each in player.app.services.interface.controls if each.name.startswith("toast ")]


def announce(player, event):
    player.wait(3.5)
    player.match.bus.emit(event)
    player.frames(2)


def test_every_unlock_and_milestone_has_a_toast_of_its_own(player):
    news = [events.ToolUnlocked(tool) for tool in SPEC.progression.unlocks]
    news += [events.MilestoneReached(name, False, 5, 0, 0, 0.0) for name in SPEC.progression.milestones]
    queue, told = player.app.screen.announcer.toasts, set()
    for event in news:
        queue.update(60)
        player.match.bus.emit(event)
        player.frames(1)
        toast = queue.showing[-1].toast
        assert player.sees(toast.title)
        assert "_" not in toast.title + toast.detail
        assert isinstance(event, events.ToolUnlocked) or player.sees("+5 Energy")
        told.add((toast.title, toast.kicker))
    assert len(told) == len(news) == 26


def test_at_most_three_toasts_stack_and_a_click_dismisses_one(player):
    for tool in ("fire", "air", "earth", "void", "links"):
        player.match.bus.emit(events.ToolUnlocked(tool))
    player.wait(0.6)
    first, second, third = toasts(player)
    assert first.rect.bottom < second.rect.y
    assert second.rect.bottom < third.rect.y
    player.click(second.rect.centre)
    assert second.name not in [each.name for each in toasts(player)]


def test_a_leak_warns_for_two_seconds(sit_down):
    player = sit_down(**STILL)
    player.scene.stage(1).spawn(at=10)
    player.scene.leak()
    player.wait(1.5)
    assert player.sees("Gate damaged!")
    player.wait(0.6)
    assert not player.sees("Gate damaged!")


@pytest.mark.parametrize(
    ("event", "words"),
    [
        (events.EnemyUnlocked("wraith"), "Storm Wraiths are coming!"),
        (events.EnemyUnlocked("titan"), "Corruption Titans wake!"),
        (events.OverflowStarted(25), "Corruption Overflow!"),
        (events.ConduitsRallied(9), "+50% damage until this wave ends."),
        (events.MercyGranted(10), "10 s longer"),
        (events.LineRevealed(3), "The ground splits"),
        (events.Overcharged(80, 1, True), "80 Charge became 1 Resonance."),
    ],
)
def test_news_is_told(player, event, words):
    announce(player, event)
    assert player.sees(words)


def test_an_early_overflow_says_that_purify_puts_it_off(player):
    player.scene.stage(20).fund(energy=500).leak(count=2)
    player.key("space")
    player.wait_until(lambda: player.sees("unless you Purify"), 60)
    assert player.sees("Next: Overflow")
    player.click(player.control("purify"))
    player.frames(1)
    assert player.sees("Next: Wave 21")
    assert not player.sees("unless you Purify")
    player.key("z")
    player.wait_until(lambda: player.sees("The Overflow is next"), 5)


def test_a_popup_waits_for_the_break_and_goes_by_itself_or_at_a_click(sit_down):
    player = sit_down(**STILL)
    scene = player.scene.stage(2).fund(charge=100)
    scene.spawn(at=10, hp=1)
    scene.do(commands.Zap(scene.spawn("titan", at=100, hp=1)))
    player.wait(3.5)
    assert not player.has("popup")
    scene.do(commands.Zap(int(scene.world.enemies.id[0])))
    player.wait(4.5)
    assert player.sees("Titan Falls The ground still shakes. +5 Resonance")
    player.wait(0.7)
    assert not player.has("popup")
    announce(player, events.MilestoneReached("wraith_slayer", True, 0, 0, 0, 0.0))
    player.click(player.control("popup"))
    assert not player.has("popup")


def test_time_waits_for_a_popup_and_a_called_wave_ends_it_for_good(player):
    announce(player, events.MilestoneReached("titan_falls", True, 0, 0, 5, 0.0))
    tick = player.match.tick
    player.wait(1)
    assert (player.has("popup"), player.match.tick) == (True, tick)
    player.key("n")
    player.scene.skip()
    player.wait(0.5)
    assert not player.has("popup")


def test_undoing_a_feat_takes_its_toast_away(player):
    player.click(player.junction(2))
    assert player.has("toast milestone first_conduit")
    player.key("z")
    assert not player.has("toast milestone first_conduit")


def test_time_stands_still_for_a_moment_when_a_wave_ends(player):
    player.scene.stage(1)
    player.frames(1)
    tick = player.match.tick
    player.frames(6)
    assert player.match.tick == tick
    player.frames(6)
    assert player.match.tick > tick


@pytest.mark.parametrize(
    ("lesson", "clicks"),
    [
        ("element", ["tab elements", "element fire"]),
        ("attune", ["tab elements", "element void"]),
        ("advanced", ["tab mastery", "advanced piercing"]),
        ("purify", ["purify"]),
        ("shop", ["tab mastery", "perk mastery.fire"]),
        ("purge", ["tab upgrades", "purge"]),
        ("overcharge", ["tab upgrades", "overcharge"]),
    ],
)
def test_a_hint_leads_click_by_click_to_each_new_tool(sit_down, lesson, clicks):
    seen = (*(name for name in LESSONS if name != lesson), "break-1", "break-2", "break-3")
    player = sit_down(settings=SettingsFile(None, Settings(how_to_play_seen=True, hints_seen=seen)))
    scene = player.scene.skip_to(16).fund(energy=900, charge=90, resonance=9)
    scene.state.gate_hp = 80
    scene.state.holdings.elements.append("void")
    scene.place(2)
    player.key("space")
    for name in clicks:
        player.frames(2)
        assert player.sees(TEXT(f"hint.{lesson}"))
        assert player.app.screen.guide.lesson.aim == name
        player.click(player.control(name))
    assert lesson in player.settings.values.hints_seen
    assert not player.has("hint")


def test_the_overflows_warning_stays_for_five_seconds(player):
    announce(player, events.OverflowStarted(25))
    player.wait(4.5)
    assert player.sees("Corruption Overflow!")


@pytest.mark.parametrize("seed", range(1, 9))
def test_a_warning_never_stands_where_the_toasts_do(sit_down, seed):
    session, announcer = (screen := sit_down(seed=seed).app.screen).session, screen.announcer
    column = Toasts(session, announcer)
    warning, toast = Warnings(session, announcer, column).place(), column.place()
    apart = warning.right <= toast.x or toast.right <= warning.x
    assert apart or warning.bottom <= toast.y or toast.bottom <= warning.y
