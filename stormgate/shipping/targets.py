"""The systems that are built for. This file needs nothing installed, so that a bad tag is told at once."""

import configparser
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

ROOT = Path(__file__).resolve().parents[2]
FILES = Path(__file__).with_name("files")
ICONS = ROOT / "data" / "icon"

TITLE = "Storm Gate Defenders"
COMMAND = "stormgate"


class BuildError(Exception):
    """Shown as a message, with no traceback."""


@dataclass(frozen=True)
class Target:
    tag: str
    system: Literal["linux", "win32", "darwin"]
    machine: str
    # pip takes only the tags that it is given, and not the older ones that they imply.
    wheel_tags: tuple[str, ...] = ()
    # Beside those of requirements.txt.
    requirements: tuple[str, ...] = ()


_TARGETS = (
    Target(
        "manylinux_2_28_x86_64",
        "linux",
        "x86_64",
        # The newer one is prismatoid's. It is loaded only for speech, so older systems lose only that.
        wheel_tags=("manylinux2014_x86_64", "manylinux_2_34_x86_64"),
        requirements=("prismatoid",),
    ),
    # numpy 2 needs a part of the Visual C++ runtime that no wheel brings and Windows may lack.
    Target("win_amd64", "win32", "AMD64", requirements=("numpy<2",)),
    Target("macosx_11_0_x86_64", "darwin", "x86_64"),
    Target("macosx_11_0_arm64", "darwin", "arm64"),
)
TARGETS = {target.tag: target for target in _TARGETS}


def configured_tags() -> list[str]:
    setup = configparser.ConfigParser()
    setup.read(ROOT / "setup.cfg", encoding="utf-8")
    return setup["build_apps"]["platforms"].split()
