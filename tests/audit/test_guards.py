"""A pack is data: it runs no Python, and reads nothing outside its folder."""

import json
import os
import sys

import pytest

from stormgate.audit.findings import fatal_mistakes
from stormgate.content.errors import ContentError, UserError
from stormgate.content.library import Library
from stormgate.content.manifest import read_manifest
from stormgate.render.shader_source import read_source
from stormgate.screens.defense.field.look import DefenseLook
from tests.audit import exports

LOOK = "data/look/defense.yaml"
links = pytest.mark.skipif(sys.platform == "win32", reason="making a link needs special rights there")

_watchers = []
sys.addaudithook(lambda event, details: event == "open" and _watchers and _watchers[0].append(details[0]))


@pytest.fixture
def outside(tmp_path):
    """A folder beside the pack, with a sound file of each kind. The test fails if Python opens one."""
    folder = tmp_path / "outside"
    folder.mkdir()
    files = {"x.glb": exports.binary(), "x.png": exports.GREEN, "x.bin": exports.DATA, "x.yaml": b"name: x"}
    for name, content in (files | {"x.frag": b"#version 330\n", "x.wav": b"RIFF    WAVE"}).items():
        (folder / name).write_bytes(content)
    _watchers.append(opened := [])
    yield folder
    _watchers.clear()
    paths = [os.path.realpath(each) for each in opened if isinstance(each, str | os.PathLike)]
    assert paths
    assert [path for path in paths if path.startswith(str(folder.resolve()))] == []


@pytest.mark.parametrize("tag", ["!!python/object/apply:os.mkdir", "!!python/name:os.mkdir", "!include"])
def test_a_tag_builds_nothing(pack, tmp_path, tag):
    made = tmp_path / "made"
    with pytest.raises(ContentError, match=r"the tag .* means nothing here"):
        Library([pack({"data/x.yaml": f"a: {tag} ['{made}']"})]).spec("x", dict[str, tuple[str, ...]])
    assert not made.exists()


def test_a_look_cannot_name_a_file_outside(pack, outside):
    names = [
        ("model", "../../outside/x.glb"),
        ("texture", f"{outside}/x.png"),
        ("shader", "world/../../../outside/x.frag"),
        ("shader", "..\\..\\outside\\x.frag"),
        ("model", "C:x.glb"),
        ("texture", "//outside/x.png"),
    ]
    flares = [{form: name, "color": "#ffffff", "size": 1, "seconds": 1} for form, name in names]
    root = pack(
        {LOOK: json.dumps({"effects": {"own": {"flares": flares}}}), "models/a": "", "shaders/world/a": ""}
    )
    with pytest.raises(ContentError) as caught:
        Library([root]).spec("look/defense", DefenseLook)
    assert ["leads outside its folder" in each.message for each in caught.value.mistakes] == [True] * 6


@pytest.mark.parametrize("name", ["own.bam", "own.egg", "own.obj", "own.glb.pz", "own.py"])
def test_a_model_in_another_format_never_reaches_a_loader(pack, name):
    root = pack({LOOK: f"gate: {{model: {{model: {name}}}}}", f"models/{name}": exports.binary()})
    with pytest.raises(ContentError, match=r"there is no \.glb or \.gltf file"):
        Library([root]).spec("look/defense", DefenseLook)


@pytest.mark.parametrize(
    ("buffer", "image"),
    [
        ("../../outside/x.bin", None),
        ("{outside}/x.bin", None),
        (None, "../../outside/x.png"),
        (None, "%2e%2e/%2E%2E%2Foutside/x.png"),
        (None, "{outside}/x.png"),
        (None, "file://{outside}/x.png"),
    ],
)
def test_a_model_cannot_name_a_file_outside(pack, outside, buffer, image):
    model = exports.document(*(uri and uri.format(outside=outside) for uri in (buffer, image)))
    with pytest.raises(ContentError, match="leads outside its folder"):
        Library([pack({"models/own.gltf": json.dumps(model)})]).find("models/own.gltf")


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ('#include "../../outside/x.frag"', "leads outside its folder"),
        ('#include "{outside}/x.frag"', "leads outside its folder"),
        ('#pragma include "{outside}/x.frag"', "cannot use #pragma"),
        ('#/**/pragma include "{outside}/x.frag"', "cannot use #pragma"),
        ('# pra\\\ngma include "{outside}/x.frag"', "cannot use #pragma"),
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_shader_cannot_include_a_file_outside(pack, outside, line, words, encoding):
    text = f"#version 330\n{line.format(outside=outside)}\n"
    with pytest.raises(ContentError, match=rf"own\.frag:2: .*{words}"):
        read_source(Library([pack({"shaders/own.frag": text.encode(encoding)})]), "own.frag", hdr=True)


def test_a_sound_cannot_lie_outside_or_be_a_playlist(pack, outside):
    cues = "own: {files: [../../../outside/x.wav, list.ogg], volume: 1}"
    root = pack({"data/sounds/cues.yaml": cues, "data/sounds/list.ogg": f"#EXTM3U\n{outside}/x.wav\n"})
    first, second = fatal_mistakes(Library([root]))
    assert "leads outside its folder" in first.message
    assert "not an Ogg or WAV sound" in second.message


@links
def test_no_link_leads_outside(pack, outside):
    root = pack(
        {"models/own.gltf": json.dumps(exports.document("own.bin")), LOOK: "gate: {model: {model: own.gltf}}"}
    )
    targets = {
        "data/look/stage.yaml": "x.yaml",
        "data/text/de": "",
        "data/sounds/fight/zap_1.wav": "x.wav",
        "models/conduit.glb": "x.glb",
        "models/own.bin": "x.bin",
        "shaders": "",
    }
    for name, target in (targets | {"pack.yaml": "x.yaml"}).items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).symlink_to(outside / target)
    library = Library([root])
    found = {
        origin.file.relative_to(root.resolve()).as_posix(): words for origin, words in fatal_mistakes(library)
    }
    assert found == dict.fromkeys(targets, "is a link that leads outside its folder")
    assert "x.frag" not in library.files("shaders")
    for read in (lambda: read_manifest(root), lambda: library.find("shaders/x.frag")):
        with pytest.raises(UserError, match="leads outside its folder"):
            read()


@links
def test_a_pipe_a_folder_and_a_loop_of_links_are_refused_and_not_waited_for(pack):
    root = pack({"data/look/title.yaml/inner.bak": ""})
    os.mkfifo(root / "data/look/stage.yaml")
    (root / "data/look/theme.yaml").symlink_to("theme.yaml")
    pipe, loop, folder = (mistake.message for mistake in fatal_mistakes(Library([root])))
    assert (pipe[:9], loop[:14], folder[:11]) == ("is a pipe", "cannot be read", "is a folder")


def test_a_packs_control_characters_never_reach_a_terminal(pack):
    with pytest.raises(ContentError) as caught:
        Library([pack({"data/x.yaml": 'a: "\\e[2J"\n"\\e]0;b\\a": []'})]).spec("x", dict[str, str])
    assert "a: holds the control character U+001B" in str(caught.value)
    assert str(caught.value).replace("\n", "").isprintable()
