"""A world whose fighters carry gear: armour, shields and stealth; crits, bounces and graded statuses.

Its columns are added to the plain ones, so a mode that needs none of them pays for none.
"""

from collections.abc import Iterable

import numpy as np
from numpy.typing import ArrayLike

from stormgate.combat.gear_specs import GearedSpec
from stormgate.combat.routes import Routes
from stormgate.combat.table import Bools, Floats, Ints, bools, floats, ints
from stormgate.combat.tables import NOBODY, Enemies, Fighters, Towers
from stormgate.combat.units import PULSE, steps, ticks
from stormgate.combat.world import World

# Chances are whole numbers out of this. They add up from hit to hit, and come true whenever they reach it.
SURE = 1000
_HALF_WAY = SURE // 2
_WHOLE = 100_000


def odds(share: float) -> int:
    return int(share * SURE + 0.5)


class GearedEnemies(Enemies):
    armour: Floats = floats()
    shield: Floats = floats()
    max_shield: Floats = floats()
    # The shares of those two that statuses leave it.
    armour_factor: Floats = floats(1.0)
    shield_factor: Floats = floats(1.0)
    shield_grows_at: Ints = ints()
    stealthy: Bools = bools()
    # Stealthy and unseen, so no tower aims at it.
    hidden: Bools = bools()
    seen_until: Ints = ints()
    # The share of its speed that the ground takes.
    mired: Floats = floats()
    # Each status's points, and the tower that gave them. Both count only while it lasts.
    status_strength: Ints = ints(wide=True)
    status_source: Ints = ints(NOBODY, wide=True)
    # What is left of the ticks that it can be held for and the steps that it can be pushed back.
    holdable_for: Ints = ints()
    pushable_by: Ints = ints()
    holdable_at: Ints = ints()
    pulses_at: Ints = ints()
    # For the mode: what it pays, and whether it stands out from its kind.
    worth: Ints = ints()
    elite: Bools = bools()


class GearedTowers(Towers):
    # Radii. A tower that sweeps has no splash: it hits all in its range.
    splash: Floats = floats()
    sight: Floats = floats()
    sweeps: Bools = bools()
    crit: Ints = ints()
    crit_due: Ints = ints(_HALF_WAY)
    chain: Ints = ints()
    chain_due: Ints = ints(_HALF_WAY)
    push: Floats = floats()
    # A share of full health. With any, armour and shield are gone for good.
    crush: Floats = floats()
    # By status. It gives those whose chance is above 0.
    gives_chance: Ints = ints(wide=True)
    gives_due: Ints = ints(_HALF_WAY, wide=True)
    gives_strength: Ints = ints(wide=True)
    gives_ticks: Ints = ints(wide=True)


