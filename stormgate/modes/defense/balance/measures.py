"""What can be measured of a player's runs. Each run gives one figure, and a check sums them up."""

import math
from collections.abc import Callable, Sequence
from enum import StrEnum
from statistics import fmean, median
from typing import NamedTuple

from stormgate.modes.defense.balance.runs import Run

# A build has an element if at least this share of its Conduits carry it at the end.
_IN_THE_MIX = 0.2


class Unit(StrEnum):
    COUNT = "count"
    SHARE = "share"
    SECONDS = "seconds"
    RATIO = "ratio"


class Measure(NamedTuple):
    # Given the check's `of`. None leaves the run out; infinity is something that never happened.
    figure: Callable[[Run, str], float | None]
    unit: Unit
    # What `of` names, if it takes one.
    of: str | None = None


def _has(run: Run, choice: str) -> bool:
    return run.advanced == choice or run.elements.get(choice, 0) >= _IN_THE_MIX


MEASURES = {
    "won": Measure(lambda run, _: run.won, Unit.SHARE),
    "lost": Measure(lambda run, _: run.lost, Unit.SHARE),
    "won_with": Measure(lambda run, choice: run.won and _has(run, choice), Unit.SHARE, "choice"),
    "wave_lost": Measure(lambda run, _: run.wave if run.lost else math.inf, Unit.COUNT),
    "waves_done": Measure(lambda run, _: len(run.wave_ends) + run.won, Unit.COUNT),
    "wave_first_hurt": Measure(lambda run, _: run.first_hurt or math.inf, Unit.COUNT),
    "gate_hp": Measure(lambda run, _: run.gate_hp, Unit.COUNT),
    "gate_hp_if_won": Measure(lambda run, _: run.gate_hp if run.won else None, Unit.COUNT),
    "purifies": Measure(lambda run, _: run.purifies, Unit.COUNT),
    "wave_end": Measure(lambda run, wave: run.wave_ends.get(int(wave), math.inf), Unit.SECONDS, "wave"),
    "first_seen": Measure(lambda run, enemy: run.first_seen.get(enemy, math.inf), Unit.SECONDS, "enemy"),
    "overflow_start": Measure(lambda run, _: run.overflow_start or math.inf, Unit.SECONDS),
    "energy_earned": Measure(lambda run, wave: run.energy_earned.get(int(wave)), Unit.COUNT, "wave"),
    "damage_share": Measure(
        lambda run, source: run.damage.get(source, 0) / max(sum(run.damage.values()), 1), Unit.SHARE, "source"
    ),
}

SUMMARIES: dict[str, Callable[[Sequence[float]], float]] = {
    "mean": fmean,
    "median": median,
    "least": min,
    "most": max,
}
