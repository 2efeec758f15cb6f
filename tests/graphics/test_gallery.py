"""The gallery, by mouse and keyboard."""

import numpy as np
import pytest

from stormgate.content.errors import UserError
from stormgate.content.library import Library
from stormgate.content.text import Text
from stormgate.screens.gallery.catalogue import all_pages, find_exhibit
from tests.graphics.artwork import write
from tests.graphics.legibility import overflows
from tests.graphics.visitor import Visitor

LOOK = "data/look/defense.yaml"
GREEN = '#version 330\n#include "lib/fragment.glsl"\nvoid main() { emit(vec3(0, 0.5, 0), 1.0); }\n'


@pytest.fixture
def visit(desk):
    yield lambda first=None: Visitor(desk, first)
    desk.tidy()


def pages_of(*packs):
    library = Library(packs)
    return all_pages(library, Text(library))


def is_green(pixels):
    red, green, blue = pixels.reshape(-1, 3).mean(axis=0)
    return green > 1.5 * max(red, blue)


def test_the_mouse_reaches_a_page_an_exhibit_and_the_end_of_a_long_list(visit):
    artist = visit()
    artist.click(artist.control("page enemies"))
    artist.click(artist.control("exhibit enemies/titan"))
    assert artist.sees("enemies.titan.sprite")
    assert artist.sees("titan.glb")
    artist.click(artist.control("page effects"))
    last = f"exhibit {artist.visit.page.exhibits[-1].name}"
    assert not artist.has(last)
    artist.move(artist.control(f"exhibit {artist.name}"))
    artist.wheel(-12)
    artist.click(artist.control(last))
    assert f"exhibit {artist.name}" == last
    artist.click(artist.control("page enemies"))
    assert artist.name == "enemies/titan"


def test_the_keyboard_does_all_that_the_mouse_does(visit):
    artist = visit()
    for key, name in (
        ("arrow_down", "gate/damage"),
        ("arrow_right", "conduits/all"),
        ("arrow_up", "gate/tier-3"),
    ):
        artist.key(key)
        assert artist.name == name
    scale = artist.visit.lens.scale
    for key in ("s", "+", "+", "space", "r", ".", ".", ",", "enter"):
        artist.key(key)
    assert artist.playback.speed == 0.5
    assert artist.visit.lens.scale == pytest.approx(2 * scale)
    assert artist.playback.elapsed == pytest.approx(1 / 30)
    artist.key("f1")
    assert artist.sees("One frame back or on")
    artist.key("escape")
    artist.key("h")
    assert not artist.has("page gate")
    artist.key("escape")
    assert artist.has("page gate")
    assert not artist.app.shell.quitting
    artist.key("escape")
    assert artist.app.shell.quitting


def test_an_exhibit_loops_and_slow_motion_slows_it(visit):
    artist = visit("weapons/zap")
    first = artist.playback.showing
    artist.wait(artist.visit.exhibit.seconds + 0.5)
    assert artist.playback.showing is not first
    assert artist.playback.elapsed == pytest.approx(0.5, abs=0.1)
    artist.click(artist.control("speed 0.1"))
    before = artist.playback.elapsed
    artist.wait(1)
    assert artist.playback.elapsed - before == pytest.approx(0.1)


@pytest.mark.parametrize(("name", "baked"), [("weapons/zap", False), ("land/branch", True)])
def test_a_loop_bakes_the_ground_again_only_if_the_exhibit_carved_it(visit, name, baked):
    artist = visit(name)
    ground = artist.app.services.stage.ground
    artist.playback.seek(artist.visit.exhibit.seconds)
    ground.update()
    artist.frames(1)
    assert artist.playback.elapsed < 0.1
    assert ground.stale == baked


def test_a_pause_stills_the_picture_but_not_the_interface_and_a_moment_can_be_found_again(visit):
    artist = visit("gate/fall")
    artist.click(artist.control("pause"))
    artist.playback.seek(1.1)
    artist.picture()
    still = artist.window_picture()
    artist.move(artist.control("forward"))
    artist.wait(0.5)
    assert artist.sees("One frame on")
    artist.click(artist.control("timeline"))
    assert artist.playback.elapsed == pytest.approx(2.5, abs=0.02)
    assert np.abs(artist.window_picture() - still).mean() > 3
    artist.playback.seek(1.1)
    assert np.abs(artist.window_picture() - still).mean() < 0.5


