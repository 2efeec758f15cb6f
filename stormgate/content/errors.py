"""Failures that are the user's to fix, so they are shown without a traceback."""

from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple


class UserError(Exception):
    """Its message names the cause."""


class Origin(NamedTuple):
    file: Path
    line: int

    def __str__(self) -> str:
        return f"{self.file}:{self.line}"


class Mistake(NamedTuple):
    origin: Origin
    message: str

    def __str__(self) -> str:
        return f"{self.origin}: {self.message}"


class ContentError(UserError):
    """Every mistake found in one data file and the packs laid over it."""

    def __init__(self, mistakes: Iterable[Mistake]) -> None:
        self.mistakes = tuple(mistakes)
        super().__init__(self.mistakes)

    def __str__(self) -> str:
        return "\n".join(map(str, self.mistakes))
