"""Packs as a player meets them: chosen in the menu, and seen on the field."""

import random
import shutil

import numpy as np
import pytest

from stormgate.audit import kinds
from stormgate.audit.rehearsal import rehearse
from stormgate.content.library import Library
from stormgate.screens.repack import take_up_packs
from stormgate.storage.packs import PackShelf
from stormgate.storage.settings import SettingsFile
from tests.audit import exports
from tests.audit.mutations import accepted, write_pack
from tests.graphics.artwork import write
from tests.graphics.field import field_picture, seen

LOOK, MENUS = "data/look/defense.yaml", "data/text/en/menus.yaml"
MAGENTA = '#version 330\n#include "lib/fragment.glsl"\nvoid main() { emit(vec3(0.6, 0, 0.6), 1.0); }\n'
SWAPS = """
land: {junction: {shader: own.frag}, rift: {model: own.glb}}
gate: {model: {model: own.gltf, size: 60}, vortex: {size: 1}}
"""


@pytest.fixture
def put(desk, tmp_path):
    """`put(name, files)` drops a pack into the player's folder."""
    shell, library = desk.app.shell, desk.app.services.library
    stage, before = shell.services.stage, shell.packs
    # As the real game is.
    stage.shaders.forgiving = stage.artwork.forgiving = True
    shell.packs = PackShelf(library, tmp_path / "packs", before.judge)
    yield lambda name, files: [write(tmp_path / "packs" / name, *file) for file in files.items()]
    shell.packs = before
    if library.packs:
        shell.clear()
        library.use([])
        take_up_packs(shell.services)
    stage.shaders.forget_unused_faults(stage.window)
    stage.shaders.forgiving = stage.artwork.forgiving = False
    assert (stage.shaders.faults, stage.artwork.faults) == ({}, {})


def motto(words):
    return {MENUS: f"title: {{motto: {words}}}"}


def choose_packs(player, *controls):
    player.app.shell.open_settings()
    player.choose("packs", *controls)


def test_a_pack_chosen_in_the_menu_swaps_a_shader_and_textured_models_and_off_again(put, start):
    put("mine", {LOOK: SWAPS, "shaders/own.frag": MAGENTA} | exports.FORMS["separate"] | exports.FORMS["glb"])
    player = start("defense", 1)
    board = player.match.battle.board
    points = board.junctions[3].point, (30, -25), board.lines[0].path[0]

    def greenness():
        """Of a junction, the Gate and a rift: -1 for magenta, 1 for green."""
        picture = field_picture(player)
        red, green, blue = np.transpose([seen(player, picture, at, 2).mean(axis=(0, 1)) for at in points])
        return ((green - np.maximum(red, blue) > 40) * 1 - (np.minimum(red, blue) - green > 100)).tolist()

    for expected in ([-1, 1, 1], [0, 0, 0]):
        choose_packs(player, "pack mine", "apply packs", "title continue")
        player.wait(1.5)
        assert greenness() == expected


def test_a_change_of_packs_renews_the_shaders_and_models_that_they_replace_and_no_others(put, start):
    put("mine", {"shaders/world/shadow.frag": MAGENTA, "models/gate.glb": exports.binary()})
    player = start("defense", 1)
    stage = player.app.services.stage

    def in_use():
        texts = {
            pair[1]: shader.get_text(shader.ST_fragment) for pair, shader in stage.shaders.loaded.items()
        }
        # The shaders themselves as well, so that no address is given out twice.
        return texts, stage.shaders.loaded, dict(stage.artwork.model.good)

    _, shaders, models = in_use()
    for packs in (("mine",), ()):
        player.app.shell.use_packs(packs)
        player.frames(1)
        player.choose("title continue")
        texts, new_shaders, new_models = in_use()
        assert ("0.6, 0, 0.6" in texts["world/shadow.frag"]) == bool(packs)
        renewed = {pair[1] for pair, shader in shaders.items() if shader.this != new_shaders[pair].this}
        assert renewed == {"world/shadow.frag"}
        assert [name for name in models if models[name] is not new_models[name]] == ["models/gate.glb"]
        shaders, models = new_shaders, new_models


