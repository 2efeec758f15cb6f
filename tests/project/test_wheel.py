"""The wheel is whole, and the installed game reads nothing from the checkout."""

import json
import subprocess
import sys
import zipfile

import pytest

from stormgate.cli import main
from stormgate.content.library import ASSET_FOLDERS
from tests.project.installed import ROOT, install_copy


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("wheel").resolve() / "Stürme und Tore"


@pytest.fixture(scope="module")
def installed(folder):
    return install_copy(folder)


@pytest.fixture(scope="module")
def packed(folder, installed):
    with zipfile.ZipFile(next(folder.glob("*.whl"))) as wheel:
        return {name for name in wheel.namelist() if ".dist-info/" not in name}


def files_in(name, pattern):
    files = (ROOT / name).rglob(pattern)
    return {file.relative_to(ROOT).as_posix() for file in files if file.is_file()}


@pytest.mark.parametrize("assets", ASSET_FOLDERS)
def test_the_wheel_holds_every_asset(packed, assets):
    wanted = {f"stormgate/assets/{name}" for name in files_in(assets, "[!.]*") if not name.endswith(".pyc")}
    assert wanted
    assert wanted - packed == set()


def test_the_wheel_holds_every_module_of_the_game_and_nothing_outside_the_package(packed):
    assert files_in("stormgate", "*.py") - packed == files_in("stormgate/shipping", "*.py")
    assert {name.split("/")[0] for name in packed} == {"stormgate"}


def test_the_installed_copy_uses_its_own_assets(folder, installed):
    _, env = installed
    ask = "from stormgate.content.library import built_in_root; print(ascii(str(built_in_root())))"
    answer = subprocess.check_output([sys.executable, "-c", ask], cwd=folder, env=env, text=True)
    assert answer.strip() == ascii(str(folder / "site" / "stormgate" / "assets"))


def test_the_installed_command_plays_the_same_match_as_the_checkout(folder, installed, capsys):
    command, env = installed
    sim = ["sim", "--seed", "7", "--until-tick", "600", "--json"]
    played = json.loads(subprocess.check_output([*command, *sim], cwd=folder, env=env))
    assert main(sim) == 0
    assert played == json.loads(capsys.readouterr().out)
    assert played["ticks"] == 600
