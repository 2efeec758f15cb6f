"""What a geared tower's shot does where it lands: crits, splash, bounces, debuffs, pushes and crushes."""

import numpy as np

from stormgate.combat import debuffs
from stormgate.combat.damage import hurt_geared
from stormgate.combat.gear import SURE, GearedWorld
from stormgate.combat.report import SHIELD_BROKEN, SHOT, Change, Landing, Report
from stormgate.combat.table import Bools, Floats, Ints
from stormgate.combat.units import TICK_RATE, steps

SPLASH = "splash"
CHAIN = "chain"
_PUSH_STRIDE = steps(160 / TICK_RATE)


def land(world: GearedWorld, report: Report, shot: int, target: int | None) -> None:
    shots = world.shots
    aim = float(shots.aim_x[shot]), float(shots.aim_y[shot])
    land_on(world, report, int(shots.tower[shot]), float(shots.damage[shot]), aim, target)


def land_on(
    world: GearedWorld,
    report: Report,
    source: int,
    damage: float,
    aim: tuple[float, float],
    target: int | None,
) -> None:
    """A shot whose target is gone still splashes. Splash needs no aim, so it finds the hidden too."""
    towers = world.towers
    tower = towers.row(source)
    if target is not None and world.enemies.hp[target] <= 0:
        target = None
    if tower is None or (target is None and not (towers.splash[tower] or towers.sweeps[tower])):
        return
    blow = _Blow(world, report, tower, damage)
    (x, y), radius = aim, float(towers.splash[tower])
    if towers.sweeps[tower]:
        x, y, radius = float(towers.x[tower]), float(towers.y[tower]), float(towers.range[tower])
    struck = np.zeros(len(world.enemies), np.bool_)
    if radius:
        struck = (_squared_distances(world, x, y) <= radius * radius) & world.vulnerable()
    if target is not None:
        struck[target] = False
        blow.hurt(SHOT, np.array([target], np.int64))
    if radius:
        blow.hurt(SPLASH, struck.nonzero()[0])
    if target is not None:
        struck[target] = True
    path: list[tuple[float, float]] = []
    if bounces := _come_due(towers.chain_due, tower, int(towers.chain[tower])):
        path = _bounce(world, blow, struck, aim, bounces)
    blow.afflict(struck.nonzero()[0])
    report.landings += (Landing(blow.source, blow.critical, radius, x, y, tuple(path)),)


def pierce(world: GearedWorld, report: Report, cause: str, tower: int, damage: float, rows: Ints) -> None:
    """One blow of the tower in that row, through those enemies. It splashes and bounces from the first."""
    blow, struck = _Blow(world, report, tower, damage), np.zeros(len(world.enemies), np.bool_)
    struck[rows] = True
    blow.hurt(cause, rows)
    start, radius = world.enemy_point(int(rows[0])), float(world.towers.splash[tower])
    if radius:
        near = (_squared_distances(world, *start) <= radius * radius) & world.vulnerable() & ~struck
        blow.hurt(SPLASH, near.nonzero()[0])
        struck |= near
    bounces = _come_due(world.towers.chain_due, tower, int(world.towers.chain[tower]))
    path = _bounce(world, blow, struck, start, bounces) if bounces else []
    if radius or bounces:
        report.landings += (Landing(blow.source, blow.critical, radius, *start, tuple(path)),)
    blow.afflict(struck.nonzero()[0])


class _Blow:
    def __init__(self, world: GearedWorld, report: Report, tower: int, damage: float) -> None:
        towers = world.towers
        self._world, self._report, self._tower = world, report, tower
        self.source = int(towers.id[tower])
        self.critical = bool(_come_due(towers.crit_due, tower, int(towers.crit[tower])))
        self._factor = world.spec.gear.crit_factor if self.critical else 1.0
        self._damage = damage * self._factor

    def hurt(self, cause: str, rows: Ints, share: float = 1.0) -> None:
        world, enemies = self._world, self._world.enemies
        amount = np.full(len(rows), self._damage * share, np.float64)
        if crush := world.towers.crush[self._tower]:
            crushed = enemies.max_hp[rows] * (1 - world.resolve[enemies.kind[rows]]) * crush
            amount += np.minimum(crushed, world.spec.gear.most_crushed) * share
            for row in rows[enemies.shield[rows] > 0].tolist():
                self._report.changes += (
                    Change(SHIELD_BROKEN, int(enemies.id[row]), *world.enemy_point(row)),
                )
            enemies.armour[rows] = enemies.shield[rows] = enemies.max_shield[rows] = 0.0
        source = np.full(len(rows), self.source, np.int64)
        hurt_geared(world, self._report, cause, source, rows, amount, critical=self.critical)

    def afflict(self, rows: Ints) -> None:
        world, towers, tower = self._world, self._world.towers, self._tower
        if not len(rows):
            return
        for slot, chance in enumerate(towers.gives_chance[tower].tolist()):
            if chance and _come_due(towers.gives_due[tower], slot, chance):
                strength, length = (
                    int(towers.gives_strength[tower, slot]),
                    int(towers.gives_ticks[tower, slot]),
                )
                if world.statuses[slot].grade.damage_per_second:
                    strength = int(strength * self._factor)
                else:
                    length = int(length * self._factor)
                debuffs.give(world, self._report, rows, slot, strength, self.source, length)
        if push := towers.push[tower]:
            _push(world, rows, steps(push))


def _come_due(due: Ints, index: int, chance: int) -> int:
    """How many times it comes true now. A chance of a fifth does so on exactly every fifth try."""
    times, due[index] = divmod(int(due[index]) + chance, SURE)
    return times


def _squared_distances(world: GearedWorld, x: float, y: float) -> Floats:
    dx, dy = world.enemy_points()
    dx -= x
    dy -= y
    return dx * dx + dy * dy


def _bounce(
    world: GearedWorld, blow: _Blow, struck: Bools, start: tuple[float, float], bounces: int
) -> list[tuple[float, float]]:
    """From each to the nearest that this shot has not struck, so the chain ends. Adds them to `struck`."""
    gear, path, rows = world.spec.gear, [start], list[int]()
    spared = world.targetable() & ~struck
    while len(rows) < bounces:
        squared = np.where(spared, _squared_distances(world, *path[-1]), np.inf)
        if (
            not len(squared)
            or squared[row := int(squared.argmin())] > gear.bounce_radius * gear.bounce_radius
        ):
            break
        spared[row], struck[row] = False, True
        rows.append(row)
        path.append(world.enemy_point(row))
    blow.hurt(CHAIN, np.array(rows, np.int64), gear.bounce_share)
    return path


def _push(world: GearedWorld, rows: Ints, distance: int) -> None:
    enemies = world.enemies
    way = (distance * (1 - world.resolve[enemies.kind[rows]])).astype(np.int64)
    way = np.minimum(way, np.minimum(enemies.pushable_by[rows], enemies.progress[rows] + enemies.shove[rows]))
    enemies.pushable_by[rows] -= way
    enemies.shove[rows] -= way
    enemies.shove_stride[rows] = _PUSH_STRIDE
