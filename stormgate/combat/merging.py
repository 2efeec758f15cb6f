"""Tick phase: enemies of a kind that merges become one where they touch on a route."""

from itertools import combinations

from stormgate.combat.report import Merge, Report
from stormgate.combat.units import steps
from stormgate.combat.world import World

# Two routes run together where they are no further apart than this, in pixels.
_SAME_GROUND = 2.0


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
    spec = world.spec.enemies[world.kinds[kind]]
    widest = 2 * max(spec.radius, *(grown.radius for grown in spec.merged))
    x, y = world.enemy_points(rows)
    for (one, x0, y0), (other, x1, y1) in combinations(
        zip(rows.tolist(), x.tolist(), y.tolist(), strict=True), 2
    ):
        if abs(x1 - x0) <= widest and abs(y1 - y0) <= widest and (pair := _in_file(world, one, other)):
            return pair
    return None


def _in_file(world: World, one: int, other: int) -> tuple[int, int] | None:
    """Lines that only pass near each other, as all do at the goal, keep their enemies apart."""
    enemies, routes = world.enemies, world.routes
    if max(enemies.arrives_at[one], enemies.arrives_at[other]) > world.tick:
        return None
    reach = steps(world.enemy_spec(one).radius + world.enemy_spec(other).radius)
    for ahead, behind in ((one, other), (other, one)):
        route, own_route, progress = (
            int(each) for each in (*enemies.route[[behind, ahead]], enemies.progress[ahead])
        )
        x, y = routes.point(own_route, progress)
        # Routes share a stretch from their start or to their end.
        for there in (progress, progress + int(routes.length[route] - routes.length[own_route])):
            if 0 <= there - enemies.progress[behind] <= reach and there <= routes.length[route]:
                near_x, near_y = routes.point(route, there)
                if max(abs(near_x - x), abs(near_y - y)) <= _SAME_GROUND:
                    return ahead, behind
    return None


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
