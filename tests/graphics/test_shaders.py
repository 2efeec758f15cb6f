"""Every shader compiles, for both qualities, and a broken one is named."""

import re

import pytest
from panda3d.core import ConfigVariableString

from stormgate.content.errors import UserError
from stormgate.content.library import Library, built_in_root
from stormgate.render.shaders import Shaders

FOLDER = built_in_root() / "shaders"


def files(pattern):
    return {path.relative_to(FOLDER).as_posix() for path in FOLDER.rglob(pattern)}


def test_the_game_uses_every_shader_file(player):
    used = {name for pair in player.app.services.stage.shaders.loaded for name in pair}
    assert files("*.vert") | files("*.frag") <= used
    sources = "".join((FOLDER / name).read_text(encoding="utf-8") for name in files("*.*"))
    assert files("*.glsl") <= set(re.findall(r'#include "(.+)"', sources))


@pytest.mark.parametrize("hdr", [True, False])
def test_every_shader_compiles_without_a_word_from_the_driver(player, capfd, hdr):
    shaders = Shaders(Library(), hdr)
    for pair in player.app.services.stage.shaders.loaded:
        shaders.get(*pair)
    shaders.compile(player.app.win)
    prepared = player.app.win.get_gsg().get_prepared_objects()
    assert all(
        shader.is_prepared(prepared) and not shader.get_error_flag() for shader in shaders.loaded.values()
    )
    assert capfd.readouterr().err == ""


def test_a_broken_shader_is_named_with_its_own_line_number(desk, tmp_path, capfd):
    file = tmp_path / "shaders" / "world" / "gate.frag"
    file.parent.mkdir(parents=True)
    file.write_text('#version 330\n#include "lib/fragment.glsl"\n\nvoid main() { emit(sparkle, 1.0); }\n')
    shaders = Shaders(Library([tmp_path]), hdr=True)
    shaders.get("sprite.vert", "world/gate.frag")
    with pytest.raises(UserError, match=re.escape(str(file))):
        shaders.compile(desk.app.win)
    assert re.search(r"gate\.frag:4\b.*sparkle", capfd.readouterr().err)


@pytest.mark.usefixtures("desk")
def test_the_driver_is_asked_for_the_version_that_the_shaders_need():
    """Mesa gives more than it is asked for, but other drivers give exactly that."""
    major, minor = ConfigVariableString("gl-version").get_value().split()
    versions = {
        (FOLDER / name).read_text(encoding="utf-8").split()[1] for name in files("*.vert") | files("*.frag")
    }
    assert versions == {f"{major}{minor}0"}