def test_the_wheel_zooms_about_the_mouse_and_a_drag_moves_the_picture(visit):
    artist = visit()
    rim = artist.on_screen((40, 30))
    artist.move(rim)
    artist.wheel(2)
    assert artist.on_screen((40, 30)) == pytest.approx(rim, abs=1)
    assert artist.on_screen((40, 20))[1] - rim[1] == pytest.approx(10 * artist.visit.lens.scale, abs=1)
    artist.drag(rim, (rim[0] - 90, rim[1] + 50))
    assert artist.on_screen((40, 30)) == pytest.approx((rim[0] - 90, rim[1] + 50), abs=2)
    artist.click(artist.control("fit"))
    assert artist.on_screen((40, 30)) == pytest.approx(rim, abs=1)


def test_the_quality_switch_is_the_stages(visit):
    artist = visit()
    try:
        artist.click(artist.control("quality low"))
        assert artist.app.services.stage.quality == "low"
    finally:
        artist.key("q")
    assert artist.app.services.stage.quality == "high"


def test_a_click_on_a_key_copies_its_file_and_line(visit, clipboard):
    artist = visit("gate.vortex")
    artist.click(artist.control("source gate.vortex"))
    file, _, line = clipboard.text.rpartition(":")
    assert Library().find(LOOK).samefile(file)
    assert "vortex:" in Library().find(LOOK).read_text(encoding="utf-8").split("\n")[int(line) - 1]


def test_no_words_overlap_or_leave_their_panel(visit):
    """Larger windows of this shape have the same canvas."""
    artist = visit()
    interface, layout = artist.app.services.interface, artist.visit.layout
    panels = layout.tabs, layout.list, layout.inspector, layout.transport, layout.window
    for page in artist.visit.pages:
        # The most words, and the longest.
        for size in (lambda each: len(each.entries), lambda each: len(each.title + each.name)):
            artist.visit.show(max(page.exhibits, key=size))
            artist.frames(1)
            rects = [caption.rect for caption in interface.captions if caption.text]
            for place, rect in enumerate(rects):
                assert any(panel.joined(rect) == pytest.approx(panel) for panel in panels), artist.name
                assert rect.height > 6, artist.name
                assert not any(rect.overlaps(other) for other in rects[:place]), artist.name


def test_a_save_shows_in_a_paused_exhibit_which_names_the_file_and_its_pack(studio, visit):
    artist = visit("effects/sold")
    artist.key("space")
    artist.playback.seek(0.4)
    centre = artist.playback.showing.framing.centre
    studio.save({"shaders/own.frag": GREEN})
    flare = '{shader: own.frag, color: "#ffffff", size: 20, seconds: 1}'
    studio.save({LOOK: f"\neffects:\n  sold: {{flares: [{flare}], sparks: []}}\n  fresh: {{}}"})
    assert artist.playback.elapsed == pytest.approx(0.4)
    assert is_green(artist.around(centre, 8))
    assert artist.sees(f"Reloaded {LOOK}")
    assert artist.sees("pack, line 3")
    assert "effects/fresh" in [each.name for each in artist.visit.page.exhibits]
    studio.save({"shaders/own.frag": GREEN.replace("0.5", "glitter")})
    assert is_green(artist.around(centre, 8))
    assert artist.sees("pack/shaders/own.frag:3 void main() { emit(vec3(0, glitter, 0), 1.0); }")
    assert not artist.sees("Reloaded")


