"""Saved files are live within a second, and a broken one keeps the picture and says why."""

import gc
import shutil

import numpy as np
import pytest
from direct.showbase.MessengerGlobal import messenger
from panda3d.core import Shader

from stormgate.content import library
from stormgate.content.library import Library
from stormgate.modes.defense import events
from stormgate.render import shaders
from stormgate.screens.defense.field.view import FieldView
from tests.graphics.artwork import painted_slab, plain_png, write
from tests.graphics.field import field_picture, seen
from tests.graphics.player import patch

LOOK, VORTEX, GATE = "data/look/defense.yaml", "shaders/world/gate.frag", "models/gate.glb"
HEAD = '#version 330\n#include "lib/fragment.glsl"\n'
GREEN = HEAD + "void main() { emit(vec3(0, 0.5, 0), 1.0); }\n"
OWN = HEAD + '#include "own.glsl"\nvoid main() { emit(OWN, 1.0); }\n'
# Hides the vortex, so that what lies under it shows.
CLEAR = HEAD + "void main() { emit(vec3(0), 0.0); }\n"


def hue(pixels):
    means = pixels.reshape(-1, 3).mean(axis=0)
    return "rgb"[means.argmax()] if means.max() > 1.5 * np.sort(means)[1] else "mixed"


def gate_hue(player):
    return hue(seen(player, field_picture(player), (0, 0), 8))


def test_a_saved_shader_and_its_include_are_live_within_a_second(player, studio):
    assert gate_hue(player) == "mixed"
    studio.save({VORTEX: OWN, "shaders/own.glsl": "#define OWN vec3(0, 0.5, 0)"})
    assert gate_hue(player) == "g"
    studio.save({"shaders/own.glsl": "#define OWN vec3(0.5, 0, 0)"})
    assert gate_hue(player) == "r"
    (studio.pack / VORTEX).unlink()
    studio.wait()
    assert gate_hue(player) == "mixed"


def test_a_shader_that_is_baked_into_the_ground_is_live_too(player, studio):
    assert hue(field_picture(player)) != "g"
    studio.save({"shaders/world/paint.frag": HEAD + "void main() { result = vec4(0, 1, 0, 0); }"})
    assert hue(field_picture(player)) == "g"


def test_a_saved_model_and_picture_are_live_within_a_second(player, studio):
    studio.save({VORTEX: CLEAR, GATE: painted_slab(plain_png(0, 255, 0, 255))})
    assert gate_hue(player) == "g"
    studio.save({LOOK: "gate: {model: {texture: new.png}}", "models/new.png": plain_png(200, 0, 0, 255)})
    assert gate_hue(player) == "r"
    studio.save({"models/new.png": plain_png(0, 0, 200, 255)})
    assert gate_hue(player) == "b"


BREAKAGES = {
    "shader": ({VORTEX: GREEN.replace("0.5", "glitter")}, f"pack/{VORTEX}:3", "glitter"),
    "uniform": ({VORTEX: GREEN.replace("void", "uniform float u;\nvoid").replace("0.5", "u")}, ":3", "'u'"),
    "emptied": ({VORTEX: ""}, f"pack/{VORTEX}:1", "#version"),
    "look": ({LOOK: "gate:\n  vortex: {sise: 3}"}, f"pack/{LOOK}:2", "did you mean 'size'"),
    "model": ({GATE: b"glTF"}, f"pack/{GATE}:1", "glTF"),
    "new picture": ({LOOK: "gate: {vortex: {texture: a.png}}", "models/a.png": b"x"}, "a.png:1", "PNG"),
    "new shader": (
        {LOOK: "gate: {vortex: {shader: a.frag}}", "shaders/a.frag": HEAD + "}"},
        "a.frag:3",
        "syntax",
    ),
}


