"""The vocabulary of goals and stars, as in `leaks <= 0`."""

import re
from enum import Enum, StrEnum, auto
from typing import NamedTuple

from stormgate.content.spelling import did_you_mean
from stormgate.modes.defense.trials.tools import BUILDING

AT_LEAST, AT_MOST = ">=", "<="
WIN = "win"
# In place of a tool: any element.
ELEMENT = "an element"

_CONDITION = re.compile(r"(?P<measure>[^\s<>=≤≥]+) *(?P<bound>[<>=≤≥]+) *(?P<amount>\S*?) *%?")
_SIGNS = {AT_LEAST: AT_LEAST, AT_MOST: AT_MOST, "≥": AT_LEAST, "≤": AT_MOST}


class Trend(Enum):
    RISES = auto()
    FALLS = auto()
    VARIES = auto()


class Measure(NamedTuple):
    bounds: tuple[str, ...]
    trend: Trend = Trend.RISES
    # It stays at nought unless the Trial offers one of these.
    needs: tuple[str, ...] = ()
    percent: bool = False


_UP, _DOWN, _EITHER = (AT_LEAST,), (AT_MOST,), (AT_LEAST, AT_MOST)
SOURCES = {"conduit": "conduits", "link": "links", "zap": "zap", "overload": "overload"}

MEASURES = {
    WIN: Measure(_UP),
    "gate_hp": Measure(_UP, Trend.FALLS),
    "leaks": Measure(_DOWN),
    "seconds": Measure(_DOWN),
    "energy_spent": Measure(_DOWN),
    "energy_left": Measure(_UP, Trend.VARIES),
    "charge_left": Measure(_UP, Trend.VARIES),
    "conduits": Measure(_EITHER, needs=BUILDING),
    "links": Measure(_EITHER, needs=("links",)),
    "circuits": Measure(_UP, needs=("links",)),
    "attunements": Measure(_UP, needs=(ELEMENT,)),
    "zaps": Measure(_DOWN, needs=("zap",)),
    "overloads": Measure(_DOWN, needs=("overload",)),
    "overload_hits": Measure(_UP, needs=("overload",)),
    "pound_hits": Measure(_UP, needs=("hammer",)),
    "merges": Measure(_EITHER),
    "stone_size": Measure(_EITHER),
    **{f"{source}_kills": Measure(_UP, needs=(tool,)) for source, tool in SOURCES.items()},
    **{f"{source}_damage": Measure(_UP, Trend.VARIES, (tool,), True) for source, tool in SOURCES.items()},
}


class Condition(NamedTuple):
    measure: str
    bound: str
    amount: int

    def __str__(self) -> str:
        return WIN if self.measure == WIN else f"{self.measure} {self.bound} {self.amount}"

    def holds(self, value: int) -> bool:
        return value >= self.amount if self.bound == AT_LEAST else value <= self.amount


class State(StrEnum):
    MET = "met"  # as things stand
    OPEN = "open"
    FAILED = "failed"


class Standing(NamedTuple):
    condition: Condition
    value: int
    state: State


def standing(condition: Condition, value: int, ended: bool) -> Standing:
    if condition.holds(value):
        return Standing(condition, value, State.MET)
    away = Trend.FALLS if condition.bound == AT_LEAST else Trend.RISES
    lost = ended or MEASURES[condition.measure].trend is away
    return Standing(condition, value, State.FAILED if lost else State.OPEN)


def read_condition(text: str) -> Condition:
    """Raises ValueError with the cause."""
    if (text := " ".join(text.split())) == WIN:
        return Condition(WIN, AT_LEAST, 1)
    if not (found := _CONDITION.fullmatch(text)):
        raise ValueError(
            f"expected '{WIN}' or a condition such as 'leaks <= 0', found '{text}'{did_you_mean(text, [WIN])}"
        )
    name, bound, amount = found["measure"], _SIGNS.get(found["bound"]), found["amount"]
    if name not in MEASURES or name == WIN:
        others = [each for each in MEASURES if each != WIN]
        hint = did_you_mean(name, others) or f"; there are {', '.join(others)}"
        raise ValueError(f"unknown measure '{name}'{hint}")
    measure = MEASURES[name]
    if bound is None or bound not in measure.bounds:
        raise ValueError(f"{name} takes {' or '.join(measure.bounds)}, not {found['bound']}")
    if not re.fullmatch("[0-9]{1,6}", amount):
        raise ValueError(f"expected a whole number below a million after {bound}, found '{amount}'")
    if text.endswith("%") and not measure.percent:
        raise ValueError(f"{name} is no percentage")
    if measure.percent and int(amount) > 100:
        raise ValueError(f"{name} is a percentage of all damage, so it never passes 100")
    return Condition(name, bound, int(amount))
