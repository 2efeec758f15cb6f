"""Tick phase: the dead, and those who got through, leave the field."""

from stormgate.combat.report import Departure, Report
from stormgate.combat.table import Bools, Ints
from stormgate.combat.world import World


def remove_dead(world: World, report: Report) -> None:
    _remove(world, report, world.enemies.hp <= 0)


def remove_departed(world: World, report: Report, goals: Ints) -> None:
    """The dead and the leaks together, since a removal copies the whole table."""
    enemies = world.enemies
    leaving = enemies.progress >= goals
    if report.hits:
        leaving |= enemies.hp <= 0
    _remove(world, report, leaving)


def _remove(world: World, report: Report, leaving: Bools) -> None:
    rows = leaving.nonzero()[0]
    if not len(rows):
        return
    enemies = world.enemies
    route, progress = enemies.route[rows], enemies.progress[rows]
    x, y = world.routes.points(route, progress)
    departures = map(
        Departure,
        enemies.id[rows].tolist(),
        [world.kinds[kind] for kind in enemies.kind[rows].tolist()],
        route.tolist(),
        progress.tolist(),
        x.tolist(),
        y.tolist(),
        enemies.dealt_factor[rows].tolist(),
        enemies.parts[rows].tolist(),
        (enemies.hp[rows] / enemies.max_hp[rows]).tolist(),
    )
    for departure, hp in zip(departures, enemies.hp[rows].tolist(), strict=True):
        # An enemy killed on the step that reaches the goal counts as killed.
        (report.leaked if hp > 0 else report.killed).append(departure)
    enemies.remove(leaving)
