"""Odd folders, locales and consoles, missing graphics, and errors that nobody expected."""

import io
import os
import shutil
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest
import simplepbr
from panda3d.core import AsyncTaskManager, PythonTask

from stormgate import app, cli
from stormgate.cli import main
from stormgate.content import library
from stormgate.desktop import message_box
from stormgate.storage.files import home

ROOT = Path(__file__).parents[2]

only_linux = pytest.mark.skipif(sys.platform != "linux", reason="other systems have no such trouble")


@pytest.fixture
def boxes(monkeypatch):
    shown = []
    monkeypatch.setattr(message_box, "show_if_unread", lambda title, text: shown.append(text) or True)
    return shown


@only_linux
def test_it_draws_from_any_folder_in_the_c_locale_with_no_working_directory_and_no_streams(tmp_path):
    place = tmp_path / os.fsdecode("Jürgen 門 $HOME [a-z]* %s".encode() + b" \xfc\xff")
    for name in ("stormgate", "data", "models", "shaders"):
        shutil.copytree(ROOT / name, place / name, copy_function=shutil.copy2)
    # A library that names its own files to Panda3D.
    shutil.copytree(Path(simplepbr.__file__).parent, place / "simplepbr")
    (lost := tmp_path / "lost").mkdir()
    script = 'rmdir "$PWD" && exec "$@" <&- >&- 2>&-'
    game = [sys.executable, "-m", "stormgate", "shot", "--size", "320x180", "--quality", "low"]
    environment = os.environ | {"PYTHONPATH": str(place), "LC_ALL": "C", "PYTHONUTF8": "0"}
    done = subprocess.run(
        ["sh", "-c", script, "-", *game, "--out", place / "ö.png"], cwd=lost, env=environment
    )
    assert done.returncode == 0
    assert (place / "ö.png").read_bytes().startswith(b"\x89PNG")


@only_linux
def test_a_user_with_no_home_gets_no_folder_called_tilde(monkeypatch):
    for name in ("STORMGATE_HOME", "XDG_DATA_HOME"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setattr(os.path, "expanduser", os.fspath)
    assert home() == Path("/.local/share/stormgate")


def test_the_macos_app_takes_paths_from_the_shell_and_not_from_within_itself(monkeypatch, tmp_path):
    (resources := tmp_path / "Resources").mkdir()
    monkeypatch.chdir(resources)
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setattr(sys, "platform", "darwin")
    monkeypatch.setattr(cli, "_load", lambda _: SimpleNamespace(add_arguments=id, run=id))
    for shell, expected in ((tmp_path / "deleted", resources), (tmp_path, tmp_path)):
        monkeypatch.setenv("PWD", str(shell))
        assert main([]) == 0
        assert Path.cwd() == expected


def test_a_console_that_lacks_a_character_still_gets_the_message(monkeypatch, tmp_path):
    monkeypatch.setattr(sys, "stdout", None)
    monkeypatch.setattr(sys, "stderr", console := io.TextIOWrapper(io.BytesIO(), "cp437"))
    assert main(["sim", "--pack", str(tmp_path / "門")]) == 1
    assert b"\\u9580: there is no such pack folder" in console.buffer.getvalue()


@only_linux
@pytest.mark.parametrize(
    ("words", "wayland", "advice"),
    [([], "", "under xvfb-run"), ([], "stand-in", "needs XWayland"), (["--lang", "de"], "", "Starte es von")],
)
def test_no_display_is_explained_in_the_language_of_the_player(
    monkeypatch, capsys, boxes, words, wayland, advice
):
    monkeypatch.setenv("DISPLAY", "")
    monkeypatch.setenv("WAYLAND_DISPLAY", wayland)
    assert main(words) == 1
    assert advice in boxes[0]
    assert capsys.readouterr().err == f"stormgate: {boxes[0]}\n"


@only_linux
def test_a_driver_that_is_too_old_is_named(tmp_path):
    old = {
        "MESA_GL_VERSION_OVERRIDE": "2.1",
        "MESA_GLSL_VERSION_OVERRIDE": "120",
        "LIBGL_ALWAYS_SOFTWARE": "1",
    }
    command = [sys.executable, "-m", "stormgate", "shot", "--out", tmp_path / "wave.png"]
    done = subprocess.run(command, env=os.environ | old, capture_output=True, text=True)
    assert done.returncode == 1
    assert done.stderr.startswith("stormgate: The game needs OpenGL 3.3, and your graphics driver (llvmpipe")


def test_an_unexpected_error_names_its_report_and_shows_no_traceback(monkeypatch, capsys, boxes):
    tasks = AsyncTaskManager("failing")
    tasks.add(PythonTask(lambda _: {}["gate"]))
    monkeypatch.setattr(app, "StormGateApp", lambda *_, **__: tasks.poll())
    assert main(["--lang", "de"]) == 1
    (report,) = (home() / "logs").glob("crash-*.log")
    assert "KeyError: 'gate'" in report.read_text(encoding="utf-8")
    assert boxes[0].startswith("Das Spiel musste")
    assert boxes[0].endswith(str(report))
    assert capsys.readouterr().err == f"stormgate: {boxes[0]}\n"


def test_an_installation_without_its_text_can_still_say_so(monkeypatch, tmp_path, boxes):
    monkeypatch.setattr(library, "built_in_root", lambda: tmp_path)
    assert main([]) == 1
    assert boxes[0].startswith("The game cannot run. Installing it again may help.\n\n")
