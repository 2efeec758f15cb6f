"""What the repository holds, against what the project declares."""

import configparser
import subprocess

import pytest

from tests.project.installed import ROOT

TOP_LEVEL = {
    ".ci",
    ".gitignore",
    "README.md",
    "build_apps.py",
    "data",
    "dev.py",
    "docs",
    "models",
    "pyproject.toml",
    "requirements.txt",
    "setup.cfg",
    "shaders",
    "stormgate",
    "tests",
}


def test_setup_cfg_lists_every_package():
    """One left out works in an editable install and is missing from the wheel."""
    setup = configparser.ConfigParser()
    setup.read(ROOT / "setup.cfg", encoding="utf-8")
    code = {".".join(file.parent.relative_to(ROOT).parts) for file in (ROOT / "stormgate").rglob("*.py")}
    assets = {f"stormgate.assets.{folder}" for folder in ("data", "models", "shaders")}
    assert set(setup["options"]["packages"].split()) == (code | assets) - {"stormgate.shipping"}


@pytest.mark.skipif(not (ROOT / ".git").exists(), reason="only git can tell the project's files from strays")
def test_the_top_level_holds_only_the_allowed_names():
    listing = subprocess.check_output(["git", "ls-files", "-z"], cwd=ROOT, encoding="utf-8")
    assert {name.split("/")[0] for name in listing.split("\0") if name} <= TOP_LEVEL