class GearedWorld(World):
    spec: GearedSpec
    enemies: GearedEnemies
    towers: GearedTowers

    def __init__(self, spec: GearedSpec, routes: Routes) -> None:
        super().__init__(spec, routes)
        self.enemies = GearedEnemies(len(spec.statuses))
        self.towers = GearedTowers(len(spec.statuses))
        self.statuses = tuple(spec.statuses.values())
        self.resolve = np.array([enemy.resolve for enemy in spec.enemies.values()], np.float64)
        self.immune = np.array(
            [[name in enemy.immune for name in spec.statuses] for enemy in spec.enemies.values()], np.bool_
        )
        self.resisted_slots = frozenset(self.immune.nonzero()[1].tolist())
        grades = [status.grade for status in self.statuses]
        self.decaying_slots = [slot for slot, grade in enumerate(grades) if grade.decay]
        self.revealing_slots = [slot for slot, grade in enumerate(grades) if grade.reveals]
        self.blasts = [(slot, grade.blast) for slot, grade in enumerate(grades) if grade.blast]
        # In whole numbers, whose sums do not depend on their order.
        shares = [[grade.slow, grade.armour_loss, grade.shield_loss] for grade in grades]
        self._losses = (np.array(shares, np.float64).reshape(-1, 3) * _WHOLE + 0.5).astype(np.int64)
        self.set_routes(routes)

    @property
    def any_status(self) -> bool:
        """The ground slows without one."""
        return True

    def targetable(self) -> Bools:
        return self.vulnerable() & ~self.enemies.hidden

    def enemy_point(self, row: int) -> tuple[float, float]:
        return self.routes.point(int(self.enemies.route[row]), int(self.enemies.progress[row]))

    def sum_up(self, fighters: Fighters, rows: Ints) -> None:
        """Slows add to one another and to the ground's."""
        super().sum_up(fighters, rows)
        enemies = self.enemies
        if fighters is not enemies:
            return
        lasting = np.minimum(enemies.status_stacks[rows], 1)
        slow, armour_loss = ((enemies.status_strength[rows] * lasting) @ self._losses[:, :2] / _WHOLE).T
        speed = enemies.speed_factor[rows]
        slowed = np.maximum(speed * (1 - slow - enemies.mired[rows]), self.spec.gear.slowest)
        enemies.speed_factor[rows] = slowed * (speed > 0)
        enemies.armour_factor[rows] = np.maximum(1 - armour_loss, 0.0)
        enemies.shield_factor[rows] = left = np.maximum(1 - lasting @ self._losses[:, 2] / _WHOLE, 0.0)
        enemies.shield[rows] = np.minimum(enemies.shield[rows], enemies.max_shield[rows] * left)

    def set_routes(self, routes: Routes) -> None:
        super().set_routes(routes)
        # By segment. Like the routes, it is the mode's to give again after a load.
        self.ground_slow: Floats = np.zeros(len(routes.segment_route), np.float64)
        self.ground_strength: Ints = np.zeros(len(routes.segment_route), np.int64)

    def spawn(self, kind: str, route: ArrayLike, hp: ArrayLike, progress: ArrayLike = 0) -> Ints:
        enemies, spec, gear = self.enemies, self.spec.enemies[kind], self.spec.gear
        # The beat starts with the first enemy, so a wave goes the same on whichever tick it is called.
        pulses_at = int(enemies.pulses_at[0]) if len(enemies) else self.tick + PULSE
        ids = super().spawn(kind, route, hp, progress)
        new = slice(len(enemies) - len(ids), None)
        enemies.pulses_at[new] = pulses_at
        enemies.armour[new] = spec.armour
        enemies.shield[new] = enemies.max_shield[new] = enemies.max_hp[new] * spec.shield
        enemies.stealthy[new] = enemies.hidden[new] = spec.stealthy
        enemies.holdable_for[new] = ticks(gear.most_held_seconds * (1 - spec.resolve))
        enemies.pushable_by[new] = steps(gear.most_pushed * (1 - spec.resolve))
        return ids

    def set_doses(self, tower: int, doses: Iterable[tuple[str, int, float, float]]) -> None:
        """All that the tower's hits give. Each is a status, its strength, its seconds and its chance."""
        gives = np.zeros((3, len(self.status_names)), np.int64)
        for status, strength, seconds, chance in doses:
            gives[:, self.status_names.index(status)] = odds(chance), strength, ticks(seconds)
        towers, row = self.towers, self.towers.row(tower)
        towers.gives_chance[row], towers.gives_strength[row], towers.gives_ticks[row] = gives

    def damage_by_cause(self, *causes: str) -> dict[str, int]:
        """With those and every status that hurts, used or not, so that runs can stand in one table."""
        statuses = self.spec.statuses.items()
        lasting = [name for name, one in statuses if one.damage_per_second or one.grade.damage_per_second]
        dealt = dict.fromkeys((*causes, *lasting), 0.0) | self.damage_dealt
        return {cause: round(damage) for cause, damage in dealt.items()}

    def stand_down(self) -> None:
        """Leaves nothing of a finished fight that could bear on the next."""
        towers = self.towers
        self.shots.remove(np.ones(len(self.shots), np.bool_))
        for name in _PASSING:
            setattr(towers, name, towers.declared[name].default)


_PASSING = (
    "reload",
    "crit_due",
    "chain_due",
    "gives_due",
    "status_until",
    "status_stacks",
    "speed_factor",
    "taken_factor",
    "dealt_factor",
    "stunned",
)
