"""Trouble with the player's files, in a form that a screen can put into words."""

from pathlib import Path
from typing import NamedTuple

from stormgate.content.errors import UserError


class Problem(NamedTuple):
    """Shown as `text(key, file=file, cause=cause)`."""

    key: str
    file: Path
    cause: str


def cause_of(error: OSError) -> str:
    return error.strerror or str(error)


class SaveError(UserError):
    """A refused import. Shown as `text(key, cause=cause)`."""

    def __init__(self, key: str, cause: str) -> None:
        super().__init__(key, cause)
        self.key = key
        self.cause = cause

    def __str__(self) -> str:
        return self.cause