def test_whatever_look_and_words_the_check_passes_can_be_played(put, start, tmp_path):
    names = [*kinds.specs(), *(f"text/en/{name[:-5]}" for name in Library().names("data/text/en", "*.yaml"))]
    passed = accepted(random.Random(1), names, 50, tmp_path / "trials")
    assert 10 < len(passed) < 50
    write_pack(tmp_path / "packs" / "odd", passed)
    player = start()
    player.app.shell.use_packs(("odd",))
    player.frames(1)
    assert [pack.name for pack in player.app.services.library.packs] == ["odd"]
    rehearse(player.app.shell, player.frames, player.picture)


def test_the_upper_pack_wins_and_the_order_is_kept(put, start, tmp_path):
    put("one", motto("First words"))
    put("two", motto("Second words"))
    player = start()
    choose_packs(player, "pack two", "pack one", "up two", "apply packs")
    assert player.sees("Second words")
    assert SettingsFile(tmp_path / "settings.json").values.packs == ("one", "two")


def test_cancel_changes_nothing_and_a_new_folder_is_listed_at_once_as_plain_text(put, start):
    player = start()
    choose_packs(player, "pack aurora")
    put("{page} %s", {"pack.yaml": f"description: {'long ' * 300}"} | motto("x"))
    player.wait(1.1)
    assert player.sees("{page} %s")
    assert player.sees("long long…")
    player.choose("close packs")
    assert (player.settings.values.packs, player.app.services.library.packs) == ((), ())


def test_a_pack_whose_shader_does_not_compile_is_refused_with_the_line(put, start):
    put("mine", {"shaders/world/shadow.frag": MAGENTA.replace("0.6", "oops", 1)})
    player = start()
    choose_packs(player, "pack mine", "apply packs")
    assert player.sees("shadow.frag:3:")
    assert (player.settings.values.packs, player.app.services.library.packs) == ((), ())


def test_no_pack_is_laid_while_one_from_the_command_line_is_broken(put, start, desk, tmp_path):
    put("mine", motto("Mine"))
    player = start()
    desk.app.shell.packs.fixed = (tmp_path / "edited",)
    write(tmp_path / "edited", "data/look/stage.yaml", "storm: [")
    choose_packs(player, "pack mine", "apply packs")
    assert player.sees("stage.yaml:")
    assert (player.settings.values.packs, player.app.services.library.packs) == ((), ())


def test_a_run_outlasts_the_loss_of_the_pack_that_it_needs(put, start, tmp_path):
    files = {"data/defense/difficulties.yaml": "gale: {hp: 2}"}
    put("gale", files)
    player = start()
    choose_packs(player, "pack gale", "apply packs")
    player.app.shell.start_run(1, "gale")
    player.wait(1)
    choose_packs(player, "pack gale", "apply packs")
    assert player.sees("cannot be continued: it needs the difficulty 'gale'")
    before = player.match.hash()

    shutil.rmtree(tmp_path / "packs" / "gale")
    player = start()
    player.frames(1)
    assert player.sees("The pack 'gale' was left out: it is no longer in your packs folder")
    put("gale", files)
    assert start("defense").match.hash() == before


def test_new_rules_for_a_saved_run_wait_for_a_yes(put, start):
    put("free", {"data/defense/arsenal.yaml": "zap: {price: 0}"})
    player = start("defense", 1)
    choose_packs(player, "pack free", "apply packs")
    assert player.sees("will go on under the new rules")
    assert player.settings.values.packs == ()
    player.choose("yes", "title continue")
    assert player.match.battle.spec.arsenal.zap.price == 0


def test_a_packs_name_does_not_change_what_its_row_is(put, start):
    put("night-backdrop", motto("Night"))
    player = start()
    choose_packs(player)
    assert "pack night-backdrop" in [stop.name for stop in player.app.services.interface.focus.stops()]
