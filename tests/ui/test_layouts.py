"""Keyboards as Panda3D describes them on Windows and macOS, which no window here can."""

import string

import pytest

from stormgate.ui.keyboard import KeyboardLayout, Keycap, Stroke


def unlabelled(places):
    return [Keycap(place, place, "") for place in places]


def pressed(layout, place, button=None):
    strokes = [Stroke(place, raw=True), *[Stroke(button, raw=False)] * bool(button)]
    return [key for key in layout.named(strokes) if key]


@pytest.mark.parametrize(
    ("ascii_keys", "place"),
    [(string.digits + "-=", "q"), (string.ascii_lowercase + "134568", "2")],
    ids=["Russian", "French"],
)
def test_a_key_that_macos_leaves_out_of_its_map_goes_by_its_place(ascii_keys, place):
    layout = KeyboardLayout(unlabelled(ascii_keys))
    assert (pressed(layout, place), layout.label(place)) == ([place], place.upper())


@pytest.mark.parametrize("label", ["AGUDO", "\N{LATIN CAPITAL LETTER I WITH DOT ABOVE}"])
def test_a_label_never_makes_a_key_pass_for_another(label):
    """Windows spells out the names of dead keys, such as the acute on a Spanish keyboard."""
    caps = [*unlabelled(string.ascii_lowercase), Keycap("-", "'", "'"), Keycap("'", "", label)]
    assert pressed(KeyboardLayout(caps), "'") == []


def test_a_sign_is_shown_as_itself_whatever_windows_calls_its_key():
    layout = KeyboardLayout([*unlabelled(string.ascii_lowercase), Keycap("+", "+", "KP_Add")])
    assert layout.label("+") == "+"
