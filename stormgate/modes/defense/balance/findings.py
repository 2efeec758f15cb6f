"""Holds the runs against a check."""

import math
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from stormgate.modes.defense.balance.measures import MEASURES, SUMMARIES, Unit
from stormgate.modes.defense.balance.runs import Player, Run
from stormgate.modes.defense.balance.targets import Check

_WORDS = {"least": "{} or more", "above": "over {}", "most": "{} or less", "below": "under {}"}


class Finding(NamedTuple):
    row: str
    check: Check
    # None if no run could tell, or a ratio has nothing to divide by. Such a check does not hold.
    value: float | None
    figures: list[float]  # a run each
    rival_figures: list[float]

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
        unit, take = MEASURES[self.check.measure].unit, SUMMARIES[self.check.take]
        if not self.figures:
            return ""
        if self.check.over:
            return f"{spell(take(self.figures), unit)} against {spell(take(self.rival_figures), unit)}"
        if all(isinstance(figure, bool) for figure in self.figures):
            return f"{sum(self.figures)} of {len(self.figures)}"
        return f"from {spell(min(self.figures), unit)} to {spell(max(self.figures), unit)}"


def judge(row: str, check: Check, seeds: Sequence[Mapping[Player, Run]]) -> Finding:
    """A ratio counts only the seeds on which both players have a figure."""
    measure, take = MEASURES[check.measure], SUMMARIES[check.take]
    players = [check.player, check.rival] if check.rival else [check.player]
    own, rivals = [], []
    for runs in seeds[: check.runs]:
        found = [measure.figure(runs[player], str(check.of)) for player in players if player in runs]
        if len(figures := [figure for figure in found if figure is not None]) == len(players):
            own.append(figures[0])
            rivals += figures[1:]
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
