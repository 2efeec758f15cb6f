"""`stormgate gallery`, as a command."""

import struct
import subprocess
import sys

import pytest

from stormgate.cli import main
from tests.graphics.artwork import write


@pytest.mark.parametrize(
    ("page", "exhibit", "title"), [("enemies", "titan-death", "Titan: death"), ("foes", "wyrm", "The Wyrm")]
)
def test_the_list_gives_names_and_titles(capsys, page, exhibit, title):
    assert main(["gallery", "--list", "--show", page]) == 0
    lines = [line.split(maxsplit=1) for line in capsys.readouterr().out.splitlines()]
    assert [f"{page}/{exhibit}", title] in lines
    assert all(name.startswith(f"{page}/") for name, _ in lines)


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["--show", "titna"], "there is no exhibit 'titna'; did you mean 'titan'?"),
        (["--show", ""], "--list names them"),
        (["--out", "file"], "it is a file; name a folder, or a .png"),
        (["--out", "nowhere/a.png"], "cannot be written"),
        (["--pack", "pack"], "defense.yaml:1"),
    ],
)
def test_a_mistake_is_named_before_any_window_opens(capsys, tmp_path, monkeypatch, words, message):
    monkeypatch.chdir(tmp_path)
    write(tmp_path, "file", "")
    write(tmp_path, "pack/data/look/defense.yaml", "gait: {}")
    assert main(["gallery", *words]) == 1
    assert message in capsys.readouterr().err


def test_a_page_is_rendered_to_a_sheet_and_the_players_folder_is_left_alone(tmp_path):
    words = [
        "gallery",
        "--show",
        "pickups",
        "--size",
        "646x360",
        "--quality",
        "low",
        "--out",
        tmp_path / "out",
    ]
    result = subprocess.run([sys.executable, "-m", "stormgate", *words], capture_output=True, text=True)
    sheet = tmp_path / "out" / "pickups.png"
    assert (result.returncode, result.stdout, result.stderr) == (0, f"{sheet}\n", "")
    assert struct.unpack_from(">II", sheet.read_bytes(), 16) == (646, 2 * 120 + 2)
    assert sheet.stat().st_size > 50_000
    assert not (tmp_path / "home").exists()
