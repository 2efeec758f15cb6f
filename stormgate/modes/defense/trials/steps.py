"""The words in which a Trial's solution is written, as in `wave 2: [upgrade ford damage 3]`."""

import re
from typing import NamedTuple

from stormgate.content.spelling import did_you_mean

PLAIN = "plain"
# What follows each verb. A word in capitals stands for a name or a whole number.
FORMS = {
    "build": ("JUNCTION",),
    "hammer": ("JUNCTION",),
    "sell": ("JUNCTION",),
    "upgrade": ("JUNCTION STAT N",),
    "attune": ("JUNCTION ELEMENT",),
    "aim": ("JUNCTION PRIORITY",),
    "link": ("JUNCTION JUNCTION",),
    "unlink": ("JUNCTION JUNCTION",),
    "choose": ("UPGRADE",),
    "zap": ("", "within PIXELS", "ENEMY", "ENEMY within PIXELS"),
    "finish": ("", "within PIXELS", "ENEMY", "ENEMY within PIXELS"),
    "overload": ("N", "N within PIXELS"),
    "call": ("",),
}
_NUMBERS = ("N", "PIXELS")
_MOMENT = re.compile(
    r"before (?P<before>[0-9]{1,3})|wave (?P<wave>[0-9]{1,3})(?: at (?P<at>[0-9]{1,4}) ?s?)?"
)


class Moment(NamedTuple):
    wave: int
    # Into the wave; -1 for the break before it.
    seconds: int


class Step(NamedTuple):
    verb: str
    # Each with what it names, as in ("JUNCTION", "ford").
    names: tuple[tuple[str, str], ...]
    number: int = 0
    # Of the Gate, along the line.
    within: int | None = None

    def __str__(self) -> str:
        within = [] if self.within is None else ["within", self.within]
        return " ".join(
            map(str, filter(None, [self.verb, *(name for _, name in self.names), self.number, *within]))
        )

    def named(self, what: str) -> list[str]:
        return [name for kind, name in self.names if kind == what]


def read_moment(text: str) -> Moment:
    """Raises ValueError with the cause."""
    if not (found := _MOMENT.fullmatch(" ".join(text.split()))):
        raise ValueError(f"expected a moment such as 'before 2', 'wave 2' or 'wave 2 at 10s', found '{text}'")
    return (
        Moment(int(found["before"]), -1)
        if found["before"]
        else Moment(int(found["wave"]), int(found["at"] or 0))
    )


def read_step(text: str) -> Step:
    """Raises ValueError with the cause."""
    verb, *words = text.split() or [""]
    if verb not in FORMS:
        hint = did_you_mean(verb, FORMS) or f"; there are {', '.join(FORMS)}"
        raise ValueError(f"unknown step '{verb}'{hint}")
    for form in map(str.split, FORMS[verb]):
        if len(form) == len(words) and all(map(_fits, form, words)):
            parts = list(zip(form, words, strict=True))
            names = tuple((part, word) for part, word in parts if part.isupper() and part not in _NUMBERS)
            numbers = {part: int(word) for part, word in parts if part in _NUMBERS}
            return Step(verb, names, numbers.get("N", 0), numbers.get("PIXELS"))
    wanted = " or ".join(f"'{verb} {form}'".replace(" '", "'") for form in FORMS[verb])
    raise ValueError(f"expected {wanted}, found '{text}'")


def _fits(part: str, word: str) -> bool:
    return bool(re.fullmatch("[0-9]{1,4}", word)) if part in _NUMBERS else part.isupper() or part == word
