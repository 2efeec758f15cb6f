"""Tick phase: enemies walk and blink."""

import numpy as np

from stormgate.combat.report import Blink, Report
from stormgate.combat.units import steps, ticks
from stormgate.combat.world import World


def move_enemies(world: World, report: Report) -> None:
    enemies = world.enemies
    haste = 1.0 + enemies.desperation * (1.0 - enemies.hp / enemies.max_hp)
    stride = (enemies.stride * haste * enemies.speed_factor + 0.5).astype(np.int64)
    stride *= enemies.arrives_at < world.tick
    enemies.previous_progress = enemies.progress
    enemies.progress = np.minimum(enemies.progress + stride, world.routes.length[enemies.route])
    for row in (enemies.blinks_at <= world.tick).nonzero()[0].tolist():
        if not enemies.stunned[row]:
            _blink(world, report, row)


def _blink(world: World, report: Report, row: int) -> None:
    enemies, routes = world.enemies, world.routes
    spec = world.spec.enemies[world.kinds[enemies.kind[row]]].blink
    if spec is None:
        return
    enemies.blinks_at[row] = world.tick + ticks(spec.every_seconds)
    route, origin = int(enemies.route[row]), int(enemies.progress[row])
    limit = min(origin + steps(spec.distance), int(routes.length[route]) - steps(spec.stops_short))
    crossings = world.coverage.crossings
    barriers = crossings.place[world.live_links()[crossings.owner]] - routes.start[route]
    # Landing on the Link itself, it takes the crossing hit.
    destination = int(barriers[barriers > enemies.previous_progress[row]].min(initial=limit))
    if destination > origin:
        enemies.progress[row] = destination
        report.blinks.append(Blink(int(enemies.id[row]), route, origin, destination))
