"""`stormgate` and `stormgate shot`. Those that draw run in a process of their own."""

import os
import subprocess
import sys

import pytest
from matplotlib.image import imread

from stormgate.cli import main
from stormgate.content.library import Library
from stormgate.modes.defense.specs import DefenseSpec
from stormgate.screens.defense.layout import Layout
from stormgate.ui.canvas import canvas_for


def stormgate(*words, **environment):
    command = [sys.executable, "-m", "stormgate", *map(str, words)]
    return subprocess.run(command, capture_output=True, text=True, env=os.environ | environment, timeout=120)


def read_png(path):
    return (imread(path) * 255).round()


@pytest.mark.parametrize(("quality", "width", "height"), [("high", 1000, 420), ("low", 640, 640)])
def test_shot_fills_any_shape_with_the_field_and_the_interface(tmp_path, quality, width, height):
    out = tmp_path / "wave.png"
    done = stormgate("shot", "--wave", 2, "--size", f"{width}x{height}", "--quality", quality, "--out", out)
    assert (done.returncode, done.stdout, done.stderr) == (0, "", "")
    picture = read_png(out)
    assert picture.shape == (height, width, 3)
    layout = Layout(canvas_for((width, height), 1), DefenseSpec.load(Library()).map)
    unit = width / layout.canvas.width
    x, y = (round(place * unit) for place in layout.to_canvas((0, 0)))
    assert picture[y, x].min() > 200
    assert picture[: round(layout.hud.height * unit)].max() > 240
    for edge in (picture[height // 4 : height // 2, :8], picture[height // 4 : height // 2, -8:]):
        assert edge.mean() > 8
    assert not (tmp_path / "home").exists()


def test_shot_of_a_wave_that_the_bot_never_sees_says_so(tmp_path, capsys):
    assert main(["shot", "--bot", "idle", "--wave", "9", "--out", str(tmp_path / "wave.png")]) == 1
    assert "loses in wave 6, before wave 9" in capsys.readouterr().err
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    ("words", "complaint"),
    [
        (["--size", "big"], "such as 1280x720"),
        (["--size", "1x1"], "sizes run from"),
        (["--seed", "-4"], "whole number"),
        (["--quality", "ultra"], "invalid choice"),
        (["--mode", "chess"], "invalid choice"),
        (["--fast"], "unrecognized"),
        (["shoot"], "did you mean 'shot'"),
        (["shot"], "--out"),
        (["shot", "--wave", "0", "--out", "x.png"], "1 or more"),
    ],
)
def test_a_bad_flag_gets_a_usage_message(capsys, words, complaint):
    with pytest.raises(SystemExit, match="2"):
        main(words)
    error = capsys.readouterr().err
    assert error.startswith("usage: stormgate")
    assert complaint in error


def test_an_unknown_language_lists_the_known(capsys):
    assert main(["--lang", "tlh"]) == 1
    assert "languages: de, en" in capsys.readouterr().err


@pytest.mark.skipif(sys.platform != "linux", reason="only X11 has a DISPLAY")
def test_playing_with_no_display_says_so():
    done = stormgate(DISPLAY="")
    assert done.returncode == 1
    assert "DISPLAY is not set" in done.stderr
    assert "Traceback" not in done.stderr


@pytest.mark.parametrize(
    ("name", "content", "complaint"),
    [
        ("models/gate.glb", "not a model", "gate.glb:1: not a glTF model"),
        ("data/look/defense.yaml", "gate: {vortex: {color: blue}}", "defense.yaml:1"),
        ("data/look/defense.yaml", "gate: {vortex: {shader: nope.frag}}", "'nope.frag' in shaders/"),
    ],
)
def test_a_broken_look_is_named_without_a_traceback(tmp_path, name, content, complaint):
    (tmp_path / name).parent.mkdir(parents=True)
    (tmp_path / name).write_text(content)
    done = stormgate("shot", "--pack", tmp_path, "--size", "320x180", "--out", tmp_path / "wave.png")
    assert done.returncode == 1
    assert complaint in done.stderr
    assert "Traceback" not in done.stderr
