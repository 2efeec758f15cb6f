"""The summary, the end of the Overflow, the prestige panel and the run after it."""

import pytest

from stormgate.modes.defense import commands, events
from tests.graphics.player import luminance


def survive(player):
    player.scene.skip_to(26).fund(resonance=4).do(commands.CallWave())
    player.scene.state.arrivals.clear()
    player.wait_until(lambda: player.scene.of(events.OverflowSurvived), 1)


def test_surviving_the_overflow_shows_the_summary_and_offers_to_play_on(player):
    survive(player)
    before = player.match.hash()
    player.click(player.junction(2))
    player.key("escape")
    player.wait(2)
    assert player.sees("Overflow survived")
    assert player.match.hash() == before
    player.click(player.control("play on"))
    player.wait(1)
    assert player.sees("Paused")
    player.key("space")
    player.wait_until(lambda: player.match.wave == 26, 15)


def test_the_summary_charts_each_wave(player):
    scene = player.scene.skip_to(3).stage(3)
    scene.do(commands.Zap(scene.spawn(at=50, hp=40)))
    scene.leak(count=2)
    player.click(player.control("wave counter"))
    player.wait(0.4)
    assert player.sees("Zaps, 100% 40")
    player.move(player.control("chapter 2"))
    player.wait(0.3)
    assert player.sees("Gate 90 HP")
    assert player.sees("40 damage dealt")
    assert not player.has("chapter 3")


def test_the_prestige_button_comes_grey_after_wave_20_and_its_panel_only_previews(player):
    player.scene.skip_to(20)
    player.frames(1)
    assert not player.has("prestige")
    player.scene.skip()
    player.frames(1)
    player.click(player.control("prestige"))
    assert player.sees("You will earn +20")
    assert player.sees("Wave 20/25")
    assert not player.has("confirm prestige")


def test_cancelling_a_prestige_changes_nothing(player):
    player.scene.skip_to(26)
    player.wait(0.5)
    before = player.match.hash()
    for name in ("prestige", "legend void", "cancel prestige"):
        player.click(player.control(name))
    assert not player.has("prestige panel")
    assert player.match.hash() == before


def test_a_prestige_pays_what_the_panel_says_once_and_starts_run_two(player):
    survive(player)
    player.wait(2)
    player.click(player.control("to prestige"))
    player.wait(0.4)
    assert player.sees("You will earn +32 Current total 39 New total 71")
    player.click(player.control("legend earth"))
    confirm = player.control("confirm prestige")
    player.flick(confirm, times=3)
    assert player.saves.grants("defense")["resonance"] == 71
    for _ in range(7):
        player.click(confirm)
        player.key("n")
    player.wait_until(lambda: player.match is not player.scene.match, 1)
    assert len(player.scene.of(events.Prestiged)) == 1
    player.wait(1)
    state = player.match.battle.state
    assert state.balances == {"energy": 60, "charge": 15, "resonance": 71}
    assert [(each.legendary, each.element) for each in state.conduits.values()] == [(True, "earth")]
    assert player.sees("First Prestige")


@pytest.mark.parametrize("flashes", [True, False])
def test_the_prestige_whitens_the_screen_only_while_flashes_are_on(player, flashes):
    player.settings.change(flashes=flashes)
    player.scene.skip_to(26).do(commands.Prestige("fire"))
    player.wait(0.9)
    assert (luminance(player.picture()).mean() > 0.2) == flashes


def test_the_summary_and_the_prestige_panel_work_by_keyboard(player):
    survive(player)
    player.wait(2)
    player.hold("shift")
    for _ in range(2):
        player.key("tab")
        player.key("enter")
        player.wait(0.5)
    player.let_go("shift")
    assert player.match.log[-1][1] == commands.Prestige("fire")


def test_giving_a_run_up_names_the_prestige_that_goes_with_it(player):
    player.scene.skip_to(26)
    player.choose("open menu", "pause restart")
    assert player.sees("give up a prestige worth 22 Resonance")
    player.key("escape")
    player.choose("pause title", "title new run", "begin")
    assert player.sees("give up a prestige worth 22 Resonance")


def test_a_double_click_on_the_summarys_button_only_opens_the_panel(player):
    survive(player)
    player.wait(2)
    x, y = player.control("to prestige")
    player.click((x, y))
    player.wait(0.2)
    player.click(player.control("confirm prestige"))
    assert (player.has("prestige panel"), player.match.outcome) == (True, None)


def test_a_prestige_earned_before_the_gate_fell_waits_even_through_the_title(player):
    player.scene.stage(27).leak("titan", count=4)
    player.wait(2)
    player.choose("to title", "title continue")
    player.wait(2)
    assert player.sees("The Gate has fallen")
    player.choose("to prestige", "legend air", "confirm prestige")
    player.wait(2)
    assert player.match.setup.grants["prestiges"] == player.match.setup.grants["legendary.air"] == 1


@pytest.mark.parametrize(
    ("wave", "switch", "pauses"), [(9, False, False), (9, True, True), (25, False, True)]
)
def test_fast_forward_stops_before_the_overflow_and_at_every_break_on_request(player, wave, switch, pauses):
    player.scene.stage(wave).spawn(at=10, hp=1)
    if switch:
        player.click(player.control("pause at breaks"))
    player.click(player.control("speed 10"))
    player.scene.do(commands.Zap(int(player.scene.world.enemies.id[0])))
    player.wait(0.8)
    assert player.session.clock.paused == pauses


@pytest.mark.parametrize(("before", "after"), [("10", 1), ("0.5", 0.5)])
def test_the_overflow_ends_a_fast_forward(player, before, after):
    player.click(player.control(f"speed {before}"))
    player.match.bus.emit(events.OverflowStarted(25))
    player.frames(3)
    assert player.session.clock.speed == after
