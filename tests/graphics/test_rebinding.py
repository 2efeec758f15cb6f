"""The Controls menu, and all that follows the bindings."""

import json

import pytest
from direct.showbase.MessengerGlobal import messenger

from tests.graphics.gamepad import Gamepad
from tests.graphics.mouseless import PadPlayer, Typist

PAUSE_KEY, PAUSE_BUTTON = "bind defense.pause keys 0", "bind defense.pause pad 0"


@pytest.fixture
def menu(player):
    player.app.shell.open_controls()
    player.frames(1)
    return player


def test_a_new_key_works_shows_everywhere_and_outlasts_the_game(start, tmp_path):
    player = start("defense")
    player.choose("open settings", "controls", PAUSE_KEY)
    assert player.sees("Press a key for “Pause and resume”")
    player.key("f3")
    player.choose("close controls")
    player.key("escape")
    assert player.sees("F3 Pause")
    player.key("space")
    assert not player.session.clock.paused
    player.key("f3")
    player.move(player.control("pause"))
    player.wait(0.4)
    assert all(map(player.sees, ("F3 resumes", "Resume (F3)")))
    player.app.shell.open_codex("keys")
    player.frames(1)
    assert player.sees("Pause and resume F3 or P")
    assert json.loads((tmp_path / "settings.json").read_text())["keys"] == {"defense.pause": ["f3", "p"]}
    again = start("defense")
    again.key("f3")
    assert not again.session.clock.paused


def test_a_conflict_is_explained_and_can_be_declined_or_swapped(menu):
    Typist(menu).choose(PAUSE_KEY)
    menu.key("n")
    assert menu.sees("If “Pause and resume” takes it, “Call the wave” will be on Space.")
    menu.key("escape")
    assert menu.settings.values.keys == {}
    for key in ("enter", "n", "enter"):
        menu.key(key)
    assert menu.settings.values.keys == {"defense.pause": ("n", "p"), "defense.call_wave": ("space",)}


def test_escape_gives_up_delete_clears_and_reset_asks(menu):
    Typist(menu).choose(PAUSE_KEY)
    menu.key("escape")
    assert (menu.has(PAUSE_KEY), menu.settings.values.keys) == (True, {})
    menu.key("delete")
    assert menu.settings.values.keys == {"defense.pause": ("p",)}
    menu.choose("reset controls", "yes")
    assert menu.settings.values.keys == {}


def test_the_cursor_can_move_to_letters_and_the_menus_keep_the_arrows(player):
    player.settings.change(keys={"defense.left": ("a",), "defense.use": ("f",)})
    player.move(player.junction(4))
    places = []
    for key in ("a", "arrow_left", "a", "f"):
        player.key(key)
        places.append(player.session.aim.point[0])
    assert places[0] == places[1] > places[2] == places[3]
    assert player.sees("↑ A ↓ → Cursor")
    for key in ("escape", "escape", "arrow_down", "enter"):
        player.key(key)
    assert (len(player.match.log), player.app.shell.covered) == (1, False)


def test_a_pad_rebinds_itself_and_never_waits_for_a_keyboard(menu):
    menu.choose(PAUSE_BUTTON)
    assert menu.sees("Plug in a gamepad")
    with Gamepad(menu) as pad:
        hands = PadPlayer(menu, pad)
        pad.tap("dpad_up")
        hands.choose(PAUSE_KEY)
        pad.tap("face_b")
        hands.choose(PAUSE_BUTTON)
        pad.tap("face_y")
        hands.choose("yes")
        pad.tap("face_b", "face_y")
        assert (menu.session.clock.paused, menu.settings.values.keys) == (True, {})
        assert menu.sees("Select Call wave")


def test_mute_and_fullscreen_work_on_any_screen_and_follow_their_bindings(start):
    player = start()
    player.key("f11")
    player.app.shell.open_controls()
    player.choose("bind mute keys 0")
    player.key("f11")
    player.choose("yes")
    assert (player.settings.values.fullscreen, player.settings.values.muted) == (True, False)
    player.key("f9")
    player.key("f11")
    assert (player.settings.values.fullscreen, player.settings.values.muted) == (False, True)
    assert player.sees("F11 brings it back")


def test_a_held_delete_clears_one_key(menu):
    Typist(menu).focus_on(PAUSE_KEY)
    menu.hold("delete")
    menu.frames(1)
    messenger.send("button-repeat", ["delete"])
    menu.let_go("delete")
    assert menu.settings.values.keys == {"defense.pause": ("p",)}
