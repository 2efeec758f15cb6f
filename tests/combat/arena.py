"""A small fight without a mode: by default one straight road from 0, 0 to 600, 0."""

import numpy as np

from stormgate.combat import tick
from stormgate.combat.gear import GearedWorld
from stormgate.combat.routes import Routes
from stormgate.combat.specs import CombatSpec, EnemySpec
from stormgate.combat.statuses import apply_status
from stormgate.combat.units import STEPS_PER_PIXEL, steps
from stormgate.combat.world import World

SECOND = 30
ROAD = [(0, 0), (600, 0)]


def enemy(speed=0.001, **behaviour):
    """It stands still unless it is given a speed."""
    return EnemySpec(speed=speed, radius=10, **behaviour)


class Arena:
    """A `post` stands still and a `walker` goes a pixel a tick. A geared `spec` replaces them."""

    def __init__(self, routes=(ROAD,), statuses=None, impacts=None, spec=None, **enemies):
        kinds = {"post": enemy(), "walker": enemy(speed=30), **enemies}
        plain = CombatSpec(kinds, statuses or {}, impacts or {})
        self.world = GearedWorld(spec, Routes(routes)) if spec else World(plain, Routes(routes))
        self.reports = []

    def spawn(self, kind="post", at=0, route=0, hp=1000):
        return int(self.world.spawn(kind, route, hp, steps(at))[0])

    def tower(self, x, y=30, status=None, **columns):
        """Its shots land in the tick in which they are fired, unless it is given a `shot_speed`."""
        if status:
            columns["shot_status"] = self.world.status_names.index(status)
        if "hp" in columns:
            columns["max_hp"] = columns["hp"]
        return self.world.add_tower(
            x=x, y=y, **{"range": 50, "damage": 10, "rate": 1, "shot_speed": 1e5} | columns
        )

    def fence(self, x, **tower):
        """A Link across the road, between towers that reach nothing. Returns the towers."""
        ends = self.tower(x, 30, range=1, **tower), self.tower(x, -30, range=1, **tower)
        self.world.add_link(*ends, half_width=10, damage_per_second=30, crossing_damage=100)
        return ends

    def afflict(self, fighter, status, times=1):
        table, row = self._find(fighter)
        apply_status(self.world, table, np.full(times, row, np.int64), status)

    def run(self, ticks):
        """Returns the reports of those ticks."""
        self.reports += [tick.step(self.world) for _ in range(ticks)]
        return self.reports[-ticks:]

    def hp(self, fighter):
        table, row = self._find(fighter)
        return float(table.hp[row])

    def progress(self, fighter):
        table, row = self._find(fighter)
        return int(table.progress[row]) / STEPS_PER_PIXEL

    def hits(self, cause):
        """The target of each hit of that cause so far."""
        batches = (hits for report in self.reports for hits in report.hits if hits.cause == cause)
        return [target for hits in batches for target in hits.target.tolist()]

    def killed(self):
        return [dead.enemy for report in self.reports for dead in report.killed]

    def leaked(self):
        return [leak.enemy for report in self.reports for leak in report.leaked]

    def _find(self, fighter):
        for table in (self.world.enemies, self.world.towers):
            if (row := table.row(fighter)) is not None:
                return table, row
        raise AssertionError(f"{fighter} is not on the field")
