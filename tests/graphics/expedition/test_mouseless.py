"""An Expedition played with the keys alone, and with a pad alone."""

import pytest

from stormgate.modes.expedition import commands as c
from stormgate.modes.expedition import encounters, previews
from stormgate.modes.expedition.mode import EXPEDITION
from stormgate.screens.expedition.guidance.strip import PromptStrip
from stormgate.screens.expedition.panels.notices import PauseSign
from tests.expedition import scenario
from tests.graphics.expedition.hands import CursorHands, KeyPresser, PadPresser
from tests.graphics.expedition.player import dealt
from tests.graphics.gamepad import Gamepad
from tests.graphics.player import LEFT


@pytest.fixture(params=["keys", "pad"])
def without_mouse(request, explore):
    pads = []

    def seat(match=None):
        player = explore(match)
        player.settings.change(reduced_motion=True)
        if request.param == "pad":
            pads.append(Gamepad(player))
        presser = PadPresser(player, pads[0]) if pads else KeyPresser(player)
        # The first press only brings the cursor or the focus up.
        presser.do("use")
        return presser

    yield seat
    for pad in pads:
        pad.unplug()


@pytest.fixture
def typist(explore):
    player = explore(dealt("arrow", "path", "forest"))
    player.settings.change(reduced_motion=True)
    player.key("enter")
    return player


def test_the_draft_and_the_first_rounds(without_mouse):
    player = without_mouse()
    assert player.commands == []
    hands = CursorHands(player)
    hands.play_until(EXPEDITION.bots["expert"], lambda: player.state.round == 2)
    assert hands.landed.keys() >= {"Choose", "PlayCard", "EndTurn", "NextRound"}


def test_holding_redrawing_undoing_visiting_and_picking(without_mouse):
    match = dealt("arrow", "forest")
    ground, towers = scenario.at(match, -2, 1), (scenario.at(match, 1, 1), scenario.at(match, 3, -1))
    scenario.put(match, "training_ground", ground)
    scenario.put(match, "arrow", *towers)
    player = without_mouse(match)
    hands, card = CursorHands(player), player.card_id("forest")
    for command in (c.HoldCard(card), c.Undo(), c.Redraw(), c.Visit(ground), c.Decline(), c.Visit(ground)):
        hands.perform(command)
    hands.perform(c.Choose(0))
    hands.perform(c.Choose(1))
    assert sum(bool(player.run.land.towers[at].training) for at in towers) == 1


def test_every_button_of_the_panels_can_be_reached(without_mouse):
    player = without_mouse(scenario.late_run())
    CursorHands(player).perform(c.Choose(0))
    player.frames(2)
    for name in [stop.name for stop in player.interface.focus.stops() if stop.action]:
        player.focus_on(name)


def test_up_and_down_keep_to_their_column_and_the_map_follows(typist):
    session = typist.session
    for _ in range(8):
        typist.key("arrow_up")
        assert abs(session.point_of(session.cursor)[0]) < 30
        assert session.layout.free.contains(session.canvas_point(session.cursor))
    assert session.cursor == typist.at(-4, 8)


def test_the_stick_reaches_all_six_neighbours(typist):
    base, grid = typist.run.land.base, typist.run.grid
    with Gamepad(typist) as pad:
        for neighbour in grid.neighbours[base]:
            x, y = (side / 56 for side in grid.points[neighbour])
            pad.flick(left_x=x, left_y=y)
            assert typist.session.cursor == neighbour
            pad.flick(left_x=-x, left_y=-y)


def test_a_card_takes_the_cursor_to_where_it_fits_and_tab_goes_through_those_hexes(typist):
    typist.key("e")
    typist.key("e")
    session, visited = typist.session, set()
    for _ in session.targets:
        visited.add(session.cursor)
        typist.key("tab")
    assert visited == session.targets == set(previews.places_for(typist.run, "path"))


def test_a_choice_on_the_map_starts_on_one_of_its_hexes(typist):
    scenario.put(typist.match, "arrow", typist.at(1, 1), typist.at(3, 1))
    encounters.begin_event(typist.run, "wandering_builder", None)
    typist.frames(3)
    typist.key("enter")
    assert typist.session.cursor == typist.at(1, 1)
    typist.key("arrow_right")
    assert typist.session.cursor == typist.at(3, 1)


def test_the_prompts_name_the_device_in_use(typist):
    typist.key("e")
    assert typist.sees("Enter Play Tab Next hex")
    with Gamepad(typist) as pad:
        pad.tap("dpad_up")
        assert typist.sees("A Play RT Next hex")
    typist.key("escape")
    typist.click((5, 400), LEFT)
    assert not typist.sees("Next hex")


def test_the_prompts_cover_neither_the_resting_cards_nor_the_pause_sign(typist):
    typist.wait(0.4)
    typist.key("space")
    typist.key("p")
    interface = typist.app.services.interface
    words = {
        kind: [
            each.rect for slot in interface.slots if isinstance(slot.panel, kind) for each in slot.captions
        ]
        for kind in (PromptStrip, PauseSign)
    }
    cards = [each.rect for each in interface.controls if each.name.startswith("card ")]
    assert all((*words.values(), cards))
    assert not any(one.overlaps(other) for one in words[PromptStrip] for other in words[PauseSign] + cards)
