"""An Expedition played with the mouse and the hotkeys beside it."""

import math

import pytest
from panda3d.core import MouseButton

from stormgate.modes.expedition import commands as c
from stormgate.modes.expedition import encounters
from stormgate.modes.expedition.state import Phase
from stormgate.screens.expedition.session import Dialog
from tests.expedition import scenario
from tests.graphics.expedition.player import dealt
from tests.graphics.player import RIGHT

MIDDLE = MouseButton.two()


@pytest.fixture
def player(explore):
    player = explore(dealt("arrow", "forest", "path", "woodcutter"))
    player.settings.change(reduced_motion=True)
    player.frames(2)
    return player


def test_a_card_is_played_by_two_clicks_or_by_a_drag(player):
    here, arrow, forest = player.at(1, 1), player.card_id("arrow"), player.card_id("forest")
    player.play("arrow", here)
    player.drag(player.card("forest"), player.hex(here))
    assert player.commands[-2:] == [c.PlayCard(arrow, here), c.PlayCard(forest, here)]
    assert player.session.held_card is None


def test_a_drag_that_leaves_its_card_within_one_frame_still_carries_it(player):
    x, y = player.card("arrow")
    player.move((x, y))
    top = next(each.rect.y for each in player.app.services.interface.controls if each.is_under((x, y)))
    player.move((x, top + 5))
    player.lunge((x, top - 30))
    player.release(player.hex(player.at(1, 1)))
    assert player.at(1, 1) in player.run.land.towers


@pytest.mark.parametrize(
    ("kind", "where", "reason"), [("arrow", (2, 0), "on_the_road"), ("path", (-2, 1), "far_from_end")]
)
def test_a_refused_card_stays_in_hand_costs_nothing_and_says_why(player, kind, where, reason):
    card, at = player.card_id(kind), player.at(*where)
    before, verdict = (
        player.match.snapshot()["expedition"].resources.copy(),
        player.match.check(c.PlayCard(card, at)),
    )
    assert verdict.reason == reason
    player.click(player.card(kind))
    player.move(player.hex(at))
    assert player.sees(player.session.reason(verdict)), "before the click"
    player.click(player.hex(at))
    assert player.sees(player.session.reason(verdict))
    assert (player.session.held_card, player.state.resources) == (card, before)
    assert card in player.state.deck.hand


def test_a_card_that_fits_nowhere_is_not_taken_up(player):
    player.click(player.card("woodcutter"))
    assert player.session.held_card is None
    assert player.sees(player.session.text("refusal.fits_nowhere"))


def test_the_right_button_holds_a_card_or_puts_back_the_one_that_is_aimed(player):
    arrow = player.card_id("arrow")
    player.click(player.card("arrow"), RIGHT)
    assert player.state.deck.held == [arrow]
    player.click(player.card("forest"))
    player.click(player.card("arrow"), RIGHT)
    assert (player.session.held_card, player.state.deck.held) == (None, [arrow])
    player.click(player.card("arrow"), RIGHT)
    assert (player.state.deck.held, player.state.resources["gold"]) == ([], 1000)


def test_no_panel_lets_a_click_or_a_drop_through_to_the_map(player):
    session, before = player.session, len(player.commands)
    for name in ("wave", "lives", "pile draw"):
        point = player.control(name)
        session.camera.glide_to(session.point_of(player.at(-1, 1)))
        player.frames(1)
        session.camera.pan(
            *(here - there for here, there in zip(session.layout.free.centre, point, strict=True)), True
        )
        assert player.run.grid.at(*session.camera.to_field(point)) == player.at(-1, 1)
        player.drag(player.card("arrow"), point)
        assert session.held_card is None
        player.click(player.card("arrow"))
        player.click(point)
        session.close_dialog()
        session.put_back()
        player.wait(0.4)
    assert len(player.commands) == before


@pytest.mark.parametrize("button", [MouseButton.one(), MIDDLE])
def test_a_dragged_map_sticks_to_the_mouse_and_nothing_is_played(player, button):
    player.click(player.card("arrow"))
    x, y = player.hex(player.at(1, 1))
    player.press((x, y), button)
    player.release((x - 90, y + 40), button)
    assert player.hex(player.at(1, 1)) == pytest.approx((x - 90, y + 40), abs=1.5)
    assert not player.run.land.towers


def test_the_wheel_zooms_about_the_mouse(player):
    spot, scale = player.hex(player.at(3, 1)), player.session.camera.scale
    player.move(spot)
    player.wheel(2)
    assert player.session.camera.scale > scale
    assert player.hex(player.at(3, 1)) == pytest.approx(spot, abs=2)


@pytest.mark.parametrize(("keys", "way"), [(("w", "arrow_up"), (0, 1)), (("d", "arrow_right"), (-1, 0))])
def test_the_map_moves_for_as_long_as_a_key_is_down(player, keys, way):
    def gate():
        return player.session.canvas_point(player.run.land.base)

    for key in keys:
        x, y = gate()
        player.hold(key)
        player.frames(3)
        player.let_go(key)
        stopped = gate()
        gone = math.dist((x, y), stopped)
        assert gone > 40
        assert stopped == pytest.approx((x + way[0] * gone, y + way[1] * gone))
        player.frames(2)
        assert gate() == stopped


