"""The Defense screen fits every canvas in every language, and can be played on the smallest."""

from itertools import chain, combinations

import pytest

from stormgate.modes.defense import commands as c
from stormgate.modes.defense import events
from stormgate.screens.defense.layout import Form
from stormgate.screens.defense.session import Dialog
from stormgate.screens.defense.tabs import Tab
from stormgate.ui.rect import Rect
from tests.graphics import panel_tour as tour
from tests.graphics.legibility import faint_text, overflows
from tests.graphics.player import SIZE, luminance, patch

# A window, an interface scale, and the form that the panel then takes.
CANVASES = [
    (SIZE, 75, Form.ROW),
    (SIZE, 100, Form.ROW),
    (SIZE, 125, Form.DRAWER),
    (SIZE, 150, Form.DRAWER),
    (SIZE, 200, Form.DRAWER),
    ((2560, 720), 200, Form.DRAWER),
    ((1280, 1024), 125, Form.STACK),
    ((1000, 750), 100, Form.ROW),
    ((720, 1280), 200, Form.STACK),
]
ALWAYS_IN_SIGHT = ("energy", "charge", "resonance", "gate", "pause", "open menu", "call wave", "collapse")


def controls(player):
    return {control.name: control for control in player.app.services.interface.controls}


def overlapping(places):
    return [(one, other) for one, other in combinations(places, 2) if one.overlaps(other)]


def offered(player):
    """The names of all that can be pressed, on any tab."""
    return {name for _ in tour.tabs(player) for name, control in controls(player).items() if control.action}


def scroll_to_and_click(player, name):
    view = controls(player)[name].clip
    player.move([2 * each for each in view.centre])
    for _ in range(20):
        if (y := controls(player)[name].rect.centre[1]) < view.y or y > view.bottom:
            player.wheel(1 if y < view.y else -1)
    player.click(player.control(name))


@pytest.mark.parametrize("language", ["en", "de"])
def test_a_late_game_fits_every_canvas(player, language):
    tour.late_game(player)
    for window, scale, form in CANVASES:
        player.set_canvas(window, scale, language)
        assert player.session.layout.form is form
        for sight in chain(tour.tabs(player), tour.notices(player), tour.dialogs(player)):
            assert overflows(player) == [], (window, scale, sight)


@pytest.mark.parametrize("language", ["en", "de"])
def test_the_hammer_attuned_links_and_circuits_fit_every_canvas(player, language):
    ids = tour.living_network(player)
    for window, scale, _ in CANVASES:
        player.set_canvas(window, scale, language)
        for sight in tour.network(player, ids):
            assert overflows(player) == [], (window, scale, sight)


@pytest.mark.parametrize(("scale", "language"), [(100, "de"), (150, "en"), (200, "de")])
def test_locked_cards_a_fight_and_a_defeat_fit(player, scale, language):
    player.set_canvas(SIZE, scale, language)
    for sight in chain(tour.tabs(player), tour.last_stand(player)):
        assert overflows(player) == [], sight
    assert player.has("to title")


def test_the_field_keeps_half_the_height_and_the_essentials_stay_in_sight(player):
    for window, scale, _ in CANVASES:
        player.set_canvas(window, scale)
        for sight in tour.tabs(player):
            layout, found = player.session.layout, controls(player)
            assert layout.field.height >= layout.canvas.height / 2
            places = [found[name].rect for name in ALWAYS_IN_SIGHT if not found[name].clip]
            assert len(places) == len(ALWAYS_IN_SIGHT), (window, scale, sight)
            assert overlapping([*places, layout.field]) == []


def test_all_that_the_usual_canvas_offers_is_on_the_smallest(player):
    tour.late_game(player)
    usual = offered(player)
    player.set_canvas(SIZE, 200, "de")
    assert len(usual) > 60
    assert usual - offered(player) == set()


def test_the_stepper_reaches_every_speed(player):
    player.set_canvas(SIZE, 150)
    player.click(player.control("speed slower"))
    reached = [player.session.clock.speed]
    for _ in range(5):
        player.click(player.control("speed faster"))
        reached.append(player.session.clock.speed)
    assert reached == [0.5, 1, 2, 3, 5, 10]


def test_clicks_land_beside_the_drawer_and_on_what_is_scrolled_to_in_it(player):
    player.scene.skip_to(16).fund(energy=500, resonance=30)
    player.session.clock.paused = True
    player.set_canvas(SIZE, 200)
    tour.hush(player)
    player.click(player.junction(3))
    scroll_to_and_click(player, "priority weakest")
    player.click(player.control("tab mastery"))
    scroll_to_and_click(player, "perk link_mastery")
    player.click(player.control("collapse"))
    player.click(player.junction(4))
    assert [command for _, command in player.match.log[-4:]] == [
        c.PlaceConduit(3),
        c.SetPriority(next(iter(player.scene.state.conduits)), "weakest"),
        c.BuyPerk("link_mastery"),
        c.PlaceConduit(4),
    ]


