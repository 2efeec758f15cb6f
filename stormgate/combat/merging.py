"""Tick phase: enemies of a kind that merges become one where they touch on a route."""

from itertools import permutations
from typing import NamedTuple

from stormgate.combat.report import Merge, Report
from stormgate.combat.units import steps
from stormgate.combat.world import World

# Two routes run together where they are no further apart than this, in pixels.
_SAME_GROUND = 2.0


class _Walker(NamedTuple):
    """Lengths are in steps."""

    row: int
    route: int
    progress: int
    length: int  # of its route
    radius: int


def merge_enemies(world: World, report: Report) -> None:
    for kind in world.merging_kinds:
        while pair := _touching(world, kind):
            _merge(world, report, *pair)


def _touching(world: World, kind: int) -> tuple[int, int] | None:
    """The rows of the one in front and the one behind."""
    enemies = world.enemies
    rows = (enemies.kind == kind).nonzero()[0]
    if len(rows) < 2:
        return None
    spec, route = world.spec.enemies[world.kinds[kind]], enemies.route[rows]
    radii = [steps(spec.radius), *(steps(each.radius) for each in spec.merged)]
    columns = rows, route, enemies.progress[rows], world.routes.length[route], enemies.arrives_at[rows]
    walkers = [
        _Walker(row, line, progress, length, radii[spec.size(int(enemies.parts[row]))])
        for row, line, progress, length, arrives_at in zip(*(each.tolist() for each in columns), strict=True)
        if arrives_at <= world.tick
    ]
    pairs = permutations(walkers, 2)
    return next(((ahead.row, behind.row) for ahead, behind in pairs if _in_file(world, ahead, behind)), None)


def _in_file(world: World, ahead: _Walker, behind: _Walker) -> bool:
    """Lines that only pass near each other, as all do at the goal, keep their enemies apart."""
    # Routes share a stretch from their start or to their end.
    for there in (ahead.progress, ahead.progress + behind.length - ahead.length):
        if 0 <= there - behind.progress <= ahead.radius + behind.radius and there <= behind.length:
            (x0, y0), (x1, y1) = (
                world.routes.point(ahead.route, ahead.progress),
                world.routes.point(behind.route, there),
            )
            if max(abs(x1 - x0), abs(y1 - y0)) <= _SAME_GROUND:
                return True
    return False


def _merge(world: World, report: Report, ahead: int, behind: int) -> None:
    """The one in front goes on as itself, with its statuses and its clocks."""
    enemies, kind = world.enemies, world.kinds[world.enemies.kind[ahead]]
    for column in (enemies.hp, enemies.max_hp, enemies.parts):
        column[ahead] += column[behind]
    enemy, absorbed = int(enemies.id[ahead]), int(enemies.id[behind])
    world.shots.target[world.shots.target == absorbed] = enemy
    size = world.spec.enemies[kind].size(int(enemies.parts[ahead]))
    origin, place = (
        world.routes.point(int(enemies.route[row]), int(enemies.progress[row])) for row in (behind, ahead)
    )
    report.merges.append(Merge(enemy, absorbed, kind, size, float(enemies.hp[ahead]), *origin, *place))
    enemies.remove(enemies.id == absorbed)
