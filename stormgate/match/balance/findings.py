"""Holds the runs against a check."""

import math
from collections.abc import Mapping, Sequence
from itertools import product
from typing import NamedTuple

from stormgate.match.balance.measures import SUMMARIES, Unit
from stormgate.match.balance.players import Played, Player
from stormgate.match.balance.targets import Check

_WORDS = {"least": "{} or more", "above": "over {}", "most": "{} or less", "below": "under {}"}


class Finding(NamedTuple):
    row: str
    check: Check
    # None if no run could tell, or a ratio has nothing to divide by. Such a check does not hold.
    value: float | None
    figures: list[float]  # a run each
    rival_figures: list[float]
    # From a measure of all the runs together.
    remark: str = ""

    @property
    def holds(self) -> bool:
        return self.value is not None and self.check.admits(self.value)

    @property
    def target(self) -> str:
        bounds = {name: spell(bound, self.check.unit) for name, bound in self.check.bounds.items()}
        if bounds.keys() == {"least", "most"}:
            return f"{bounds['least']} to {bounds['most']}"
        return ", ".join(_WORDS[name].format(bound) for name, bound in bounds.items())

    @property
    def detail(self) -> str:
        """What lies behind the value."""
        unit, take = self.check.gauge.unit, SUMMARIES[self.check.take]
        if self.remark or not self.figures:
            return self.remark
        if self.check.over:
            return f"{spell(take(self.figures), unit)} against {spell(take(self.rival_figures), unit)}"
        if all(isinstance(figure, bool) for figure in self.figures):
            return f"{sum(self.figures)} of {len(self.figures)}"
        return f"from {spell(min(self.figures), unit)} to {spell(max(self.figures), unit)}"


def judge(row: str, check: Check, seeds: Sequence[Mapping[Player, Played]]) -> Finding:
    """A ratio counts only the seeds on which both players have a figure."""
    measure, take = check.gauge, SUMMARIES[check.take]
    counted, own, rivals = [], [], []
    for runs, player in product(seeds[: check.runs], check.players):
        pair = [player, check.rival] if check.rival else [player]
        found = [measure.figure(runs[each], str(check.of)) for each in pair if each in runs]
        if len(figures := [figure for figure in found if figure is not None]) == len(pair):
            counted.append(runs[player])
            own.append(figures[0])
            rivals += figures[1:]
    if measure.together and counted:
        total, remark = measure.together(counted)
        return Finding(row, check, total, own, rivals, remark)
    value = take(own) if own else None
    if value is not None and rivals:
        value = value / take(rivals) if 0 < take(rivals) < math.inf else None
    return Finding(row, check, value, own, rivals)


def spell(value: float | None, unit: Unit) -> str:
    if value is None:
        return "unknown"
    if math.isinf(value):
        return "never"
    if unit is Unit.SECONDS:
        return "{}:{:02}".format(*divmod(int(value), 60))
    if unit is Unit.SHARE:
        return f"{round(value * 100, 1):g}%"
    return f"{value:.2f}x" if unit is Unit.RATIO else f"{round(value, 1):,g}"