def test_a_hint_scrolls_its_card_into_view(player):
    player.scene.skip_to(9).fund(energy=5000, charge=0, resonance=0)
    player.settings.change(hints_seen=tuple(set(player.settings.values.hints_seen) - {"purge"}))
    player.app.shell.show_match(player.scene.match)
    player.set_canvas(SIZE, 200)
    player.session.open_tab(Tab.UPGRADES)
    player.wait_until(lambda: player.has("hint"), 5)
    player.frames(2)
    card = controls(player)["purge"]
    assert card.rect.within(card.clip) == card.rect


def test_on_a_cramped_field_news_leaves_the_gate_and_the_other_notices_clear(player):
    tour.late_game(player)
    player.set_canvas(SIZE, 200, "de")
    next(tour.notices(player))
    found, gate = controls(player), Rect.around(player.session.layout.to_canvas((0, 0)), 40, 40)
    tags = [control.rect for name, control in found.items() if name.startswith("line ")]
    places = [gate, *tags, *(found[name].rect for name in ("toast titan", "warning", "paused"))]
    assert tags
    assert overlapping(places) == []


def test_a_toast_makes_room_for_a_speed_buttons_tooltip(player):
    player.move(player.control("speed 10"))
    player.wait(1)
    interface, toast = player.app.services.interface, controls(player)["toast conduits"].rect
    tooltip = interface.slots[-1].captions
    assert tooltip[0].text == "Game speed"
    assert not any(toast.inset(-10).overlaps(caption.rect) for caption in tooltip)


def test_the_rifts_tags_wait_for_the_last_kills_number_to_fade(player):
    player.scene.stage(1).spawn(at=10)
    player.frames(1)
    player.scene.wound(int(player.scene.world.enemies.id[0]), 999)
    player.scene.until(events.BreakStarted)
    player.frames(1)
    assert not player.has("line 0")
    player.wait(0.8)
    assert player.has("line 0")


def test_text_can_be_read_on_cards_bars_and_the_field(player):
    tour.late_game(player)
    player.scene.fund(energy=30)
    player.set_canvas(SIZE, 100)
    for sight in tour.tabs(player):
        if sight in ("upgrades", "mastery"):
            assert faint_text(player) == [], sight


def test_the_charts_series_differ_in_pattern_with_their_brightness_taken_away(player):
    tour.late_game(player)
    player.session.open_dialog(Dialog.SUMMARY)
    player.wait(0.4)
    picture, captions = luminance(player.picture()), player.app.services.interface.captions
    labels = {each.text: each.rect for each in captions}
    keys = [labels[name] for name in ("Conduits", "Links", "Zaps", "Overloads")]
    swatches = [patch(picture, (key.x - 15, key.centre[1]), 4) for key in keys]
    # Against the brightest of its border, since one is hollow.
    borders = [patch(picture, (key.x - 15, key.centre[1]), 7).max() for key in keys]
    masks = [swatch > border / 2 for swatch, border in zip(swatches, borders, strict=True)]
    assert min((one != other).mean() for one, other in combinations(masks, 2)) > 0.2


@pytest.mark.parametrize("calm", [False, True])
def test_with_reduced_motion_no_refusal_toast_or_warning_moves(player, calm):
    player.settings.change(reduced_motion=calm, flashes=True)
    tour.hush(player)
    player.scene.battle.bus.emit(events.EnemyUnlocked("titan"))
    player.scene.battle.bus.drain()
    player.click(player.control("undo"))
    places = set()
    for _ in range(6):
        places.add(tuple(caption.rect for caption in player.app.services.interface.captions))
        player.frames(1)
    assert (len(places) == 1) == calm


def test_news_that_is_showing_or_waiting_follows_a_change_of_language(player):
    player.set_canvas(SIZE, 200)
    tour.hush(player)
    for event in (events.EnemyUnlocked("titan"), events.ToolUnlocked("fire")):
        player.scene.battle.bus.emit(event)
    player.scene.battle.bus.drain()
    player.frames(2)
    assert player.sees("Corruption Titans wake!")
    player.settings.change(language="de")
    player.frames(2)
    assert player.sees("Die Titanen erwachen!")
    assert player.sees("Verderbnistitan")
    player.click(player.control("toast titan"))
    player.frames(2)
    assert player.sees("Feuer ")
    assert not player.sees("Fire")
