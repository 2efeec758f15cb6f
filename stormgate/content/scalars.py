"""What a YAML value means, which the type of its field decides. Each raises ValueError with the cause."""

import math
import re
import typing
from typing import Any

import msgspec

from stormgate.content.limits import LONGEST_WORD, MAX_CHARACTERS, SMALLEST_POSITIVE, Range
from stormgate.content.spelling import did_you_mean

DECIMAL_COMMA = "; write decimals with a point, and thousands with no separator"

_BOOLEANS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
# Only an escape in double quotes gets one this far.
_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f]")
_LONGEST_QUOTE = 60


def boolean(text: str) -> bool:
    if text.lower() not in _BOOLEANS:
        raise ValueError(f"expected true or false, found '{_quoted(text)}'")
    return _BOOLEANS[text.lower()]


def one_of(text: str, known: tuple[str, ...]) -> str:
    if text not in known:
        raise ValueError(
            f"expected one of {', '.join(known)}, found '{_quoted(text)}'{did_you_mean(text, known)}"
        )
    return text


def words(text: str) -> str:
    if len(text) > MAX_CHARACTERS:
        raise ValueError(f"longer than the limit of {MAX_CHARACTERS:,} characters")
    if len(text) > LONGEST_WORD and max(map(len, text.split()), default=0) > LONGEST_WORD:
        raise ValueError(f"holds a word longer than the limit of {LONGEST_WORD} characters")
    if not text.isprintable() and (found := _CONTROL.search(text)):
        raise ValueError(f"holds the control character U+{ord(found[0]):04X}; for a backslash, write \\\\")
    return text


def number(text: str, kind: Any, within: Range) -> Any:
    try:
        value = float(text)
    except ValueError:
        value = math.nan
    if not math.isfinite(value):
        hint = DECIMAL_COMMA if re.fullmatch(r"-?\d+[,'\s][\d,.'\s]+", text) else ""
        raise ValueError(f"expected a number such as 12 or 0.5, found '{_quoted(text)}'{hint}")
    try:
        typed = msgspec.convert(int(value) if value.is_integer() else value, kind)
    except msgspec.ValidationError as error:
        wanted = str(error).split(", got")[0].replace("`int`", "a whole number")
        raise ValueError(f"{wanted.replace('`float`', 'a number').lower()}, found {_quoted(text)}") from None
    least = max(within.least, SMALLEST_POSITIVE) if value < SMALLEST_POSITIVE and _is_positive(kind) else None
    if least or value < within.least:
        raise ValueError(f"{_quoted(text)} is below the limit of {least or within.least:,}")
    if value > within.most:
        raise ValueError(f"{_quoted(text)} is above the limit of {within.most:,}")
    return typed


def _is_positive(kind: Any) -> bool:
    return any(isinstance(mark, msgspec.Meta) and mark.gt == 0 for mark in typing.get_args(kind))


def _quoted(text: str) -> str:
    return text if len(text) <= _LONGEST_QUOTE else f"{text[:_LONGEST_QUOTE]}..."
