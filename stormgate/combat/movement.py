"""Tick phase: enemies walk and blink, or are pushed and dragged."""

import numpy as np

from stormgate.combat.report import Blink, Report
from stormgate.combat.table import Bools, Ints
from stormgate.combat.units import steps, ticks
from stormgate.combat.world import World


def move_enemies(world: World, report: Report, working: Bools, goals: Ints) -> int:
    """Returns the longest stride walked. A blink never passes a live Link, so none crossed one by more."""
    enemies = world.enemies
    # In place: stride x (1 + desperation x the share of health lost).
    pace = enemies.hp / enemies.max_hp
    np.subtract(1.0, pace, out=pace)
    pace *= enemies.desperation
    pace += 1.0
    pace *= enemies.stride
    if world.any_status:
        pace *= enemies.speed_factor
    pace += 0.5
    stride = pace.astype(np.int64)
    stride[enemies.arrives_at >= world.tick] = 0
    if (halted := world.halted()) is not None:
        stride[halted] = 0
    shoved = enemies.shove.nonzero()[0]
    if len(shoved):
        most = enemies.shove_stride[shoved]
        stride[shoved] = np.minimum(np.maximum(enemies.shove[shoved], -most), most)
        enemies.shove[shoved] -= stride[shoved]
    longest = max(int(stride[stride.argmax()]), 0)
    enemies.previous_progress[:] = enemies.progress
    stride += enemies.progress
    np.minimum(stride, goals, out=enemies.progress)
    for row in (enemies.blinks_at <= world.tick).nonzero()[0].tolist():
        grounded = world.any_status and enemies.status_stacks[row, world.grounding_slots].any()
        # Not on the last tick of a shove either, or it would pass the Links that it was just moved back over.
        if enemies.hp[row] > 0 and not (grounded or row in shoved):
            _blink(world, report, working, row)
    return longest


def _blink(world: World, report: Report, working: Bools, row: int) -> None:
    enemies, routes = world.enemies, world.routes
    spec = world.spec.enemies[world.kinds[enemies.kind[row]]].blink
    if spec is None:
        return
    enemies.blinks_at[row] = world.tick + ticks(spec.every_seconds)
    route, origin = int(enemies.route[row]), int(enemies.progress[row])
    limit = min(origin + steps(spec.distance), int(routes.length[route]) - steps(spec.stops_short))
    crossings = world.coverage.crossings
    barriers = crossings.place[world.live_links(working)[crossings.owner]].tolist()
    start = int(routes.start[route])
    behind = start + int(enemies.previous_progress[row])
    # Landing on the Link itself, it takes the crossing hit.
    destination = min([limit, *(place - start for place in barriers if place > behind)])
    if destination > origin:
        enemies.progress[row] = destination
        report.blinks.append(Blink(int(enemies.id[row]), route, origin, destination))
