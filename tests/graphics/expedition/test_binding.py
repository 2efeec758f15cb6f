"""Expedition's keys in the Controls menu, beside Defense's."""

import pytest

from stormgate.modes.expedition import commands as c
from tests.graphics.expedition.player import dealt

STORED = {"defense.pause": ("f3", "p")}


@pytest.fixture
def menu(explore):
    player = explore(dealt("arrow"))
    player.settings.change(reduced_motion=True, keys=STORED)
    player.app.shell.open_controls()
    player.frames(1)
    return player


def test_a_key_that_the_other_game_uses_is_free_and_its_bindings_stay(menu):
    menu.choose("bind expedition.redraw keys 0")
    menu.key("f3")
    assert menu.settings.values.keys == STORED | {"expedition.redraw": ("f3",)}
    menu.choose("controls of defense")
    assert menu.has("bind defense.pause keys 0")
    menu.choose("close controls")
    before = len(menu.commands)
    menu.key("r")
    menu.key("f3")
    assert menu.commands[before:] == [c.Redraw()]


def test_a_key_for_every_screen_says_what_it_takes_from_the_other_games(menu):
    menu.choose("bind mute keys 0")
    menu.key("t")
    assert menu.sees("T now does this in every game, and no longer")
    assert menu.sees("in Defense and")
    assert menu.sees("in Bastion.")
