"""Focus, minimising and fullscreen, with a stand-in for the desktop. `tests/window` has a real one."""

from itertools import product
from types import SimpleNamespace

import pytest
from direct.showbase.MessengerGlobal import messenger

from stormgate.screens.attention import Attention
from stormgate.screens.mishaps import Mishaps
from stormgate.screens.window_shape import WindowShape
from tests.graphics.player import FRAME


class StandIn:
    """Its manager takes three frames to answer."""

    def __init__(self):
        self.focused, self.minimized, self.blinked = True, False, False
        self.fullscreen, self.willing, self.window = False, True, (1280, 720)
        self._answers = []

    def ask_for_fullscreen(self, wanted):
        self._answers = [self.fullscreen, self.fullscreen, wanted and self.willing]

    def frame(self, shape, attention):
        if self._answers:
            self.fullscreen = self._answers.pop(0)
        shape.update(FRAME, (2560, 1440) if self.fullscreen else self.window)
        attention.update(FRAME, self.focused, self.minimized, self.blinked)
        self.blinked = False


@pytest.fixture
def desktop(desk):
    app, desktop = desk.app, StandIn()
    shape, attention = WindowShape(app.shell, desktop, desktop.window), Attention(app.shell)
    task = app.task_mgr.add(lambda task: desktop.frame(shape, attention) or task.cont, "desktop", sort=5)
    yield desktop
    task.remove()
    shape.ignore_all()


def paused(player):
    return player.sees("Save and quit") or player.sees("SAVE AND QUIT")


@pytest.mark.parametrize("how", ["focused", "minimized", "blinked"])
def test_a_conduit_that_is_being_dragged_stays_where_it_was(player, desktop, how):
    player.settings.change(pause_in_background=False)
    player.click(player.junction(3))
    player.press(player.junction(3))
    player.move(player.junction(5))
    assert player.session.aim.verdict.allowed
    commands = len(player.match.log)
    setattr(desktop, how, how != "focused")
    player.let_go("mouse1")
    assert (player.session.carry, len(player.match.log)) == (None, commands)


def test_a_button_that_is_held_is_not_clicked(player, desktop):
    player.press(player.control("pause"))
    desktop.blinked = True
    player.let_go("mouse1")
    assert not player.session.clock.paused
    player.click(player.control("pause"))
    assert player.session.clock.paused


def test_a_slider_that_is_held_stops_following_the_mouse(player, desktop):
    player.app.shell.open_settings()
    player.wait(0.5)
    x, y = player.control("animation speed")
    player.press((x, y))
    speed = player.settings.values.animation_speed
    assert speed != 1
    desktop.focused = False
    player.move((x + 300, y))
    player.let_go("mouse1")
    assert player.settings.values.animation_speed == speed


@pytest.mark.parametrize(
    ("setting", "minimized", "pauses"), [(True, False, True), (False, False, False), (False, True, True)]
)
def test_turning_away_pauses(player, desktop, setting, minimized, pauses):
    player.settings.change(pause_in_background=setting)
    player.frames(1)
    desktop.focused, desktop.minimized = False, minimized
    player.wait(0.5)
    desktop.focused, desktop.minimized = True, False
    tick = player.match.tick
    player.wait(0.2)
    assert (paused(player), player.match.tick == tick) == (pauses, pauses)


@pytest.mark.parametrize("pauses", [True, False])
def test_turning_away_saves_since_a_logout_or_a_shutdown_gives_no_warning(player, desktop, pauses):
    player.settings.change(pause_in_background=pauses)
    player.click(player.junction(3))
    saves = player.app.services.saves
    before = saves.run("defense")
    desktop.focused = False
    player.wait(0.5)
    kept = saves.run("defense")
    assert kept is not before
    assert len(kept.log) == len(player.match.log) > 0
    player.wait(0.3)
    assert saves.run("defense") is kept


def test_neither_opening_in_the_background_nor_a_volume_key_pauses(desktop, sit_down):
    desktop.focused = False
    player = sit_down()
    player.wait(0.6)
    for desktop.focused in (True, False, True, False):
        player.wait(0.2)
    assert not paused(player)


def test_turning_away_leaves_an_open_menu_on_top(player, desktop):
    player.app.shell.open_settings()
    player.frames(1)
    desktop.focused = False
    player.wait(0.5)
    assert not paused(player)


def test_alt_and_enter_toggle_fullscreen_and_do_nothing_else(player, desktop):
    player.app.shell.open_pause()
    for wanted in (True, False):
        # Within one frame, so that Alt is up again by the time that the menu looks.
        for event, key in product(("button-down", "button-up"), ("alt", "enter")):
            messenger.send(event, [key])
        player.wait(0.7)
        assert (desktop.fullscreen, player.settings.values.fullscreen) == (wanted, wanted)
    assert paused(player)
    assert player.settings.values.window_size is None
    player.key("enter")
    assert (paused(player), desktop.fullscreen) == (False, False)


def test_the_setting_follows_a_manager_that_refuses_or_acts_by_itself(player, desktop):
    player.app.shell.open_pause()
    desktop.willing = False
    player.settings.change(fullscreen=True)
    player.wait(2.2)
    assert not player.settings.values.fullscreen
    for desktop.fullscreen in (True, False):
        player.frames(1)
        assert player.settings.values.fullscreen == desktop.fullscreen


def test_a_size_is_remembered_once_it_has_settled(player, desktop):
    for desktop.window in ((1200, 700), (1100, 650), (900, 600)):
        player.wait(0.2)
    assert player.settings.values.window_size is None
    player.wait(0.5)
    assert player.settings.values.window_size == (900, 600)


def test_a_crash_and_a_failed_thread_are_each_told_once(player, tmp_path):
    crash = SimpleNamespace(report=tmp_path / "crash-1.log")
    log = SimpleNamespace(last_crash=crash, thread_report=tmp_path / "crash-2.log")
    mishaps, told = Mishaps(player.app.shell, log), []
    for _ in range(3):
        mishaps.update()
        mishaps.update()
        player.frames(1)
        shown = "".join(caption.text for caption in player.app.services.interface.captions)
        told.append([name for name in ("crash-1.log", "crash-2.log") if name in shown])
        player.key("escape")
    assert told == [["crash-1.log"], ["crash-2.log"], []]
