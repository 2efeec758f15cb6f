"""Finds what a misspelt name was meant to be."""

import difflib
from collections.abc import Iterable

_LONGEST_WORD = 200


def did_you_mean(word: str, known: Iterable[str]) -> str:
    """The end of a message, which is empty when nothing is near."""
    by_lower = {each.lower(): each for each in known}
    close = difflib.get_close_matches(word[:_LONGEST_WORD].lower(), by_lower, n=1)
    return f"; did you mean '{by_lower[close[0]]}'?" if close else ""
