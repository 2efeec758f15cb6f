"""`stormgate check`, as a script or an artist runs it."""

import json
import os
import re
import subprocess
import sys

import pytest

from stormgate.audit import kinds, offscreen
from stormgate.cli import COMMANDS, main
from stormgate.content.errors import UserError
from stormgate.content.library import built_in_root
from stormgate.content.manifest import SHIPPED
from tests.audit import exports

SHADER = '#version 330\n#include "lib/fragment.glsl"\n{}\nvoid main() {{ emit(vec3({}), 1.0); }}\n'
LOOK = """\
enemies:
  titn:
    lift: 3
  spawn:
    sprite: {shader: own.frag, colour: #ff0000}
    death: spawn_deth
  wraith:
    sprite: {model: own.glb}
gate:
  vortex: {texture: own.png}
  shadow: {shader: world/shadw.frag}
  gauge: {shader: timed.frag}
effects:
  titan_deth: {shake: 2}
"""
BROKEN = {
    "pack.yaml": "nmae: Broken\n",
    "stage.yaml": "",
    "data/look/defense.yaml": LOOK,
    "data/look/theme.yaml": "colors:\n\ttext: '#ffffff'\n",
    "data/look/stage.yml": "",
    "data/defense/waves.yaml.txt": "",
    "data/defense/arsenal.yaml": "conduit:\n  range: 5\n  limit: 0\n",
    "data/defense/currencies.yaml": "energy:\n  start: 1,000\n  start: 5\ncap: 3\n",
    "data/defense/combat.yaml": "enemies:\n  titan:\n    brood: {kind: titan}\n",
    "data/defense/difficulties.yaml": "tempset: {hp: 2}\ngale: {hp: 3}\n",
    "data/sounds/cues.yaml": "click: {volme: 1}\nzap: {files: [fight/zapp_2.ogg]}\n",
    "data/sounds/fight/zap_1.wav": "#EXTM3U\n",
    "data/text/de/packs.yaml": "packs:\n  fixed: 'Fest: {pakcs}'\n  titel: Pakete\n  copied: Kopiert\n",
    "models/own.glb": exports.binary()[:-40],
    "models/own.png": b"GIF89a",
    "models/titan.fbx": "",
    "models/Gate.glb": exports.binary(),
    "shaders/own.frag": SHADER.format('#include "own/tint.glsl"', "tint()"),
    "shaders/own/tint.glsl": "// A tint\nfloat tint() {\n    return brihgt;\n}\n",
    "shaders/timed.frag": SHADER.format("uniform float pulse;", "pulse"),
    "shaders/ribbon.vert": "void main() {}\n",
}
EXPECTED = [
    r"data/defense/arsenal.yaml:2: conduit.range: a range of 5 reaches no Ley Line",
    r"data/defense/arsenal.yaml:3: conduit.limit: none could ever be built",
    r"data/defense/combat.yaml:3: one 'titan' and its broods .* never end",
    r"data/defense/currencies.yaml:2: energy.start: expected a number .* found '1,000'; write decimals",
    r"data/defense/currencies.yaml:3: duplicate key 'start', first on line 2",
    r"data/defense/currencies.yaml:4: unknown key 'cap'; did you mean to put it under charge or corruption\?",
    r"data/defense/waves.yaml.txt:1: nothing reads this file.* did you mean 'data/defense/waves.yaml'\?",
    r"data/look/defense.yaml:2: enemies: there is no 'titn' to change.* did you mean 'titan'\?",
    r"data/look/defense.yaml:5: enemies.spawn.sprite: unknown key 'colour'; did you mean 'color'\?",
    r"data/look/defense.yaml:6: .* unknown effect 'spawn_deth'; did you mean 'spawn_death'\?",
    r"data/look/defense.yaml:11: .* no .frag file 'world/shadw.frag' .* did you mean 'world/shadow.frag'\?",
    r"data/look/defense.yaml:14: effects: nothing is called 'titan_deth'; did you mean 'titan_death'\?",
    r"data/look/stage.yml:1: nothing reads this file.* did you mean 'data/look/stage.yaml'\?",
    r"data/look/theme.yaml:2: not valid YAML: this line is indented with a tab",
    r"data/defense/difficulties.yaml:1: 'tempset' is new, and no text names it; did you mean 'tempest'\?",
    r"data/sounds/cues.yaml:1: click: unknown key 'volme'; did you mean 'volume'\?",
    r"data/sounds/cues.yaml:2: .*'fight/zapp_2.ogg'.* did you mean 'fight/zap_2.ogg'\?",
    r"data/sounds/fight/zap_1.wav:1: not an Ogg or WAV sound",
    r"data/text/de/packs.yaml:2: packs.fixed: .* no placeholder {pakcs}; did you mean '{packs}'\?",
    r"data/text/de/packs.yaml:3: the English text has no key 'packs.titel'; did you mean 'packs.title'\?",
    r"data/text/de/packs.yaml:4: packs.copied: leaves out {folder}",
    r"models/Gate.glb:1: nothing reads this file.* did you mean 'models/gate.glb'\?",
    r"models/own.glb:1: the glTF model is cut short",
    r"models/own.png:1: not a PNG picture",
    r"models/titan.fbx:1: nothing reads this file.* export models as .glb",
    r"pack.yaml:1: unknown key 'nmae'; did you mean 'name'\?",
    r"shaders/own/tint.glsl:3: .*brihgt",
    r"shaders/ribbon.vert:1: needs a '#version 330' line",
    r"shaders/timed.frag:3: the game gives this shader no uniform 'pulse'",
    r"stage.yaml:1: nothing reads this file outside .* did you mean 'data/look/stage.yaml'\?",
]