@pytest.mark.parametrize("breakage", BREAKAGES)
def test_a_broken_file_keeps_the_picture_and_shows_its_mistake_until_mended(player, studio, breakage):
    files, place, words = BREAKAGES[breakage]
    studio.save({VORTEX: GREEN})
    studio.save(files)
    assert gate_hue(player) == "g"
    assert player.sees(place)
    assert player.sees(words)
    for name in files:
        (studio.pack / name).unlink()
    studio.save({VORTEX: GREEN.replace("0, 0.5, 0", "0.5, 0, 0")})
    assert gate_hue(player) == "r"
    assert not player.sees("A file needs mending")


def test_a_look_that_gives_a_line_a_new_broken_shader_waits_for_it(player, studio):
    studio.save({LOOK: "land: {ley_line: {shader: a.frag}}", "shaders/a.frag": HEAD + "}"})
    assert player.sees("a.frag:3")
    assert player.session.look.land.ley_line.shader == "world/ley_line.frag"
    studio.save({"shaders/a.frag": GREEN})
    assert player.session.look.land.ley_line.shader == "a.frag"
    assert not player.app.reloader.faults()


def test_the_last_good_shader_survives_a_change_of_quality(player, studio):
    studio.save({VORTEX: GREEN})
    studio.save({VORTEX: GREEN + "}"})
    player.app.services.stage.set_quality("low")
    try:
        assert gate_hue(player) == "g"
    finally:
        player.app.services.stage.set_quality("high")


def test_a_shader_that_is_broken_from_the_start_gives_way_to_the_built_in_one(sit_down, studio):
    studio.app.shell.clear()
    studio.app.services.stage.shaders._good.clear()  # as at a first start
    studio.save({VORTEX: HEAD + "void main() { emit(glitter, 1.0); }"})
    player = sit_down()
    assert seen(player, field_picture(player), (0, 0), 4).mean() > 150
    assert player.sees(f"{VORTEX}:3")


def test_a_save_in_two_steps_or_by_rename_shows_no_mistake(player, studio):
    write(studio.pack, VORTEX, GREEN[:20])
    player.wait(0.1)
    write(studio.pack, "shaders/world/gate.frag~", GREEN).replace(studio.pack / VORTEX)
    for _ in range(24):
        player.frames(1)
        assert not player.app.reloader.faults()
    assert gate_hue(player) == "g"


def test_reloading_disturbs_nothing_and_leaves_nothing_behind(player, studio):
    player.click(player.junction(3))
    player.click(player.junction(3))
    session, render = player.session, player.app.render
    session.clock.paused = True

    def facts():
        gc.collect()
        fields = sum(isinstance(each, FieldView) for each in gc.get_objects())
        listeners = len(messenger.whoAccepts(events.EnemiesHit.name))
        buffers, programs = (
            player.app.graphicsEngine.get_num_windows(),
            len(player.app.services.stage.shaders.loaded),
        )
        return (
            fields,
            listeners,
            buffers,
            programs,
            render.count_num_descendants(),
            player.match.tick,
            session.selected_id,
        )

    before = facts()
    assert session.selected_id is not None
    for size in range(3):
        studio.save({LOOK: f"gate: {{vortex: {{size: {90 + size}}}}}"})
        assert session.look.gate.vortex.size == 90 + size
    assert facts() == before
    assert player.session is session
    assert session.clock.paused


def test_the_title_the_theme_and_the_stage_are_live_too(player, studio):
    player.app.shell.show_title()
    studio.save(
        {
            "data/look/title.yaml": "gate: {vortex: {shader: own.frag}}",
            "shaders/own.frag": GREEN,
            "data/look/theme.yaml": "corner: 1",
            "data/look/stage.yaml": "bloom: {strength: 0.01}",
        }
    )
    assert hue(patch(player.picture(), player.on_screen((0, 0)), 8)) == "g"
    assert player.app.services.interface.kit.theme.corner == 1
    assert player.app.services.stage.spec.bloom.strength == 0.01


