"""Every panel of an Expedition fits each canvas in each language, and can be read over the map."""

from itertools import combinations

import pytest

from stormgate.content.spec import Color
from stormgate.modes.expedition.fight.state import WaveRecord
from stormgate.screens.expedition.layout import Layout
from stormgate.screens.expedition.session import Dialog
from stormgate.screens.menus.codex import Codex
from stormgate.screens.pages import Page, Section
from stormgate.ui.canvas import canvas_for
from stormgate.ui.toasts import Toast
from tests.expedition import scenario
from tests.graphics.expedition import hud_tour as tour
from tests.graphics.fitting import faults_on_canvases
from tests.graphics.legibility import faint_text, overflows
from tests.graphics.player import SIZE
from tests.graphics.sights import CANVASES

STANDING = ("hud", "recipes", "quests", "piles", "wave", "interactions", "turn", "hand", "free", "foot")


def without_cards(player):
    hud = player.app.screen.hud
    player.app.services.interface.show([*hud.standing, *hud.notices, *hud.dialogs])


@pytest.mark.parametrize("language", ["en", "de"])
def test_every_panel_fits_every_canvas(explore, language):
    player = explore(tour.crowded())
    without_cards(player)
    player.set_canvas(SIZE, 100, language)
    faults = faults_on_canvases(player, tour.everything(player))
    assert {where: found for where, found in faults.items() if found} == {}
    assert len(faults) > 150


def test_the_panels_stand_out_from_the_map(explore):
    player = explore(tour.crowded())
    without_cards(player)
    player.set_canvas(SIZE, 100)
    player.app.services.stage.set_quality("low")
    wanted = ("hex (2, 1)", "recipes", "news recipe", "inspector False", "cleared 1", "defeat 0")
    faults = {sight: faint_text(player) for sight in tour.everything(player) if sight in wanted}
    assert faults == {sight: [] for sight in wanted}


@pytest.mark.parametrize("foot", [0, 80])
@pytest.mark.parametrize("canvas", CANVASES)
def test_no_two_standing_panels_overlap(canvas, foot):
    window, scale = CANVASES[canvas]
    layout = Layout(canvas_for(window, scale / 100), foot)
    places = {name: getattr(layout, name) for name in STANDING}
    assert [pair for pair in combinations(places, 2) if places[pair[0]].overlaps(places[pair[1]])] == []
    assert layout.interactions.height >= 2 * layout.recipes.height


@pytest.mark.parametrize(("window", "scale"), CANVASES.values())
def test_the_card_of_a_hex_keeps_off_the_hand(explore, window, scale):
    player = explore(scenario.staged())
    player.set_canvas(window, scale, "en")
    assert not player.session.layout.hex_card.overlaps(player.session.layout.hand)


def test_the_summary_tells_a_transformed_tower_from_one_that_stands(explore):
    match = scenario.staged()
    scenario.put(match, "sunfire", scenario.at(match, 1, 1))
    match.run.state.fight.history.append(WaveRecord(1, 0, 0, 20, {"inferno": 5.0, "sunfire": 9.0}))
    player = explore(match)
    player.session.open_dialog(Dialog.SUMMARY)
    player.settle()
    assert player.sees("Inferno Tower, before its upgrade")
    assert not player.sees("Sunfire, before")


@pytest.mark.parametrize("scale", [100, 200])
def test_a_long_name_is_cut_in_a_toast_and_in_the_codex(explore, scale):
    name, player = "The Most Venerable Tower of the Everlasting Northern Tempest", explore(scenario.staged())
    player.set_canvas((1280, 720), scale, "en")
    player.app.screen.hud.announcer.toasts.add(Toast("long", "done", Color(1, 1, 1), name), urgent=True)
    player.wait(0.5)
    assert (player.sees("The Most"), overflows(player)) == (True, [])
    services = player.app.services
    section = Section("towers", "Towers", (Page("long", "done", Color(1, 1, 1), name, "About"),))
    services.interface.show([Codex(services, [section], None, lambda: None)])
    player.wait(0.5)
    assert (player.sees("The Most"), overflows(player)) == (True, [])
