"""Storm Sight: the coming wave, played ahead on a private copy of the match with no further commands."""

from collections import Counter
from typing import NamedTuple

import numpy as np

from stormgate.combat.tables import Fighters
from stormgate.combat.units import STEPS_PER_PIXEL, ticks
from stormgate.content.library import Library
from stormgate.match.match import Outcome
from stormgate.modes.defense import composition, events
from stormgate.modes.defense.commands import CallWave
from stormgate.modes.defense.fork import fork
from stormgate.modes.defense.match import DefenseMatch
from stormgate.modes.defense.state import Phase
from stormgate.modes.defense.trials.match import TrialMatch

# These settle by themselves as a break runs on, which the copy plays too.
_PASSING = (Fighters.declared.keys() - {"id"}) | {"reload"}
# A pack can make a wave that never ends.
_LONGEST = ticks(20 * 60)


class LineForecast(NamedTuple):
    """Of those who come out of one rift, wherever their line joins another and whomever they merge with."""

    line: int
    # The furthest that any of them gets, and the whole way to the Gate, in pixels.
    reach: float
    length: float
    leaks: int
    damage: int
    # How far along each of the others dies, in rising order.
    deaths: tuple[float, ...]
    # The match is lost with some of them still alive or to come, so their reach is only a beginning.
    cut_short: bool


class Forecast(NamedTuple):
    lines: tuple[LineForecast, ...]
    # As the Gate counts them: a merged enemy is one, though each of its parts is a leak of its own line.
    leaks: int
    damage: int
    # The match is lost in this wave, and the figures are those of that moment.
    defeat: bool


def can_foresee(match: DefenseMatch) -> bool:
    return match.battle.difficulty.storm_sight and not match.battle.fighting and not match.outcome


def basis(match: DefenseMatch) -> object:
    """All that the coming fight depends on. Within one break, the same basis gives the same forecast."""
    battle = match.battle
    coming, world = composition.coming_wave(battle), battle.world
    towers = [column for name, column in world.towers.columns().items() if name not in _PASSING]
    return (
        coming.overflow,
        tuple(coming.counts.items()),
        tuple(coming.hp.items()),
        battle.state.gate_hp,
        # A goal can be missed by what is spent as well, so then every command counts.
        len(match.log) if isinstance(match, TrialMatch) and match.trial.goal else 0,
        *(column.tobytes() for column in (*towers, *world.links.columns().values())),
    )


class Rehearsal:
    """Works one forecast out, a tick at a time, so that the caller can spread the work over frames."""

    def __init__(self, library: Library, match: DefenseMatch) -> None:
        self.forecast: Forecast | None = None
        self._match = copy = fork(library, match)
        self._battle = battle = copy.battle
        self._last_tick = copy.tick + _LONGEST
        self._expected = sum(composition.coming_wave(battle).counts.values())
        self._begun = False
        enemies = battle.world.enemies
        standing = zip(enemies.id.tolist(), enemies.route.tolist(), strict=True)
        # For each enemy alive, its own line and then those of all whom it has absorbed.
        self._lines_of: dict[int, list[int]] = {enemy: [line] for enemy, line in standing}
        self._arrived = 0
        self._reach = np.zeros(len(battle.board.lines), np.int64)
        self._leaks: Counter[int] = Counter()
        self._damage: Counter[int] = Counter()
        self._deaths: dict[int, list[float]] = {line: [] for line in enemies.route.tolist()}
        copy.bus.subscribe(events.EnemySpawned, self._on_spawn)
        copy.bus.subscribe(events.EnemiesMerged, self._on_merge)
        copy.bus.subscribe(events.EnemyKilled, self._on_kill)
        copy.bus.subscribe(events.EnemyReachedGate, self._on_leak)

    @property
    def progress(self) -> float:
        """From 0 to 1, by how many have come and gone."""
        if not self._begun:
            return 0.0
        to_come, alive = len(self._battle.state.arrivals), len(self._battle.world.enemies)
        return max(1 - (to_come + alive / 2) / max(self._expected, 1), 0.0)

    def step(self) -> None:
        match, battle = self._match, self._battle
        if battle.state.phase is Phase.WAITING:
            match.submit(CallWave())
        self._begun |= battle.fighting
        match.step()
        enemies = battle.world.enemies
        if len(enemies):
            # Not only where they die: a push may have carried one back from further on.
            np.maximum.at(self._reach, enemies.route, enemies.progress)
        if match.outcome or (self._begun and not battle.fighting) or match.tick >= self._last_tick:
            self.forecast = self._sum_up()
            self.close()

    def close(self) -> None:
        self._match.close()

    def _on_spawn(self, spawn: events.EnemySpawned) -> None:
        self._lines_of[spawn.enemy] = [spawn.line]
        self._deaths.setdefault(spawn.line, [])

    def _on_merge(self, merge: events.EnemiesMerged) -> None:
        self._lines_of[merge.enemy] += self._lines_of.pop(merge.absorbed)

    def _on_kill(self, kill: events.EnemyKilled) -> None:
        lengths = self._battle.world.routes.length
        for line in self._lines_of.pop(kill.enemy):
            # Lines that have joined have the same way left to go.
            progress = max(kill.progress + int(lengths[line] - lengths[kill.line]), 0)
            self._reach[line] = max(self._reach[line], progress)
            self._deaths[line].append(progress / STEPS_PER_PIXEL)

    def _on_leak(self, leak: events.EnemyReachedGate) -> None:
        """The Gate has heard it first, and its count stops when it falls."""
        lines, state = self._lines_of.pop(leak.enemy), self._battle.state
        counted, self._arrived = state.wave_leaks - self._arrived, state.wave_leaks
        for done, line in enumerate(lines):
            self._reach[line] = self._battle.world.routes.length[line]
            self._leaks[line] += counted
            self._damage[line] += (state.wave_gate_damage - self._damage.total()) // (len(lines) - done)

    def _sum_up(self) -> Forecast:
        world, arrivals = self._battle.world, self._battle.state.arrivals
        lengths, busy = world.routes.length, {each.line for each in arrivals}.union(*self._lines_of.values())
        lines = tuple(
            LineForecast(
                line,
                int(self._reach[line]) / STEPS_PER_PIXEL,
                int(lengths[line]) / STEPS_PER_PIXEL,
                self._leaks[line],
                self._damage[line],
                tuple(sorted(deaths)),
                line in busy,
            )
            for line, deaths in sorted(self._deaths.items())
        )
        defeat = self._match.outcome is Outcome.LOST
        return Forecast(lines, self._arrived, self._damage.total(), defeat)


def foresee(library: Library, match: DefenseMatch) -> Forecast:
    """All at once."""
    rehearsal = Rehearsal(library, match)
    while rehearsal.forecast is None:
        rehearsal.step()
    return rehearsal.forecast
