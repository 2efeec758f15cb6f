"""Sums the ablation up: whether each tool helps, and whether it wins alone."""

import math
from collections.abc import Sequence
from statistics import fmean, stdev
from typing import NamedTuple

from stormgate.modes.defense.balance.ablation import Ablation, Stand

# A difference counts when it is more than this many times its standard error.
_CLEAR = 2.0


class Difference(NamedTuple):
    """The mean over the seeds, each paired with itself."""

    mean: float
    error: float  # infinite for a single seed

    @classmethod
    def of(cls, figures: Sequence[float], less: Sequence[float]) -> "Difference":
        gaps = [one - other for one, other in zip(figures, less, strict=True)]
        return cls(fmean(gaps), stdev(gaps) / math.sqrt(len(gaps)) if len(gaps) > 1 else math.inf)

    @property
    def clear(self) -> bool:
        return self.mean > _CLEAR * self.error


class ToolFinding(NamedTuple):
    """Each list has an entry for each seed."""

    tool: str
    alone: list[Stand]
    without: list[Stand]
    every_tool: list[Stand]
    no_tool: list[Stand]

    @property
    def saves(self) -> Difference:
        """Gate damage."""
        return Difference.of(damages(self.without), damages(self.alone))

    @property
    def helps(self) -> bool:
        return self.saves.clear

    @property
    def needs_others(self) -> bool:
        """Alone it wins under half its runs, and clearly fewer than the expert does with every tool."""
        fewer = Difference.of(wins(self.every_tool), wins(self.alone))
        return fewer.clear and fmean(wins(self.alone)) < 0.5

    @property
    def holds(self) -> bool:
        return self.helps and self.needs_others

    @property
    def built(self) -> float:
        """How many of the tool the build made for it has, on average."""
        return fmean(stand.uses.get(self.tool, 0) for stand in self.alone)


def weigh(tool: str, seeds: Sequence[Ablation]) -> ToolFinding:
    return ToolFinding(
        tool,
        [seed.alone[tool] for seed in seeds],
        [seed.without[tool] for seed in seeds],
        [seed.every_tool for seed in seeds],
        [seed.no_tool for seed in seeds],
    )


def damages(stands: Sequence[Stand]) -> list[int]:
    return [stand.gate_damage for stand in stands]


def wins(stands: Sequence[Stand]) -> list[bool]:
    return [stand.won for stand in stands]
