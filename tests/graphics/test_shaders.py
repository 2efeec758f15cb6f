"""Every shader compiles, for both qualities, and a broken one is named."""

import re

import pytest
from panda3d.core import ConfigVariableString

from stormgate.content.errors import UserError
from stormgate.content.library import Library, built_in_root
from stormgate.render.bodies import MODEL_SHADERS, PICTURE_SHADERS
from stormgate.render.shaders import Shaders
from stormgate.screens.expedition.codex import expedition_codex
from stormgate.screens.menus.codex import Codex
from tests.expedition.scenario import at, put
from tests.graphics.bastion.player import Keeper
from tests.graphics.expedition.player import Explorer, dealt
from tests.graphics.player import Player

FOLDER = built_in_root() / "shaders"
STAND_INS = "nothing.frag", "monsters/debuffs/afflicted.frag"


def files(pattern):
    return {path.relative_to(FOLDER).as_posix() for path in FOLDER.rglob(pattern)}


@pytest.fixture(scope="module")
def pairs(desk):
    """Those of a run of each mode, of the top prestige tier, of the title, and of a pack's own forms."""
    match = dealt("forest", "mountain", "plain", "river", "swamp", "path", "flame", "woodcutter")
    put(match, "forest", at(match, 1, 1))
    explorer = Explorer(desk, match)
    explorer.settle()
    # Its last play burns the card.
    explorer.state.deck.cards[explorer.card_id("woodcutter")].plays_left = 1
    explorer.play("woodcutter", at(match, 1, 1))
    explorer.wait(1)
    services = explorer.app.services
    for page in ("merchant", "normal"):
        services.interface.show([Codex(services, expedition_codex(services, {}), page, print)])
        services.interface.update()
    Keeper(desk)
    Player(desk)
    app = Player(desk, grants={"prestiges": 5}).app
    app.shell.show_title()
    for only_in_packs in (PICTURE_SHADERS, MODEL_SHADERS, *(("sprite.vert", name) for name in STAND_INS)):
        app.services.stage.shaders.get(*only_in_packs)
    desk.tidy()
    return list(app.services.stage.shaders.loaded)


def test_the_game_uses_every_shader_file(pairs):
    used = {name for pair in pairs for name in pair}
    assert sorted((files("*.vert") | files("*.frag")) - used) == []
    sources = "".join((FOLDER / name).read_text(encoding="utf-8") for name in files("*.*"))
    assert files("*.glsl") <= set(re.findall(r'#include "(.+)"', sources))


@pytest.mark.parametrize("hdr", [True, False])
def test_every_shader_compiles_without_a_word_from_the_driver(desk, pairs, capfd, hdr):
    shaders = Shaders(Library(), hdr)
    for pair in pairs:
        shaders.get(*pair)
    shaders.compile(desk.app.win)
    prepared = desk.app.win.get_gsg().get_prepared_objects()
    assert all(
        shader.is_prepared(prepared) and not shader.get_error_flag() for shader in shaders.loaded.values()
    )
    assert capfd.readouterr().err == ""


GATE = '#version 330\n/* two\nlines */\n#include "lib/fragment.glsl"\n\nvoid main() { emit(%s, 1.0); }\n'
OWN = '#version 330\n#include "lib/fragment.glsl"\n#include "own.glsl"\nvoid main() { emit(own(), 1.0); }\n'


@pytest.mark.parametrize(
    ("written", "place", "words"),
    [
        ({"gate.frag": GATE % "sparkle"}, "gate.frag:6", "sparkle"),
        ({"gate.frag": OWN, "own.glsl": "\r\nvec3 own() { return glitter; }"}, "own.glsl:2", "glitter"),
        ({"gate.frag": OWN, "own.glsl": "\n\n#error unfinished"}, "own.glsl:3", "unfinished"),
        ({"gate.frag": OWN, "own.glsl": "vec3 own();"}, "gate.frag:1", "own"),
        ({"gate.frag": OWN}, "gate.frag:3", "cannot include"),
        ({"gate.frag": ""}, "gate.frag:1", "#version 330"),
    ],
)
def test_a_broken_shader_is_reported_with_file_line_and_cause(desk, tmp_path, capfd, written, place, words):
    (tmp_path / "shaders").mkdir()
    for name, text in written.items():
        (tmp_path / "shaders" / name).write_bytes(text.encode())
    shaders = Shaders(Library([tmp_path]), hdr=True)
    with pytest.raises(UserError) as failure:  # noqa: PT012
        shaders.get("sprite.vert", "gate.frag")
        shaders.compile(desk.app.win)
    assert re.match(rf"{re.escape(str(tmp_path / 'shaders' / place))}: .*{words}", str(failure.value))
    assert capfd.readouterr().err == ""


@pytest.mark.usefixtures("desk")
def test_the_driver_is_asked_for_the_version_that_the_shaders_need():
    """Mesa gives more than it is asked for, but other drivers give exactly that."""
    major, minor = ConfigVariableString("gl-version").get_value().split()
    versions = {
        (FOLDER / name).read_text(encoding="utf-8").split()[1] for name in files("*.vert") | files("*.frag")
    }
    assert versions == {f"{major}{minor}0"}
