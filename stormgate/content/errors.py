"""Failures that are the user's to fix, so they are shown without a traceback."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import NamedTuple, NoReturn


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
        # It quotes a pack, whose control characters must not reach a terminal.
        plain = f"{self.origin}: {self.message}"
        return "".join(each if each.isprintable() else ascii(each)[1:-1] for each in plain)


class ContentError(UserError):
    """Mistakes in the game's files or in the packs laid over them."""

    def __init__(self, mistakes: Iterable[Mistake]) -> None:
        self.mistakes = tuple(dict.fromkeys(mistakes))
        super().__init__(self.mistakes)

    def __str__(self) -> str:
        return "\n".join(map(str, self.mistakes))


def refuse(file: Path, message: str, line: int = 1) -> NoReturn:
    raise ContentError([Mistake(Origin(file, line), message)]) from None


def mistakes_in(error: UserError, name: str) -> list[Mistake]:
    """An error that names no line is laid at the top of the file `name`."""
    if isinstance(error, ContentError):
        return list(error.mistakes)
    return [Mistake(Origin(Path(name), 1), str(error))]


def mistakes_of(*steps: Callable[[], object]) -> list[Mistake]:
    """Takes every step, so that one broken file does not hide the next."""
    found: list[Mistake] = []
    for step in steps:
        try:
            step()
        except ContentError as error:
            found += error.mistakes
    return list(dict.fromkeys(found))
