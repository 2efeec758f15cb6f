"""A Monster phase in which a test puts out its own monsters. The road runs west to the base, at x = 0."""

import numpy as np

from stormgate.combat import debuffs
from stormgate.combat.report import Report
from stormgate.combat.units import STEPS_PER_PIXEL, steps, ticks
from stormgate.modes.expedition.commands import EndTurn
from stormgate.modes.expedition.fight import events, waves
from stormgate.modes.expedition.fight.state import Arrival
from stormgate.modes.expedition.fight.towers import tower_stats
from stormgate.modes.expedition.hexes import SPACING
from tests.expedition.scenario import at, do, hear, put, staged

ROAD = 6
# A hex beside the road, and the x that it looks down on.
POST, HERE = (3, 1), 3.5 * SPACING
LOTS = 1_000_000


class Yard:
    def __init__(self, tower=None, level=1, on=None, **setup):
        self.match = match = staged(road=ROAD, sight=8, **setup)
        self.run, self.world, self.post = match.run, match.run.world, at(match, *POST)
        self.run.state.lives = 1000
        if on:
            put(match, on, self.post)
        if tower:
            put(match, tower, self.post, level=level)
        do(match, EndTurn())
        # One who never comes keeps the wave going.
        self.run.state.fight.arrivals = [Arrival(ticks(3000), "normal", 0, 1)]
        self.heard = hear(match)

    @property
    def stats(self):
        tower = self.run.land.towers[self.post]
        return tower_stats(self.run, self.post, tower.kind, tower.level)

    def put(self, kind, *cells, level=1):
        put(self.match, kind, *(at(self.match, *cell) for cell in cells), level=level)

    def monster(self, kind="normal", x=HERE, hp=LOTS, walks=False, **arrival):
        """It has arrived, and stands still unless it `walks`."""
        enemy = waves.spawn(self.run, Arrival(0, kind, 0, hp, **arrival), steps(ROAD * SPACING - x))
        enemies = self.world.enemies
        if enemies.broods_at[-1] == enemies.arrives_at[-1]:
            enemies.broods_at[-1] = self.world.tick
        enemies.arrives_at[-1] = self.world.tick
        if not walks:
            enemies.stride[-1] = 0.001
        return enemy

    def give(self, enemy, status, strength=1, seconds=0):
        rows, slot = np.array([self.world.enemies.row(enemy)]), self.world.status_names.index(status)
        debuffs.give(self.world, Report(), rows, slot, strength, self.post, ticks(seconds))

    def wait(self, seconds):
        for _ in range(ticks(seconds)):
            self.match.step()

    def until(self, kind, count=1):
        """Steps until that many more such events have come, and returns the last."""
        wanted = len(self.of(kind)) + count
        for _ in range(ticks(60)):
            seen = len(self.heard)
            self.match.step()
            if any(isinstance(each, kind) for each in self.heard[seen:]) and len(self.of(kind)) >= wanted:
                return self.of(kind)[-1]
        raise AssertionError(f"no {kind.name} came")

    def shots(self, count=1):
        return self.until(events.ShotsLanded, count)

    def cease_fire(self):
        self.world.towers.reload[:] = 1e6

    def of(self, kind):
        return [event for event in self.heard if isinstance(event, kind)]

    def hits(self, enemy, *causes):
        """The damage of each hit on it, from those causes or from any."""
        batches = [each for each in self.of(events.EnemiesHit) if not causes or each.cause in causes]
        return [damage for each in batches for damage in each.damage[each.enemy == enemy].tolist()]

    def value(self, enemy, column):
        return getattr(self.world.enemies, column)[self.world.enemies.row(enemy)].tolist()

    def statuses(self, enemy):
        """The strength of each that it has."""
        stacks, strengths = self.value(enemy, "status_stacks"), self.value(enemy, "status_strength")
        return {name: strengths[slot] for slot, name in enumerate(self.world.status_names) if stacks[slot]}

    def seconds_left(self, enemy, status):
        return (
            self.value(enemy, "status_until")[self.world.status_names.index(status)] - self.world.tick
        ) / 30

    def speed(self, enemy, seconds=0.2):
        """In pixels a second, over that time."""
        before = self.value(enemy, "progress")
        self.wait(seconds)
        return (self.value(enemy, "progress") - before) / STEPS_PER_PIXEL / seconds
