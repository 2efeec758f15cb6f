"""Tick phase of a geared world: the ground, what lingers, shields that grow back, and who can be seen."""

import numpy as np

from stormgate.combat import debuffs
from stormgate.combat.gear import GearedWorld
from stormgate.combat.report import REVEALED, Change, Report
from stormgate.combat.tables import NOBODY
from stormgate.combat.units import PULSE, TICK_RATE, ticks


def run_upkeep(world: GearedWorld, report: Report) -> None:
    enemies = world.enemies
    if not len(enemies) or enemies.pulses_at[0] > world.tick:
        return
    enemies.pulses_at[:] = world.tick + PULSE
    debuffs.pulse(world, report)
    _tread(world, report)
    if np.count_nonzero(enemies.max_shield):
        _grow_shields(world)
    if np.count_nonzero(enemies.stealthy):
        _look_out(world, report)


def _tread(world: GearedWorld, report: Report) -> None:
    enemies, routes = world.enemies, world.routes
    segment = routes.segment_at(routes.start[enemies.route] + enemies.progress)
    slow = world.ground_slow[segment]
    moved = (slow != enemies.mired).nonzero()[0]
    if len(moved):
        enemies.mired[:] = slow
        world.sum_up(enemies, moved)
    if name := world.spec.gear.ground_status:
        strengths = world.ground_strength[segment] * world.vulnerable()
        for strength in sorted(set(strengths.tolist()) - {0}):
            rows = (strengths == strength).nonzero()[0]
            debuffs.give(world, report, rows, world.status_names.index(name), strength, NOBODY)


def _grow_shields(world: GearedWorld) -> None:
    enemies = world.enemies
    growing = (enemies.shield_grows_at <= world.tick) & (enemies.shield_factor == 1)
    growth = enemies.max_shield * (world.spec.gear.shield_growth * PULSE / TICK_RATE)
    np.minimum(enemies.shield + growth * growing, enemies.max_shield, out=enemies.shield)


def _look_out(world: GearedWorld, report: Report) -> None:
    enemies, towers = world.enemies, world.towers
    rows = enemies.stealthy.nonzero()[0]
    watchers = ((towers.sight > 0) & world.working_towers()).nonzero()[0]
    x, y = world.enemy_points(rows)
    dx, dy, sight = x[:, None] - towers.x[watchers], y[:, None] - towers.y[watchers], towers.sight[watchers]
    watched = (dx * dx + dy * dy <= sight * sight).any(axis=1)
    enemies.seen_until[rows[watched]] = world.tick + ticks(world.spec.gear.seen_seconds)
    marked = enemies.status_stacks[rows][:, world.revealing_slots].any(axis=1)
    seen = marked | (enemies.seen_until[rows] >= world.tick)
    for row in rows[seen & enemies.hidden[rows]].tolist():
        report.changes += (Change(REVEALED, int(enemies.id[row]), *world.enemy_point(row)),)
    enemies.hidden[rows] = ~seen
