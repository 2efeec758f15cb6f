"""Finds what a misspelt name was meant to be."""

import difflib
from collections.abc import Iterable

_LONGEST_WORD = 200


def nearest(word: str, known: Iterable[str]) -> str | None:
    by_lower = {each.lower(): each for each in known}
    close = difflib.get_close_matches(word[:_LONGEST_WORD].lower(), by_lower, n=1)
    return by_lower[close[0]] if close else None


def did_you_mean(word: str, known: Iterable[str]) -> str:
    """The end of a message, which is empty when nothing is near."""
    return f"; did you mean '{meant}'?" if (meant := nearest(word, known)) else ""