def test_a_saved_card_shader_shows_on_the_cards(studio, visit):
    artist = visit("land-cards")
    artist.picture()
    x, y, width, height = map(round, artist.visit.layout.window)
    back = np.s_[y + height // 4 : y + height // 3, x + width // 10 : x + width // 6]
    assert not is_green(artist.picture()[back])
    studio.save(
        {"shaders/cards/back.frag": "#version 330\nout vec4 o;\nvoid main() { o = vec4(0, 0.5, 0, 1); }"}
    )
    artist.picture()
    assert is_green(artist.picture()[back])


def test_a_saved_file_leads_to_its_exhibit_and_stays_listed_when_broken(studio, visit):
    artist = visit()
    studio.save({"models/titan.glb": Library().find("models/titan.glb").read_bytes()})
    assert artist.sees("Reloaded models/titan.glb. Click here or press G for enemies/titan")
    artist.click(artist.control("news"))
    assert artist.name == "enemies/titan"
    studio.save({"models/titan.glb": b"glTF"})
    assert artist.has("source titan.glb")


def test_a_file_that_nothing_draws_is_not_called_reloaded(studio, visit):
    artist = visit()
    studio.save({"shaders/wraith.frag": GREEN})
    assert artist.sees("save it as shaders/entities/wraith.frag")
    studio.save({"shaders/own.frag": GREEN})
    assert artist.sees("Nothing draws shaders/own.frag yet")


def test_flashes_and_shake_can_be_switched_off(visit):
    artist = visit("effects/gate_fall")
    artist.key("space")
    artist.playback.seek(0.35)
    stage = artist.app.services.stage
    assert any(stage.jolts.offset(stage.now))
    artist.click(artist.control("flashes"))
    assert not any(stage.jolts.offset(stage.now))


def test_the_exhibit_on_show_may_be_deleted(studio, visit):
    studio.save({LOOK: "effects: {fresh: {}}"})
    artist = visit("fresh")
    (studio.pack / LOOK).unlink()
    studio.wait()
    assert artist.name == artist.visit.page.exhibits[0].name
    assert artist.name.startswith("effects/")


ADDED = {
    "data/defense/combat.yaml": """
enemies: {all: {speed: 30, radius: 9}}
statuses: {cursed: {seconds: 2}}
impacts: {quake: {share: 0.5, radius: 30}}
""",
    "data/defense/waves.yaml": "enemies: {all: {hp: 50, reward: 1, gate_damage: 1, share: 0.1}}",
    "data/defense/arsenal.yaml": "elements: {water: {price: 5}}",
    "data/defense/progression.yaml": "unlocks: {water: {waves: 1}}",
    LOOK: """
statuses: {cursed: {sprite: {shader: statuses/marked.frag, color: "#ff0000", size: 1}}}
hits: {cursed: {number: {color: "#ff0000", size: 9}}}
effects: {puff: {sparks: [{color: "#ff0000", count: 4, spread: 9, seconds: 1}]}}
""",
}


def test_what_a_pack_adds_gets_exhibits_that_play(desk, visit, tmp_path):
    for name, content in ADDED.items():
        write(tmp_path, name, content)
    usual = {exhibit.name for page in pages_of() for exhibit in page.exhibits}
    desk.app.services.library.use([tmp_path])
    try:
        artist = visit()
        added = [each for page in artist.visit.pages for each in page.exhibits if each.name not in usual]
        for exhibit in added:
            artist.visit.show(exhibit)
            artist.playback.seek_highlight()
            assert artist.playback.showing.highlight is not None, exhibit.name
    finally:
        desk.app.services.library.use([])
    assert {exhibit.name for exhibit in added} >= {
        *("enemies/all-death", "statuses/cursed", "statuses/on-all", "conduits/water", "weapons/water-shot"),
        *("weapons/quake", "weapons/cursed-hit", "effects/puff"),
    }


@pytest.mark.parametrize(
    ("wanted", "name"),
    [
        ("storm", "storm/rain"),
        ("titan-death", "enemies/titan-death"),
        ("effects.titan_death", "enemies/titan-death"),
        ("link.beam.glow", "weapons/link"),
        ("titan.glb", "enemies/titan"),
        ("shaders/entities/wraith.frag", "enemies/wraith"),
    ],
)
def test_an_exhibit_is_found_by_page_name_key_or_file(wanted, name):
    assert find_exhibit(pages_of(), wanted).name == name


def test_a_misspelt_name_gets_a_suggestion():
    with pytest.raises(UserError, match="did you mean 'enemies/wraith-blink'"):
        find_exhibit(pages_of(), "enemies/wrath-blink")


def shrunk(artist, size):
    """A window of that size, as far as the layout goes. The real one keeps its own."""
    artist.app.services.interface.resize(*size)
    artist.screen.resize()
    artist.frames(1)


@pytest.mark.parametrize("size", [(1280, 720), (800, 450), (512, 288)], ids=str)
@pytest.mark.parametrize("language", ["en", "de"])
def test_the_words_fit_in_each_language_and_window(desk, visit, language, size):
    desk.app.services.text.switch(language)
    artist = visit()
    shrunk(artist, size)
    exhibits = [exhibit for page in artist.visit.pages for exhibit in page.exhibits]
    faults = []
    for length in (
        lambda each: len(each.title),
        lambda each: len(each.about),
        lambda each: len(each.entries),
    ):
        artist.visit.show(max(exhibits, key=length))
        for artist.visit.column in ("list", "inspector"):
            artist.wait(0.2)
            faults += overflows(artist)
    artist.key("f1")
    artist.wait(0.4)
    assert faults + overflows(artist) == []


def test_in_a_small_window_the_mouse_still_reaches_everything(visit, clipboard):
    artist = visit()
    shrunk(artist, (512, 288))
    artist.choose("page_on", "page_on", "page_on", "page_back", "exhibit enemies/spawn", "slower")
    assert (artist.name, artist.playback.speed) == ("enemies/spawn", 0.5)
    artist.choose("column inspector")
    assert not artist.has("exhibit enemies/spawn")
    artist.move(artist.control("inspector"))
    artist.wheel(-9)
    artist.choose("source entities/spawn.frag")
    assert clipboard.text.endswith("shaders/entities/spawn.frag")
    artist.choose("column list")
    assert artist.has("exhibit enemies/all")
