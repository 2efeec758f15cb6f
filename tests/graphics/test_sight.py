"""Storm Sight on screen: when it works, what it shows and says, and what it leaves alone."""

from itertools import count

import numpy as np
import pytest
from msgspec.structs import replace

from stormgate.modes.defense import commands
from stormgate.render import instances
from stormgate.screens.defense import sight as sight_module
from stormgate.screens.defense.panels.sight_marks import SightMarks
from stormgate.screens.defense.sight import Mood
from stormgate.storage.settings import SettingsFile
from tests.defense.foresight import fortified
from tests.defense.scenario import UNLOCKED
from tests.graphics.legibility import overflows
from tests.graphics.listener import Listener
from tests.graphics.player import VETERAN


@pytest.fixture
def seer(sit_down, monkeypatch):
    """A player with Storm Sight, on a machine where a tick of the copy takes a tenth of a millisecond."""
    clock = count(step=1e-4)
    monkeypatch.setattr(sight_module, "perf_counter", lambda: next(clock))

    def seer(**options):
        player = sit_down(settings=SettingsFile(None, replace(VETERAN, storm_sight=True)), **options)
        player.session.clock.paused = True
        return player

    return seer


def settle(player):
    player.session.sight.finish()
    player.wait(0.2)


def marks(player):
    """The rows of the shapes on the Ley Lines."""
    (slot,) = (slot for slot in player.app.services.interface.slots if isinstance(slot.panel, SightMarks))
    return instances.joined([paint.shapes for paint in slot.paints])


def test_a_change_is_worked_out_over_frames_while_the_old_forecast_fades(seer):
    player = seer()
    assert player.sees("Looking ahead")
    settle(player)
    assert player.sees("4 leaks: Gate -20")
    player.click(player.junction(3))
    player.wait(0.3)
    outlook = player.session.sight.outlook
    assert (outlook.mood, outlook.forecast.leaks) == (Mood.WORKING, 4)
    assert marks(player)[:, 7].max() == pytest.approx(0.4)
    player.wait_until(lambda: player.session.sight.outlook.mood is Mood.READY, seconds=4)
    player.move(player.control("storm sight"))
    player.wait(2.6)
    assert player.sees("Stopped at")
    assert player.sees("20 HP")
    assert player.sees("Before your last change: 4 leaks: Gate -20.")
    assert marks(player)[:, 7].max() == 1
    assert (player.match.tick, player.scene.state.wave) == (1, 0)


def test_an_undo_is_answered_at_once_and_an_idle_purchase_changes_nothing(seer):
    player = seer(**UNLOCKED)
    player.scene.fund(energy=500, charge=100).place(3)
    settle(player)
    first = player.session.sight.outlook
    player.scene.do(commands.BuyElement("fire"))
    player.frames(1)
    assert player.session.sight.outlook is first
    player.scene.place(1)
    settle(player)
    assert player.session.sight.outlook.forecast != first.forecast
    player.click(player.control("undo"))
    assert player.session.sight.outlook[:2] == first[:2]


def test_the_marks_go_when_the_wave_comes_and_the_next_break_has_its_own(seer):
    player = seer()
    settle(player)
    player.click(player.control("call wave"))
    assert not len(marks(player))
    assert not player.has("storm sight")
    player.scene.skip()
    player.frames(1)
    assert player.session.sight.outlook == (Mood.WORKING, None, None)


def test_its_row_switches_it_off_and_on(seer):
    player = seer()
    settle(player)
    player.choose("storm sight")
    assert player.sees("Storm Sight is off")
    assert not len(marks(player))
    assert not player.settings.values.storm_sight
    player.choose("storm sight")
    settle(player)
    assert player.sees("4 leaks")


def test_slow_frames_get_longer_slices_but_one_hitch_does_not(seer, monkeypatch):
    sight, now = seer().session.sight, [10.0**6]

    def clock():
        now[0] += 1e-3
        return now[0]

    def slice_after(seconds):
        began = now[0] = now[0] + seconds
        sight.update()
        return now[0] - began

    monkeypatch.setattr(sight_module, "perf_counter", clock)
    _, *quick, slow = map(slice_after, (0.008, 0.008, 0.16, 0.008, 0.16, 0.16))
    assert max(quick) < 0.008
    assert slow == pytest.approx(0.04, abs=0.005)


@pytest.mark.parametrize(("seconds", "learnt"), [(0, False), (5, True)])
def test_its_hint_is_done_with_once_it_could_be_read_before_a_wave(seer, seconds, learnt):
    player = seer()
    player.settings.change(hints_seen=tuple(set(VETERAN.hints_seen) - {"sight"}))
    player.scene.place(3)
    settle(player)
    assert player.app.screen.guide.lesson.name == "sight"
    player.wait(seconds)
    player.click(player.control("call wave"))
    assert ("sight" in player.settings.values.hints_seen) == learnt


def test_tempest_says_that_it_has_none(seer):
    player = seer(difficulty="tempest")
    settle(player)
    assert player.sees("No Sight on Tempest")
    assert not len(marks(player))


def test_it_is_spoken_when_it_changes(seer):
    player = seer()
    listener = Listener(player)
    player.settings.change(speech=True)
    settle(player)
    player.wait_until(lambda: any("Storm Sight" in words for words, _ in listener.turns), seconds=12)
    assert "4 enemies get through, and the Gate loses 20 HP. 4 on Ley Line 1." in listener.hears(0)


def test_a_full_field_is_legible_and_no_mark_covers_a_junction(seer):
    player = seer()
    player.app.clear_screen()
    scene = fortified(3, 20, 26, waves={"timing": {"spread_seconds": [3]}})
    player.app.shell.show_match(scene.match, paused=True)
    settle(player)
    lines = player.session.sight.outlook.forecast.lines
    assert {bool(line.leaks) for line in lines} == {True, False}
    for window, scale, language in (
        ((1280, 720), 100, "de"),
        ((1280, 720), 200, "de"),
        ((1280, 720), 75, "en"),
    ):
        player.set_canvas(window, scale, language)
        assert overflows(player) == []
        layout, ends = player.session.layout, marks(player)[:, :4].reshape(-1, 2)
        sites = [layout.to_canvas(scene.board.junctions[index].point) for index in scene.battle.junctions()]
        assert np.linalg.norm(ends[:, None] - np.array(sites), axis=2).min() > 10 * layout.scale