def test_a_card_whose_hexes_are_out_of_sight_brings_one_into_view(player):
    session = player.session
    session.camera.pan(0, session.canvas_point(player.at(0, -8))[1] - session.layout.free.centre[1], True)
    view = session.camera.view
    player.click(player.card("arrow"))
    assert session.camera.view == view, "some of its hexes showed"
    player.click(player.card("path"))
    player.frames(1)
    assert session.camera.view != view
    assert any(session.layout.free.contains(session.canvas_point(place)) for place in session.targets)


@pytest.mark.parametrize(
    ("hidden", "by_hand", "stays"), [(4, True, True), (1, True, False), (4, False, False)]
)
def test_a_wave_is_fought_in_sight_but_a_chosen_view_of_the_road_stays(player, hidden, by_hand, stays):
    """The road runs off the right edge from its `hidden`th hex on."""
    session, (x, y) = player.session, player.session.layout.free.centre
    across = session.canvas_point(player.at(hidden, 0))[0] - session.layout.canvas.width
    if by_hand:
        session.camera.pan(across, 0)
    else:
        session.camera.glide_to(session.camera.to_field((x + across, y)))
    player.frames(1)
    view, end = session.camera.view, player.at(4, 0)
    assert not session.in_view(end)
    player.key("space")
    assert (session.camera.view == view, session.in_view(end)) == (stays, not stays)


def test_the_keys_of_a_round(player):
    player.key("r")
    player.key("e")
    player.key("f")
    player.key("backspace")
    player.key("space")
    assert [type(each) for each in player.commands[-4:]] == [c.Redraw, c.HoldCard, c.Undo, c.EndTurn]
    for key, speed in zip("12345", (1, 2, 3, 5, 10), strict=True):
        player.key(key)
        tick = player.match.tick
        player.frames(1)
        assert player.match.tick - tick == speed
    player.wait_until(lambda: player.state.phase is Phase.CLEARED)
    player.key("space")
    assert player.state.phase is Phase.CLEARED, "a press that was meant for the wave"
    player.wait(0.4)
    player.key("space")
    player.key("space")
    assert (player.state.phase, player.state.round) == (Phase.PLAYER, 2)


def test_escape_goes_back_a_step_at_a_time_and_then_opens_the_menu(player):
    session = player.session
    player.key("f1")
    player.click(player.card("arrow"))
    player.key("escape")
    assert (session.held_card, session.inspecting) == (None, True)
    player.key("v")
    assert session.dialog is Dialog.DECK
    for _ in range(2):
        player.key("escape")
    assert (session.dialog, session.inspecting, player.app.shell.covered) == (None, False, False)
    player.key("escape")
    assert player.app.shell.covered


def test_between_waves_time_runs_for_half_a_second_after_each_command(player):
    player.wait(0.7)
    start = player.match.tick
    player.play("arrow", player.at(1, 1))
    player.key("p")
    player.wait(1)
    assert player.match.tick - start == 15


def test_a_paused_wave_allows_building_and_visits_and_a_choice_stops_it(player):
    spring = player.at(-1, 1)
    scenario.put(player.match, "holy_spring", spring)
    player.key("space")
    player.key("p")
    tick = player.match.tick
    player.play("arrow", player.at(1, 1))
    player.wait(0.4)
    player.click(player.hex(spring))
    assert [type(each) for each in player.commands[-2:]] == [c.PlayCard, c.Visit]
    player.session.clock.paused = False
    player.frames(3)
    assert player.match.tick == tick
    player.key("escape")
    assert player.commands[-1] == c.Decline()
    assert player.match.tick > tick


def test_a_click_selects_a_tower_and_picks_it_when_one_is_wanted(player):
    first, second = player.at(1, 1), player.at(3, -1)
    scenario.put(player.match, "arrow", first, second)
    player.click(player.hex(first))
    assert player.session.selected == first
    encounters.begin_event(player.run, "wandering_builder", None)
    player.frames(2)
    player.key("escape")
    assert player.app.shell.covered, "Esc must not throw a gift away"
    player.key("escape")
    player.choose("option 0")
    assert player.session.picking
    player.wait(0.4)
    player.click(player.hex(player.at(2, 1)))
    assert player.sees("Choose one of the marked hexes")
    player.click(player.hex(second))
    assert [player.run.land.towers[at].level for at in (first, second)] == [1, 2]


def test_a_double_click_on_a_card_of_the_draft_takes_only_that(explore):
    player = explore()
    player.settle()
    point = player.control("option 0")
    player.click(point)
    player.click(point)
    assert player.commands == [c.Choose(0)]


def test_the_mouse_reaches_the_menu_while_a_choice_waits(explore):
    player = explore()
    player.settle()
    player.click(player.control("open menu"))
    assert player.app.shell.covered
    assert player.commands == []
