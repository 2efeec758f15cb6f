"""Tick phase: shots home in and land."""

import numpy as np

from stormgate.combat.damage import hurt_enemies
from stormgate.combat.gear import GearedWorld
from stormgate.combat.impacts import run_impacts
from stormgate.combat.landings import land
from stormgate.combat.report import SHOT, Report
from stormgate.combat.statuses import apply_slots
from stormgate.combat.world import World


def fly_shots(world: World, report: Report) -> None:
    """A shot whose target is gone flies on to where it was, and fizzles."""
    shots = world.shots
    rows, homing = world.enemies.rows(shots.target)
    aim_x, aim_y, x, y = shots.aim_x, shots.aim_y, shots.x, shots.y
    led = homing.nonzero()[0]
    aim_x[led], aim_y[led] = world.enemy_points(rows[led])
    dx, dy = aim_x - x, aim_y - y
    distance = np.sqrt(dx * dx + dy * dy)
    share = shots.stride / np.maximum(distance, shots.stride)
    shots.previous_x[:], shots.previous_y[:] = x, y
    x += dx * share
    y += dy * share

    landed = distance <= shots.stride
    if not np.count_nonzero(landed):
        return
    if isinstance(world, GearedWorld):
        for shot in landed.nonzero()[0].tolist():
            land(world, report, shot, int(rows[shot]) if homing[shot] else None)
    else:
        hit = (landed & homing).nonzero()[0]
        rows = rows[hit]
        hurt_enemies(world, report, SHOT, shots.tower[hit], rows, shots.damage[hit])
        apply_slots(world, rows, shots.status[hit])
        if np.count_nonzero(shots.impacts[hit]):
            run_impacts(world, report, hit, rows)
    shots.remove(landed)
