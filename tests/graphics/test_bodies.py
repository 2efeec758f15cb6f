"""A pack can give any entity another form, and the pixels follow."""

import numpy as np
import pytest

from stormgate.content.errors import ContentError
from stormgate.content.library import Library
from stormgate.render.pictures import load_picture
from stormgate.screens.defense.field.look import DefenseLook
from tests.graphics.artwork import painted_slab, plain_png, png, write
from tests.graphics.field import field_picture, seen

LOOK = "data/look/defense.yaml"
GREEN = '#version 330\n#include "lib/fragment.glsl"\nvoid main() { emit(vec3(0, 0.5, 0), 1.0); }\n'
FORMS = {
    "shader": ("shaders/own.frag", GREEN),
    "texture": ("models/own.png", plain_png(0, 180, 0, 255)),
    "model": ("models/own.glb", painted_slab(plain_png(0, 255, 0, 255))),
}


@pytest.fixture(params=["high", "low"])
def _either_quality(request, desk):
    desk.app.services.stage.set_quality(request.param)
    yield
    desk.app.services.stage.set_quality("high")


def greenness(player, picture, point):
    red, green, blue = seen(player, picture, point, 3).reshape(-1, 3).mean(axis=0)
    return green - max(red, blue)


def stand_titan(player):
    player.scene.stage(wave=4).spawn("titan", at=200)
    player.wait(2.5)
    player.session.clock.paused = True
    player.frames(1)
    sightings = player.session.sightings
    return sightings.x[0], sightings.y[0] + player.session.look.enemies["titan"].lift


@pytest.mark.usefixtures("_either_quality")
@pytest.mark.parametrize("form", FORMS)
def test_a_pack_swaps_the_form_of_a_creature_and_a_junction(player, studio, form):
    name, content = FORMS[form]
    points = stand_titan(player), player.match.battle.board.junctions[3].point
    before = field_picture(player)
    own = f"{{{form}: {name.split('/')[1]}}}"
    studio.save({name: content, LOOK: f"enemies: {{titan: {{sprite: {own}}}}}\nland: {{junction: {own}}}"})
    after = field_picture(player)
    for point in points:
        assert greenness(player, before, point) < 10
        assert greenness(player, after, point) > 40


@pytest.mark.usefixtures("_either_quality")
def test_a_picture_keeps_its_colours_its_transparency_and_its_way_up(player, studio):
    texels = np.full((16, 16, 4), (150, 90, 40, 255))
    texels[8:] = 255, 255, 255, 0
    studio.save({"models/own.png": png(texels), LOOK: "gate: {vortex: {texture: own.png, size: 200}}"})
    picture = field_picture(player)
    assert seen(player, picture, (60, 140), 2).reshape(-1, 3).mean(axis=0) == pytest.approx(
        (150, 90, 40), abs=10
    )
    assert seen(player, picture, (170, -150), 12).mean() < 90


def test_the_latest_pack_decides_the_form(tmp_path):
    for form in ("texture", "shader"):
        name, content = FORMS[form]
        write(tmp_path / form, name, content)
        write(tmp_path / form, LOOK, f"gate: {{model: {{{form}: {name.split('/')[1]}}}}}")
    packs = [tmp_path / "texture", tmp_path / "shader"]
    assert Library(packs).spec("look/defense", DefenseLook).gate.model.asset == "shaders/own.frag"
    assert Library(packs[::-1]).spec("look/defense", DefenseLook).gate.model.asset == "models/own.png"


def test_two_forms_in_one_file_are_a_mistake(tmp_path):
    write(tmp_path, LOOK, "gate:\n  model: {model: gate.glb, shader: world/gate.frag}")
    with pytest.raises(ContentError, match=r"defense\.yaml:2: .*exactly one of"):
        Library([tmp_path]).spec("look/defense", DefenseLook)


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (b"GIF89a", "not a PNG"),
        (plain_png(1, 2, 3, 4)[:-20], "cut short"),
        (plain_png(1, 2, 3, 4).replace(b"IDAT", b"IDAX"), "damaged"),
        (png(np.zeros((1, 3000, 4))), "3000x1 is past the limit"),
    ],
    ids=range(4),
)
def test_a_bad_picture_is_named_with_its_cause(tmp_path, content, words):
    with pytest.raises(ContentError, match=rf"own\.png:1: .*{words}"):
        load_picture(write(tmp_path, "own.png", content))
