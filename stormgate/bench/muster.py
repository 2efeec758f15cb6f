"""Keeps a crowd at its size, by replacing each enemy that dies or gets through."""

from collections.abc import Iterator, Sequence
from itertools import cycle, islice
from typing import NamedTuple

from stormgate.combat.report import Report
from stormgate.combat.units import steps, ticks
from stormgate.modes.defense import formulas
from stormgate.modes.defense.specs import DefenseSpec

# The crowd gathers over a Wraith's blink period, so that they do not all blink on one tick.
GATHERING_TICKS = ticks(3)

# The mix of the Overflow. Spawns make up the rest.
_SHARES = {"wraith": 0.06, "titan": 0.01}
# Weak enough that more die than get through.
_WAVE = 3
# Multiples of the golden ratio scatter evenly.
_SCATTER = 0.6180339887498949
_PLACES = 3000


class Squad(NamedTuple):
    kind: str
    routes: Sequence[int]
    hp: Sequence[float]
    progresses: Sequence[int]


class Muster:
    def __init__(self, spec: DefenseSpec, size: int) -> None:
        self._quotas = {kind: int(size * share) for kind, share in _SHARES.items()}
        self._quotas["spawn"] = size - sum(self._quotas.values())
        self._hp = {kind: formulas.enemy_hp(spec.waves, kind, _WAVE, 0.0) for kind in spec.waves.enemies}
        self._length = steps(spec.map.lines.length)
        # Worked out beforehand, so that choosing places adds next to nothing to the time of a tick.
        lines = len(spec.map.lines.wake_on_waves)
        places = [(index % lines, int(index * _SCATTER % 1 * self._length)) for index in range(_PLACES)]
        self._recruits = {kind: cycle([self._recruit(kind, *at) for at in places]) for kind in self._quotas}
        self._present = dict.fromkeys(spec.waves.enemies, 0)

    def squads(self, tick: int, report: Report) -> Iterator[Squad]:
        """Who joins after that tick. Minions take the places of the next of their kind to leave."""
        present = self._present
        for departure in report.killed + report.leaked:
            present[departure.kind] -= 1
        for kind in present:
            recruits = [
                self._recruit(kind, brood.route, progress)
                for brood in report.broods
                if brood.kind == kind
                for progress in brood.progresses
            ]
            wanted = self._quotas.get(kind, 0) * min(tick, GATHERING_TICKS) // GATHERING_TICKS
            if (missing := wanted - present[kind] - len(recruits)) > 0:
                recruits += islice(self._recruits[kind], missing)
            if recruits:
                present[kind] += len(recruits)
                yield Squad(kind, *zip(*recruits, strict=True))

    def _recruit(self, kind: str, route: int, progress: int) -> tuple[int, float, int]:
        """Anywhere on the line and weaker the further on, so that every tower has work on every tick."""
        return route, 1 + self._hp[kind] * (1 - progress / self._length), progress
