"""Every panel of a Bastion fits each canvas in each language, and can be read over the sky."""

import dataclasses
from itertools import combinations

import pytest
from msgspec.structs import replace

from stormgate.modes.bastion import building
from stormgate.modes.bastion.state import Offer, Piece
from stormgate.screens.bastion.panels.places import places
from stormgate.screens.bastion.panels.stack import Hud
from stormgate.screens.bastion.session import Session
from tests.bastion.scenario import SPEC
from tests.graphics.bastion import hud_tour as tour
from tests.graphics.fitting import faults_on_canvases
from tests.graphics.legibility import faint_text
from tests.graphics.player import SIZE
from tests.graphics.sights import CANVASES


def only_the_hud(player, language):
    player.set_canvas(SIZE, 100, language)
    player.app.services.interface.show(player.app.screen.hud.panels)
    return player


def found(faults):
    assert faults
    return {where: each for where, each in faults.items() if each}


@pytest.mark.parametrize(("language", "canvases"), [("de", CANVASES), ("en", ("100%", "125%", "200%"))])
def test_every_panel_fits_every_canvas(keep, language, canvases):
    player = only_the_hud(keep(tour.crowded()), language)
    assert found(faults_on_canvases(player, tour.everything(player), canvases)) == {}


def test_the_panels_fit_over_a_replays_deck(keep):
    player = keep(tour.crowded())
    screen = player.app.screen
    screen.session = Session(player.app.services, player.match, watching=True, foot=110)
    screen.hud = Hud(screen.session)
    only_the_hud(player, "de")
    assert found(faults_on_canvases(player, tour.a_break(player), ("100%", "175%", "200%"))) == {}


def test_the_most_that_a_pack_may_ask_for_fits(keep):
    match = tour.crowded()
    run, state = match.run, match.run.state
    pieces = replace(SPEC.pieces, types=SPEC.pieces.types | {"moss_agate": SPEC.pieces.types["earth"]})
    board, progress = replace(SPEC.board, tray=12), replace(SPEC.progress, stalls=8, offered=5)
    run.spec = dataclasses.replace(SPEC, pieces=pieces, board=board, progress=progress)
    state.lengths = (99, 99, 99)
    state.draft += [Offer("piece", "O", "moss_agate")] * 2
    state.market += [Offer("retype", type="moss_agate", price=15)] * 3
    for _ in range(9):
        building.gain(run, Piece("T", "moss_agate"))
    player = only_the_hud(keep(match), "de")
    assert found(faults_on_canvases(player, ["draft"], ("200%", "150%", "100%"))) == {}
    assert player.sees("Moss agate")


def test_no_two_places_overlap_and_none_lies_on_the_arena(keep):
    player = keep()
    interface, session = player.app.services.interface, player.session
    for window, scale in CANVASES.values():
        interface.scale = scale / 100
        interface.resize(*window)
        session.resize()
        at = places(session)
        rects = at.telegraph, at.synergies, at.boons, at.tray, at.draft, at.market, at.button
        assert not any(one.overlaps(other) for one, other in combinations((*rects, session.layout.arena), 2))


def test_on_a_small_canvas_the_market_gives_way_to_the_boons(keep):
    match = tour.crowded()
    match.run.state.boon_offer = ["rebound", "barbs", "tithe"]
    player = keep(match)
    assert player.has("market 0")
    player.set_canvas(SIZE, 200)
    assert (player.has("market 0"), player.has("boon 2")) == (False, True)


def test_the_panels_stand_out_from_the_sky(keep):
    player = only_the_hud(keep(tour.crowded()), "en")
    player.app.services.stage.set_quality("low")
    wanted = ("draft", "boons", "boss", "defeat")
    faults = {sight: faint_text(player) for sight in tour.everything(player) if sight in wanted}
    assert faults == {sight: [] for sight in wanted}
