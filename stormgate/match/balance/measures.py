"""What can be measured of a player's runs. Each run gives one figure, and a check sums them up."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from statistics import fmean, median
from typing import Any, Generic

from stormgate.match.balance.players import R


class Unit(StrEnum):
    COUNT = "count"
    SHARE = "share"
    SECONDS = "seconds"
    RATIO = "ratio"


@dataclass(frozen=True)
class Measure(Generic[R]):
    # Given the check's `of`. None leaves the run out; infinity is something that never happened.
    figure: Callable[[R, str], float | None]
    unit: Unit
    # What `of` names, if it takes one.
    of: str | None = None
    # For what only all the runs together can tell: its value, and a few words on what lies behind it.
    together: Callable[[Sequence[R]], tuple[float, str]] | None = None


# Of a run in any mode.
OUTCOMES: dict[str, Measure[Any]] = {
    "won": Measure(lambda run, _: run.won, Unit.SHARE),
    "lost": Measure(lambda run, _: run.lost, Unit.SHARE),
    "wave_lost": Measure(lambda run, _: run.wave if run.lost else math.inf, Unit.COUNT),
    "wave_first_hurt": Measure(lambda run, _: run.first_hurt or math.inf, Unit.COUNT),
}

SUMMARIES: dict[str, Callable[[Sequence[float]], float]] = {
    "mean": fmean,
    "median": median,
    "least": min,
    "most": max,
}
