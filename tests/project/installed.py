"""The game as a player gets it: built into a wheel, and installed outside the checkout."""

import os
import shutil
import subprocess
import sys
from importlib import metadata
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]

_SOURCE_FOLDERS = ("stormgate", "data", "models", "shaders")
_SOURCE_FILES = ("setup.cfg", "pyproject.toml", "requirements.txt", "README.md")


def install_copy(folder):
    """Returns the installed `stormgate` command as a list, and the environment to run it in.

    The wheel lands in `folder`, the game in `folder/site` and the player's files in `folder/home`.
    Dependencies come from the Python that runs the tests.
    """
    folder = Path(folder).resolve()
    site = folder / "site"
    _pip("install", "--no-deps", "--no-index", "--no-compile", "--target", site, _build_wheel(folder))
    command = shutil.which("stormgate", path=site / "bin")
    assert command, "the wheel installs no stormgate command"
    return [command], {**os.environ, "PYTHONPATH": str(site), "STORMGATE_HOME": str(folder / "home")}


def _build_wheel(folder):
    # From a copy, because setuptools leaves a build folder behind and packs whatever is stale in it.
    source = folder / "source"
    for name in _SOURCE_FOLDERS:
        shutil.copytree(ROOT / name, source / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in _SOURCE_FILES:
        shutil.copy(ROOT / name, source)
    offline = ["--no-build-isolation", "--no-index"] if _setuptools_builds_wheels() else []
    _pip("wheel", "--no-deps", *offline, "--wheel-dir", folder, source)
    shutil.rmtree(source)
    (wheel,) = folder.glob("stormgate-*.whl")
    return wheel


def _setuptools_builds_wheels():
    """True with the dev extra. In any other environment pip has to fetch a setuptools that does."""
    commands = metadata.entry_points(group="distutils.commands", name="bdist_wheel")
    return any(command.module.startswith("setuptools.") for command in commands)


def _pip(*arguments):
    pip = [sys.executable, "-m", "pip", "--disable-pip-version-check"]
    done = subprocess.run([*pip, *arguments], capture_output=True, text=True, errors="replace")
    assert done.returncode == 0, done.stdout + done.stderr
