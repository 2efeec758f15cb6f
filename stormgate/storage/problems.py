"""Trouble with the player's files, in a form that a screen can put into words."""

from pathlib import Path
from typing import NamedTuple


class Problem(NamedTuple):
    """Shown as `text(key, file=file, cause=cause)`."""

    key: str
    file: Path
    cause: str


def cause_of(error: OSError) -> str:
    return error.strerror or str(error)
