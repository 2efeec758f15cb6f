"""What is too large for its room scrolls: by the wheel, the keys, its bar, and to follow the focus."""

import pytest
from direct.showbase.MessengerGlobal import messenger

from stormgate.content.spec import Color
from stormgate.screens.pages import Page, Section, Table
from tests.graphics.mouseless import Typist
from tests.graphics.player import SIZE

LAST = "pause behind off"


@pytest.fixture
def zoomed(player):
    """The settings at 200%, of which the first half shows."""
    player.set_canvas(SIZE, 200)
    player.app.shell.open_settings()
    player.frames(1)
    assert not in_view(player, LAST)
    return player


def find(player, name):
    (control,) = (each for each in player.app.services.interface.reachable if each.name == name)
    return control


def in_view(player, name):
    control = find(player, name)
    return control.rect.within(control.clip) == control.rect


def test_the_wheel_scrolls_to_either_end_and_no_further(zoomed):
    top = find(zoomed, "language en").rect
    zoomed.move((400, 360))
    zoomed.wheel(-20)
    assert (in_view(zoomed, LAST), in_view(zoomed, "language en")) == (True, False)
    zoomed.wheel(20)
    assert find(zoomed, "language en").rect == top


def test_page_down_scrolls_without_a_mouse(zoomed):
    zoomed.key("page_down")
    zoomed.key("page_down")
    assert in_view(zoomed, LAST)


def test_the_bar_can_be_dragged(zoomed):
    x, y = zoomed.control("settings general bar down")
    zoomed.drag((x, y - 150), (x + 30, 715))
    assert in_view(zoomed, LAST)


def test_the_focus_is_always_in_view(zoomed):
    focus, seen = zoomed.app.services.interface.focus, set()
    for _ in range(30):
        zoomed.key("tab")
        zoomed.frames(1)
        assert not focus.control.clip or in_view(zoomed, focus.name)
        seen.add(focus.name)
    assert LAST in seen


def test_what_is_scrolled_out_of_sight_is_not_drawn_and_takes_no_click(zoomed):
    before = zoomed.picture()
    zoomed.move((400, 360))
    zoomed.wheel(-1)
    hidden = find(zoomed, "language de")
    assert hidden.rect.centre[1] < hidden.clip.y
    after, edge = zoomed.picture(), round(2 * hidden.clip.y)
    assert (before[:edge] == after[:edge]).all()
    assert (before[edge:] != after[edge:]).any()
    zoomed.click((2 * hidden.rect.centre[0], 2 * hidden.clip.y - 4))
    assert zoomed.settings.values.language == "en"


def test_a_complaint_about_the_seed_is_brought_into_view(start):
    player = start()
    player.set_canvas(SIZE, 200)
    player.choose("title new run")
    player.type("1x")
    (note,) = (each for each in player.app.services.interface.captions if "digits 0 to 9" in each.text)
    assert note.rect.within(note.clip) == pytest.approx(note.rect)


def test_two_steps_of_a_slider_within_one_frame_both_count(zoomed):
    Typist(zoomed).focus_on("animation speed")
    for _ in range(2):
        messenger.send("button-down", ["arrow_right"])
    zoomed.frames(1)
    assert zoomed.settings.values.animation_speed == 1.5


def test_shift_scrolls_across_what_is_too_wide_as_well_as_too_tall(zoomed, monkeypatch):
    table = Table((), (tuple("W" * 20 for _ in range(6)),) * 30)
    section = Section("wide", "Wide", (Page("wide", "link", Color(1, 1, 1), "Wide", "", (table,)),))
    monkeypatch.setattr("stormgate.screens.defense.game.defense_codex", lambda *_: [section])
    zoomed.app.shell.open_codex()
    zoomed.frames(1)
    zoomed.key("page_down")
    zoomed.hold("shift")
    for _ in range(9):
        zoomed.key("page_down")
    zoomed.let_go("shift")
    (region,) = (
        each for slot in zoomed.app.services.interface.slots for each in slot.regions if all(each.reach)
    )
    assert region.offset[0] == region.reach[0] > 0
    assert 0 < region.offset[1] < region.reach[1]
