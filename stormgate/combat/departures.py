"""Tick phase: the dead, and those who got through, leave the field."""

from stormgate.combat.report import Departure, Report
from stormgate.combat.table import Bools
from stormgate.combat.world import World


def remove_dead(world: World, report: Report) -> None:
    report.killed += _remove(world, world.enemies.hp <= 0)


def remove_leaks(world: World, report: Report) -> None:
    enemies = world.enemies
    report.leaked += _remove(world, enemies.progress >= world.routes.length[enemies.route])


def _remove(world: World, leaving: Bools) -> list[Departure]:
    rows = leaving.nonzero()[0]
    if not len(rows):
        return []
    enemies = world.enemies
    x, y = world.enemy_points(rows)
    departures = list(
        map(
            Departure,
            enemies.id[rows].tolist(),
            [world.kinds[kind] for kind in enemies.kind[rows].tolist()],
            enemies.route[rows].tolist(),
            enemies.progress[rows].tolist(),
            x.tolist(),
            y.tolist(),
            enemies.dealt_factor[rows].tolist(),
        )
    )
    enemies.remove(leaving)
    return departures