def check(*words):
    """In a process of its own, with no display."""
    environment = {name: value for name, value in os.environ.items() if "DISPLAY" not in name}
    command = [sys.executable, "-m", "stormgate", "check", *map(str, words)]
    return subprocess.run(command, capture_output=True, text=True, env=environment, timeout=120)


def test_one_run_lists_every_mistake_with_its_file_its_line_and_what_was_meant(pack):
    root = pack(BROKEN).resolve()
    done = check("--pack", root, "--json")
    *lines, total = done.stderr.replace(f"{root}{os.sep}", "").replace(os.sep, "/").splitlines()
    assert (done.returncode, done.stdout) == (1, "")
    assert [each for each in EXPECTED if not any(re.match(each, line) for line in lines)] == []
    # A compiler may say two things about one line.
    assert {line.split(": ")[0] for line in lines} == {each.split(": ")[0] for each in EXPECTED}
    assert total == f"stormgate: {len(lines)} mistakes in 20 files"


def test_the_game_and_its_example_pack_pass_and_json_is_the_merged_data_alone(pack, tmp_path):
    notepad = "storm:\r\n  background: #FF6B35\r\nhigh: {sparks: 1e3}\r\n".encode("utf-16")
    files = {"data/look/stage.yaml": notepad, "data/look/defense.yaml": "gate: {model: {model: own.gltf}}"}
    own = pack(files | exports.FORMS["separate"] | {"README.txt": "", "models/own.blend": ""})
    done = check("--json", "--pack", built_in_root() / SHIPPED / "aurora", "--pack", own)
    assert (done.returncode, done.stderr, done.stdout.count("\n")) == (0, "", 1)
    data = json.loads(done.stdout)
    stage = data["look"]["stage"]
    assert (stage["storm"]["background"], stage["high"]["sparks"]) == ("#ff6b35", 1000)
    assert data["look"]["defense"]["land"]["ley_line"]["shader"] == "aurora/ley_line.frag"
    assert data["defense"]["arsenal"]["conduit"]["damage"] == 15
    assert not (tmp_path / "home").exists()

    def names(tree, above=""):
        for key, inner in tree.items():
            # A file and a folder may have one name.
            place = built_in_root() / "data" / above / key
            yield from names(inner, f"{above}{key}/") if place.is_dir() else []
            yield from [f"{above}{key}.yaml"] if place.with_name(f"{key}.yaml").exists() else []

    # So that a new data file cannot be left unchecked.
    folder = built_in_root() / "data"
    own_files = {path.relative_to(folder).as_posix() for path in folder.rglob("*.yaml")}
    assert set(names(data)) == {name for name in own_files if not name.startswith("packs/")}


def test_without_opengl_it_checks_the_rest_and_says_so(monkeypatch, capsys):
    def refuse():
        raise UserError("no OpenGL")

    monkeypatch.setattr(offscreen, "open_buffer", refuse)
    assert main(["check"]) == 0
    said = capsys.readouterr()
    assert "read but not compiled" in said.out
    assert said.err == "stormgate: the shaders were not compiled: no OpenGL\n"


def test_a_check_that_trips_is_listed_with_the_rest_and_not_raised(pack, monkeypatch, capsys):
    first, *others = kinds.EXAMINERS
    faulty = first._replace(readers=(lambda library: 1 / 0, *first.readers))
    monkeypatch.setattr(kinds, "EXAMINERS", (faulty, *others))
    assert main(["check", "--no-graphics", "--pack", str(pack({"data/look/stage.yaml": "x: 1"}))]) == 1
    said = capsys.readouterr().err
    assert "would stop the game (ZeroDivisionError" in said
    assert "stage.yaml:1: unknown key 'x'" in said


def test_bad_usage_is_status_2():
    with pytest.raises(SystemExit, match="2"):
        main(["check", "--jsn"])


@pytest.mark.parametrize("command", COMMANDS)
def test_every_command_takes_a_pack_and_names_one_that_is_not_there(command, tmp_path, capsys):
    needed = {"shot": ["--out", str(tmp_path / "shot.png")], "replay": ["run.replay"]}.get(command, [])
    assert main([command, "--pack", str(tmp_path / "lost"), *needed]) == 1
    assert capsys.readouterr().err == f"stormgate: {tmp_path / 'lost'}: there is no such pack folder\n"
