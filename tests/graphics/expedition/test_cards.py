"""The faces of the cards, and how they move."""

import dataclasses
from itertools import combinations, pairwise

import numpy as np
import pytest
from msgspec.structs import replace

from stormgate.content.spec import Color
from stormgate.modes.expedition.state import Choice, Option, Topic
from stormgate.screens.expedition import describe
from stormgate.screens.expedition.cards.art import CardArt
from stormgate.screens.expedition.cards.faces import Faces
from stormgate.screens.expedition.cards.fan import Fan
from stormgate.screens.expedition.cards.flights import Flights
from stormgate.screens.expedition.cards.lettering import LARGE, SMALL, SMALLEST, letter
from stormgate.screens.expedition.layout import Layout
from stormgate.screens.expedition.session import Dialog, card_control
from stormgate.ui.canvas import canvas_for
from stormgate.ui.motion import Motion
from stormgate.ui.painter import Painter
from tests.expedition import scenario
from tests.graphics.expedition.player import dealt
from tests.graphics.player import SIZE
from tests.graphics.sights import CANVASES


def rect_of(player, kind):
    name = card_control(player.card_id(kind))
    return next(each.rect for each in player.app.services.interface.controls if each.name == name)


def in_the_air(player):
    return any(
        isinstance(slot.panel, Flights) and slot.panel.model() for slot in player.app.services.interface.slots
    )


@pytest.mark.parametrize("language", ["en", "de"])
def test_no_card_has_to_cut_its_words(explore, language):
    player = explore(dealt())
    player.set_canvas(SIZE, 100, language)
    services, cut = player.app.services, []
    faces = Faces(services, player.run.spec)
    for kind in player.run.spec.deck.cards:
        for width in (LARGE, SMALL, SMALLEST):
            painter = Painter(services.interface.kit, services.interface.canvas, Motion(), 0, None, None)
            letter(painter, faces.of(kind), faces.art.back(), width)
            cut += [
                (kind, width, each.text) for each in painter.captions if "…" in each.text or "{" in each.text
            ]
    assert cut == []


def test_every_card_has_a_picture_of_its_own(explore):
    match = dealt(*scenario.fresh().run.spec.deck.cards)
    player = explore(match)
    player.set_canvas(SIZE, 100)
    player.app.services.stage.set_quality("low")
    player.session.open_dialog(Dialog.DECK)
    interface, windows = player.app.services.interface, {}
    player.frames(1)
    for name in [each.name for each in interface.controls if each.name.startswith("deck card")]:
        if name not in windows:
            player.control(name)
            player.picture()
            picture = player.picture()
            for each in interface.controls:
                if each.name.startswith("deck card") and each.rect.within(each.clip).height > 150:
                    x, y = round(each.rect.centre[0]), round(each.rect.y + 58)
                    if each.clip.y < y - 26:
                        windows[each.name] = picture[y - 26 : y + 26, x - 22 : x + 22].astype(float)
    assert len(windows) >= len(match.run.spec.deck.cards)
    assert min(window.std() for window in windows.values()) > 12
    alike = [
        (one, other)
        for one, other in combinations(windows, 2)
        if one.split()[2] != other.split()[2] and np.abs(windows[one] - windows[other]).mean() < 5
    ]
    assert alike == []


def test_a_card_that_is_pointed_at_rises_and_shows_all_its_rules(explore):
    player = explore(dealt("forest", "quarry", "arrow"))
    player.settle()
    resting = rect_of(player, "quarry")
    assert not player.sees("On Mountain")
    player.move(player.card("quarry"))
    player.settle()
    assert rect_of(player, "quarry").y < resting.y - 80
    assert player.sees("On Mountain")
    assert player.sees("Right-click")


@pytest.mark.parametrize("calm", [False, True])
def test_a_played_card_flies_to_its_hex_unless_motion_is_reduced(explore, calm):
    player = explore(dealt("forest", "arrow"))
    player.settings.change(reduced_motion=calm)
    player.settle()
    player.play("forest", player.at(1, 1))
    assert in_the_air(player) is not calm
    player.wait(1)
    assert not in_the_air(player)
    assert player.run.land.terrain == {player.at(1, 1): "forest"}


@pytest.mark.parametrize("canvas", CANVASES)
def test_every_card_of_a_full_hand_can_be_pointed_at(canvas):
    window, scale = CANVASES[canvas]
    room = Layout(canvas_for(window, scale / 100)).hand
    for lifted in (None, 0, 4, 9):
        rects = [seat.rect for seat in Fan(room, 10).seats(lifted, set(), False)]
        assert min(rect.width for rect in rects) >= 8
        assert room.x - 1 <= rects[0].x
        assert rects[-1].right <= room.right + 1
        assert all(left.right <= right.x + 1 for left, right in pairwise(rects))


def test_a_pack_that_changes_a_figure_changes_the_words(explore):
    player = explore(dealt())
    spec, text = player.run.spec, player.session.text
    richer = replace(spec.land.buildings["quarry"], income={"stone": 77})
    changed = dataclasses.replace(
        spec, land=replace(spec.land, buildings=spec.land.buildings | {"quarry": richer})
    )
    assert "+5 Stone" in describe.card(text, spec, "quarry").body
    assert "+77 Stone" in describe.card(text, changed, "quarry").body


def test_a_full_atlas_never_paints_over_a_card_that_is_on_screen(explore, monkeypatch):
    player = explore(dealt("arrow", "forest"))
    player.set_canvas(SIZE, 100)
    art, painted, coats = CardArt(player.app.services.stage, player.run.spec), [], CardArt._card_coats
    monkeypatch.setattr(CardArt, "_card_coats", lambda art, kind: painted.append(kind) or coats(art, kind))
    for shade in range(60):
        art.offer("xp", Color(shade / 60, 0, 0))
        player.frames(1)
    assert painted == []
    art.card("quarry")
    assert painted == ["quarry"]


def test_a_packs_reward_that_does_nothing_still_has_a_card(explore):
    match = dealt()
    match.run.state.choices.append(Choice(Topic.REWARD, "level", (Option("a_kind_word"),)))
    assert explore(match).has("option 0")
