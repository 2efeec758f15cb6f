"""Trouble with the player's files, in a form that a screen can put into words."""

import errno
import json
import re
from pathlib import Path
from typing import NamedTuple

import msgspec

from stormgate.content.errors import UserError
from stormgate.content.phrase import Phrase

_FIELD = re.compile(r" - at `\$\.(.+)`$")


class Problem(NamedTuple):
    """Shown as `text(key, file=file, cause=cause)`."""

    key: str
    file: Path
    cause: str


def cause_of(error: Exception) -> str:
    """Of a failure to read, write or make sense of a file. A `Phrase`, where there are words for it."""
    if isinstance(error, OSError):
        key = f"system_error.{errno.errorcode.get(error.errno or 0)}"
        # Windows gives its own words in the player's language, and they tell more than the number does.
        known = Phrase.exists(key) and not getattr(error, "winerror", None)
        return Phrase(key) if known else error.strerror or str(error)
    if isinstance(error, json.JSONDecodeError):
        return Phrase("cause.not_json", line=error.lineno, column=error.colno)
    if isinstance(error, UnicodeError):
        return Phrase("cause.not_text")
    if isinstance(error, RecursionError):
        return Phrase("cause.too_deep")
    if isinstance(error, msgspec.ValidationError) and (field := _FIELD.search(str(error))):
        return Phrase("cause.bad_value", field=field[1])
    # A refusal of ours brings its own.
    phrases = (each for each in error.args if isinstance(each, Phrase))
    return next(phrases, Phrase("cause.misshapen", detail=str(error)))


class SaveError(UserError):
    """A refused import. Shown as `text(key, cause=cause)`."""

    def __init__(self, key: str, cause: str) -> None:
        super().__init__(key, cause)
        self.key = key
        self.cause = cause

    def __str__(self) -> str:
        return self.cause
