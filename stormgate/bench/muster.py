"""Keeps a crowd at its size, by replacing each enemy that dies or gets through."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from stormgate.combat.report import Report
from stormgate.combat.units import steps, ticks
from stormgate.modes.defense import formulas
from stormgate.modes.defense.specs import DefenseSpec

# The crowd gathers over a Wraith's blink period, so that they do not all blink on one tick.
GATHERING_TICKS = ticks(3)

# The mix of the Overflow. Spawns make up the rest.
_SHARES = {"wraith": 0.06, "titan": 0.01}
_WAVE = 12
# Multiples of the golden ratio scatter evenly, and cost less than the tick that is being timed.
_SCATTER = 0.6180339887498949


class Squad(NamedTuple):
    kind: str
    routes: list[int]
    hp: list[float]
    progresses: list[int]


class Muster:
    def __init__(self, spec: DefenseSpec, size: int) -> None:
        self._quotas = {kind: int(size * share) for kind, share in _SHARES.items()}
        self._quotas["spawn"] = size - sum(self._quotas.values())
        self._hp = {kind: formulas.enemy_hp(spec.waves, kind, _WAVE, 0.0) for kind in spec.waves.enemies}
        self._lines = len(spec.map.lines.wake_on_waves)
        self._length = steps(spec.map.lines.length)
        self._present: Counter[str] = Counter()
        self._sent = 0

    def squads(self, tick: int, report: Report) -> Iterator[Squad]:
        """Who joins after that tick. Minions take the places of the next of their kind to leave."""
        for departure in report.killed + report.leaked:
            self._present[departure.kind] -= 1
        for kind in self._hp:
            squad = Squad(kind, [], [], [])
            for brood in report.broods:
                if brood.kind == kind:
                    for progress in brood.progresses:
                        self._enlist(squad, brood.route, progress)
            wanted = self._quotas.get(kind, 0) * min(tick, GATHERING_TICKS) // GATHERING_TICKS
            for _ in range(wanted - self._present[kind]):
                self._sent += 1
                self._enlist(squad, self._sent % self._lines, int(self._sent * _SCATTER % 1 * self._length))
            if squad.routes:
                yield squad

    def _enlist(self, squad: Squad, route: int, progress: int) -> None:
        """Anywhere on the line and weaker the further on, so that every tower has work on every tick."""
        self._present[squad.kind] += 1
        squad.routes.append(route)
        squad.hp.append(1 + self._hp[squad.kind] * max(1 - progress / self._length, 0))
        squad.progresses.append(progress)
