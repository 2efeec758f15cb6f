"""The interface can be read, and keeps out of the way."""

import re
from itertools import combinations

import pytest

from stormgate.modes.defense import commands, events
from stormgate.render.glyphs import CAP_HEIGHT
from stormgate.ui.rect import Rect
from tests.defense.scenario import STILL
from tests.graphics.player import RIGHT, luminance, patch


def fresh(player):
    pass


def late_game(player):
    scene = player.scene.skip_to(20).fund(energy=987_654, charge=100, resonance=1234)
    player.click(player.junction(3))
    scene.state.corruption = 100
    player.click(player.control("call wave"))
    for _ in range(10):
        player.click(player.control("upgrade damage"))
    scene.leak()


def menu(player):
    player.scene.skip_to(6)
    player.click(player.junction(3))
    player.click(player.junction(3), RIGHT)


def endgame(player):
    scene = player.scene.skip_to(26).fund(energy=987_654, charge=100, resonance=1234)
    player.key("space")
    for junction in range(30):
        scene.place(junction)
    player.click(player.junction(3))
    for key in "aqqwe":
        player.key(key)
    scene.do(commands.ChooseAdvanced("frost"))


def on_every_tab(player):
    for key in "1234b":
        player.key(key)
        player.wait(0.4)
        yield player.app.services.interface


SCENES = [fresh, late_game, menu, endgame]


@pytest.mark.parametrize("scene", SCENES)
def test_text_stays_on_screen_and_clear_of_other_text(player, scene):
    scene(player)
    player.move((30, 320))
    # A toast that is sliding in is off the screen by design.
    for _ in range(20):
        player.app.screen.announcer.update(60)
    player.wait(2.5)
    for interface in on_every_tab(player):
        assert_legible(interface, interface.captions)


def assert_legible(interface, captions):
    captions = [caption for caption in captions if caption.text]
    assert len(captions) > 25
    assert [each for each in captions if each.rect.kept_inside(interface.canvas) != each.rect] == []
    assert [(one, other) for one, other in combinations(captions, 2) if one.rect.overlaps(other.rect)] == []
    # Text shrinks to fit, and must not shrink to less than 9 pixels.
    assert [each for each in captions if each.rect.height < 9 * CAP_HEIGHT] == []


@pytest.mark.parametrize(("button", "title"), [("prestige", "Prestige"), ("wave counter", "The run so far")])
def test_a_dialogs_text_is_legible(player, button, title):
    endgame(player)
    player.click(player.control(button))
    player.move((5, 320))
    player.wait(0.5)
    interface = player.app.services.interface
    start = max(place for place, caption in enumerate(interface.captions) if caption.text == title)
    assert_legible(interface, interface.captions[start:])


@pytest.mark.parametrize("scene", SCENES)
def test_no_key_or_placeholder_shows_in_any_tooltip(player, scene):
    scene(player)
    for interface in on_every_tab(player):
        tips = [words for control in interface.controls if control.tip for words in control.tip]
        assert len(tips) > 30
        for words in tips + [caption.text for caption in interface.captions]:
            assert not re.search(r"[{_]|[a-z]\.[a-z]", words)


def test_a_tooltip_waits_for_the_mouse_to_rest(player):
    player.move(player.control("corruption"))
    assert not player.sees("Deep Corruption")
    player.wait(0.3)
    assert player.sees("cannot be cleansed")


@pytest.mark.parametrize("collapsed", [False, True])
@pytest.mark.parametrize(
    ("seed", "wave"), [(1, 1), (2, 1), (3, 1), (4, 18), (5, 18), (6, 18), (7, 18), (8, 18)]
)
def test_no_panel_toast_or_hint_covers_a_line_or_a_junction(sit_down, seed, wave, collapsed):
    player = sit_down(seed=seed, first_run=True)
    player.click(player.control("got it"))
    player.key("space")
    if collapsed:
        player.key("b")
    battle = player.scene.skip_to(wave).fund(energy=100).battle
    battle.bus.emit(events.EnemyUnlocked("wraith"))
    battle.bus.drain()
    player.wait(0.5)
    controls = player.app.services.interface.controls
    assert {"hint", "toast", "paused", "warning"} <= {control.name.split()[0] for control in controls}

    points = [battle.board.junctions[index].point for index in battle.junctions()]
    points += [
        p for index, line in enumerate(battle.board.lines) if battle.line_is_shown(index) for p in line.path
    ]
    for point in points:
        spot = Rect.around(player.on_screen(point), 24, 24)
        assert [control.name for control in controls if control.rect.overlaps(spot)] == []


def test_the_field_keeps_two_thirds_of_the_height(player):
    assert player.session.layout.field.height / 720 >= 0.65


@pytest.mark.parametrize("name", ["hud", "strip", "panel", "toast milestone first_conduit", "hint"])
def test_a_click_on_the_interface_leaves_the_field_alone(sit_down, name):
    player = sit_down(first_run=True)
    player.click(player.control("got it"))
    player.key("space")
    player.session.selected_id = player.scene.place(0)
    player.scene.stage(1).spawn(at=100)
    player.frames(2)
    player.click(player.control(name))
    assert player.session.selected is not None


def test_an_idle_interface_is_not_repainted(player):
    player.wait(1)
    batches = player.app.services.interface.layers.batches
    before = [batch.rows for batch in batches]
    player.wait(1)
    assert all(batch.rows is rows for batch, rows in zip(batches, before, strict=True))


def test_text_is_drawn_where_it_says_and_in_its_colour(player):
    picture = player.picture()
    energy = next(caption for caption in player.app.services.interface.captions if caption.text == "50")
    ink = patch(picture, energy.rect.centre, 14).reshape(-1, 3)
    assert ink[luminance(ink).argmax()] == pytest.approx((0xFF, 0xD7, 0x00), abs=6)


def test_leaks_at_any_speed_flash_the_screen_at_most_twice_a_second(sit_down):
    player = sit_down(map={"gate": {"hp": 100_000}}, **STILL)
    player.scene.stage(1).spawn(at=10)
    flashes = set()
    for _ in range(60):
        player.scene.leak()
        player.frames(1)
        flashes.add(player.app.screen.announcer.flash)
    assert 2 <= len(flashes) <= 4


def test_the_switch_on_the_first_screen_removes_flashes_and_shake(sit_down):
    def jolted(player):
        player.click(player.control("got it"))
        player.wait(1)
        player.scene.stage(1).leak()
        player.picture()
        return player.app.screen.announcer.flash is not None, player.app.cam.get_pos().xy.length() > 0

    assert jolted(sit_down(first_run=True)) == (True, True)
    player = sit_down(first_run=True)
    player.wait(0.5)
    player.click(player.control("flashes"))
    assert jolted(player) == (False, False)


def test_storm_lightning_stays_under_the_flash_limit(player):
    before = luminance(player.picture())
    player.app.screen.field.weather.strike()
    flashed = luminance(player.picture()) - before > 0.1
    assert 0.0005 < flashed.mean() < 0.05