def test_an_include_reaches_what_is_in_sight_at_once_and_the_rest_soon_after(player, studio, monkeypatch):
    monkeypatch.setattr(shaders, "_MOST_AT_ONCE", 1)
    spawn = "sprite.vert", "entities/spawn.frag"
    studio.save({VORTEX: OWN, f"shaders/{spawn[1]}": OWN, "shaders/own.glsl": "#define OWN vec3(0, 0.5, 0)"})
    loaded = player.app.services.stage.shaders

    def has(pair, words):
        return words in loaded.loaded[pair].get_text(Shader.ST_fragment)

    write(studio.pack, "shaders/own.glsl", "#define OWN vec3(0.25)")
    player.wait_until(lambda: has(("sprite.vert", "world/gate.frag"), "vec3(0.25)"), seconds=1)
    assert not has(spawn, "vec3(0.25)")
    player.frames(1)
    assert has(spawn, "vec3(0.25)")


def test_a_picture_reloads_only_the_model_that_is_painted_with_it(player, studio):
    artwork = player.app.services.stage.artwork
    model = painted_slab(b"", uri="paint.png")
    studio.save({VORTEX: CLEAR, GATE: model, "models/paint.png": plain_png(0, 255, 0, 255)})
    bystander = artwork.model("models/conduit.glb")
    studio.save({"models/paint.png": plain_png(0, 0, 255, 255)})
    assert gate_hue(player) == "b"
    assert artwork.model("models/conduit.glb") is bystander


def test_an_effect_that_the_game_asks_for_cannot_be_edited_away(player, studio, monkeypatch):
    whole = Library().find(LOOK).read_text(encoding="utf-8")
    # Only an edit of the game's own file can take a key away.
    monkeypatch.setattr(library, "overlay", lambda below, above, **_: above)
    studio.save({LOOK: whole.replace("\n  built:", "\n  biult:")})
    assert player.sees("'built' has gone")
    player.click(player.junction(3))
    assert player.match.battle.state.conduits


def test_a_pack_whose_folder_has_gone_stops_nothing(player, studio):
    studio.save({VORTEX: GREEN, "data/sounds/own.ogg": b"x"})
    shutil.rmtree(studio.pack)
    studio.wait()
    assert gate_hue(player) == "mixed"
    (studio.pack / "data").mkdir(parents=True)


def test_a_saved_sound_is_read_again_and_leaves_the_field_alone(player, studio, monkeypatch):
    heard, field = [], player.app.screen.field
    monkeypatch.setattr(player.app.services.sound, "reload", lambda: heard.append("reloaded"))
    studio.save({"data/sounds/own.ogg": b"x"})
    assert heard == ["reloaded"]
    assert player.app.screen.field is field


def test_the_rules_are_not_read_again(player, studio):
    studio.save({"data/defense/map.yaml": "{{{", VORTEX: GREEN})
    assert not player.app.reloader.faults()


def test_a_conduits_core_can_draw_anything_on_the_field(player, studio):
    studio.save({LOOK: "land: {junction: {shader: elements/fire_core.frag}}"})
    player.picture()
    assert not player.app.reloader.faults()


def test_a_good_shader_in_a_place_that_lacks_its_inputs_is_a_mistake_until_it_is_moved(player, studio):
    studio.save({LOOK: "land: {plaza: {shader: entities/wraith.frag}}"})
    player.picture()
    assert player.sees("no uniform 'veil_map'")
    studio.save({LOOK: "{}"})
    assert not player.app.reloader.faults()


def test_a_broken_model_is_a_fault_only_while_a_look_names_it(studio, player):
    naming = "gate: {model: {model: cut.glb}}"
    studio.save({"models/cut.glb": b"glTF"})
    for look, faults in ((naming, 1), ("", 0), (naming, 1)):
        studio.save({LOOK: look})
        assert len(player.app.reloader.faults()) == faults


def test_a_part_can_be_hidden(studio, player):
    before = seen(player, field_picture(player), (0, 0), 4).mean()
    studio.save({LOOK: "gate: {vortex: {shader: nothing.frag}}"})
    assert seen(player, field_picture(player), (0, 0), 4).mean() < before / 2
