"""Tick phase: shots home in and land."""

import numpy as np

from stormgate.combat.damage import hurt_enemies
from stormgate.combat.report import Report
from stormgate.combat.statuses import apply_status
from stormgate.combat.tables import NO_STATUS
from stormgate.combat.world import World

SHOT = "shot"


def fly_shots(world: World, report: Report) -> None:
    """A shot whose target is gone flies on to where it was, and fizzles."""
    shots = world.shots
    rows, homing = world.enemies.rows(shots.target)
    shots.aim_x[homing], shots.aim_y[homing] = world.enemy_points(rows[homing])
    dx, dy = shots.aim_x - shots.x, shots.aim_y - shots.y
    distance = np.sqrt(dx * dx + dy * dy)
    share = shots.stride / np.maximum(distance, shots.stride)
    shots.previous_x, shots.previous_y = shots.x, shots.y
    shots.x, shots.y = shots.x + dx * share, shots.y + dy * share

    landed = distance <= shots.stride
    if not np.count_nonzero(landed):
        return
    hit = (landed & homing).nonzero()[0]
    rows, status = rows[hit], shots.status[hit]
    hurt_enemies(world, report, SHOT, shots.tower[hit], rows, shots.damage[hit])
    for slot in sorted(set(status.tolist()) - {NO_STATUS}):
        apply_status(world, world.enemies, rows[status == slot], world.status_names[slot])
    shots.remove(landed)
