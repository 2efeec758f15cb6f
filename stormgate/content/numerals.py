"""How a language writes numbers, and which of a word's forms a number takes."""

import gettext
from collections.abc import Callable
from typing import NamedTuple

# From a count to the place of its form, from 0.
PluralRule = Callable[[int], int]

# Every language's rule repeats within a hundred.
_TRIED_COUNTS = (*range(200), 1_000_000)
_MOST_FORMS = 6


class Numerals(NamedTuple):
    """The entries of the `language` section that have these names."""

    point: str = "."
    thousands: str = ","
    million: str = "{number}M"
    billion: str = "{number}B"
    trillion: str = "{number}T"
    percent: str = "{number}%"

    def written(self, english: str) -> str:
        """A number that Python has formatted, with this language's marks."""
        return english.translate({ord("."): self.point, ord(","): self.thousands})

    def count_in(self, value: object) -> int | None:
        """The whole number that it is or spells, without its sign."""
        if isinstance(value, float):
            return abs(int(value)) if value.is_integer() else None
        digits = str(value).lstrip("+-").replace(self.thousands, "")
        return int(digits) if digits.isdecimal() else None


_in_use = Numerals()


def in_use() -> Numerals:
    """Like the C locale it is one for the whole process, so that no figure needs a language handed to it."""
    return _in_use


def use(numerals: Numerals) -> None:
    global _in_use
    _in_use = numerals


def plural_rule(formula: str) -> PluralRule:
    """From the `plural=` of a gettext header. Raises ValueError, naming the cause."""
    try:
        # It admits only n, whole numbers and C's operators, and bounds their length and depth.
        rule = gettext.c2py(formula.strip().removesuffix(";"))
        places = {rule(count) for count in _TRIED_COUNTS}
    except ZeroDivisionError:
        raise ValueError("it divides by zero") from None
    except SyntaxError as error:
        raise ValueError(error.msg) from None
    if not places <= set(range(_MOST_FORMS)):
        raise ValueError(f"it must give a form from 0 to {_MOST_FORMS - 1}")
    return rule


def form_count(rule: PluralRule) -> int:
    return 1 + max(map(rule, _TRIED_COUNTS))


def chosen_form(rule: PluralRule, count: int | None, forms: list[str]) -> str:
    """Fractions and shortened numbers take the last one."""
    try:
        place = -1 if count is None else rule(count)
    except ZeroDivisionError:
        place = -1
    return forms[place if 0 <= place < len(forms) else -1]
