"""Tick phase: towers that take no aim fire along their barrels, and their bolts fly."""

from collections.abc import Sequence

import numpy as np

from stormgate.combat.landings import land_on, pierce
from stormgate.combat.siege.report import Beam, SiegeReport
from stormgate.combat.siege.world import Barrel, Fire, SiegeWorld
from stormgate.combat.table import Bools, Ints
from stormgate.combat.units import PULSE, TICK_RATE, ticks

BEAM = "beam"
# A bolt that flies level would go from side to side for ever.
_LONGEST_FLIGHT = ticks(4)
# numpy is slow to compare with a member of an enum.
_BOLTS = int(Fire.BOLTS)


def fire_barrels(world: SiegeWorld, report: SiegeReport, waiting: Bools) -> None:
    """A beam that is loaded and `waiting` looks on each pulse for something that stands in it."""
    towers = world.towers
    ready = np.logical_and(towers.reload <= 0, towers.fires)
    if world.enemies.pulses_at[0] != world.tick + PULSE:
        ready &= ~waiting | (towers.fires == _BOLTS)
    if not np.count_nonzero(ready):
        return
    fired = []
    for row in (ready & world.working_towers()).nonzero()[0].tolist():
        tower, damage = int(towers.id[row]), float(towers.damage[row] * towers.dealt_factor[row])
        barrels, girth = world.barrels[tower], float(towers.girth[row])
        if towers.fires[row] == _BOLTS:
            _launch(world, row, barrels, damage)
        else:
            struck = in_line(world, barrels, girth)
            if not len(struck):
                continue
            pierce(world, report.blows, BEAM, row, damage, struck)
            report.beams += [Beam(tower, one.x, one.y, *_far_end(world, one), girth) for one in barrels]
        towers.reload[row] += TICK_RATE
        fired.append(tower)
    if fired:
        earlier = [] if report.blows.fired is None else report.blows.fired.tolist()
        report.blows.fired = np.array(earlier + fired, np.int64)


def in_line(world: SiegeWorld, barrels: Sequence[Barrel], girth: float) -> Ints:
    """The rows of the enemies that a beam from any of those barrels would touch."""
    xs, ys = world.enemy_points()
    enemies = zip(xs.tolist(), ys.tolist(), world.radii[world.enemies.kind].tolist(), strict=True)
    touched = {
        row
        for row, (x, y, radius) in enumerate(enemies)
        for from_x, from_y, dx, dy in barrels
        if abs((y - from_y) * dx - (x - from_x) * dy) <= girth + radius
        and (x - from_x) * dx + (y - from_y) * dy > -radius
    }
    rows = np.array(sorted(touched), np.int64)
    return rows[world.vulnerable()[rows]] if touched else rows


def _far_end(world: SiegeWorld, barrel: Barrel) -> tuple[float, float]:
    (half_width, height, _), (x, y, dx, dy) = world.arena, barrel
    across = ((half_width if dx > 0 else -half_width) - x) / dx if dx else np.inf
    up = ((height if dy > 0 else 0.0) - y) / dy if dy else np.inf
    return x + dx * min(across, up), y + dy * min(across, up)


def _launch(world: SiegeWorld, row: int, barrels: tuple[Barrel, ...], damage: float) -> None:
    towers, (x, y, dx, dy) = world.towers, np.array(barrels, np.float64).T
    stride = towers.shot_speed[row] / TICK_RATE
    world.bolts.append(
        world.new_ids(len(barrels)),
        tower=towers.id[row],
        x=x,
        y=y,
        previous_x=x,
        previous_y=y,
        dx=dx * stride,
        dy=dy * stride,
        radius=towers.girth[row],
        damage=damage,
        ends_at=world.tick + _LONGEST_FLIGHT,
    )


def fly_bolts(world: SiegeWorld, report: SiegeReport) -> None:
    """Each lands on the nearest enemy that it touches."""
    bolts, (half_width, height, _) = world.bolts, world.arena
    x, y = bolts.x, bolts.y
    bolts.previous_x[:], bolts.previous_y[:] = x, y
    x += bolts.dx
    y += bolts.dy
    if np.count_nonzero(outside := np.abs(x) > half_width):
        x[outside] = np.copysign(2 * half_width, x[outside]) - x[outside]
        bolts.dx[outside] *= -1
    spent = (y > height) | (bolts.ends_at <= world.tick)
    if len(world.enemies):
        enemy_x, enemy_y = world.enemy_points()
        dx, dy = enemy_x - x[:, None], enemy_y - y[:, None]
        squared, reach = dx * dx + dy * dy, world.radii[world.enemies.kind] + bolts.radius[:, None]
        touches = squared <= reach * reach
        for bolt in dict.fromkeys(touches.nonzero()[0].tolist()):
            # An earlier bolt of this tick may have killed it.
            living = touches[bolt] & world.vulnerable()
            if np.count_nonzero(living):
                target = int(np.where(living, squared[bolt], np.inf).argmin())
                aim = float(enemy_x[target]), float(enemy_y[target])
                land_on(world, report.blows, int(bolts.tower[bolt]), float(bolts.damage[bolt]), aim, target)
                spent[bolt] = True
    bolts.remove(spent)
