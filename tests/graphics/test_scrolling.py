"""What is too large for its room scrolls: by the wheel, the keys, its bar, and to follow the focus."""

import pytest

from tests.graphics.sights import arrange

LAST = "pause behind off"


@pytest.fixture
def zoomed(player):
    """The settings at 200%, of which the first half shows."""
    arrange(player, "200%", "en")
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
    arrange(player, "200%", "en")
    player.choose("title new run")
    player.type("1x")
    (note,) = (each for each in player.app.services.interface.captions if "digits 0 to 9" in each.text)
    assert note.rect.within(note.clip) == pytest.approx(note.rect)
