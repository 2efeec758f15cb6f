"""Tick phase: towers reload, choose a target and fire."""

import numpy as np

from stormgate.combat.lineup import Lineup
from stormgate.combat.report import Report
from stormgate.combat.table import Bools, Floats, Ints
from stormgate.combat.tables import Priority
from stormgate.combat.units import TICK_RATE
from stormgate.combat.world import World


def reload_towers(world: World) -> Bools:
    """Returns which towers are loaded."""
    towers = world.towers
    # A tower that found no target last tick keeps no head start.
    reload, idle = towers.reload, towers.reload <= 0
    reload -= towers.rate * towers.speed_factor if world.any_status else towers.rate
    reload[idle] = 0.0
    return reload <= 0


def fire_towers(world: World, report: Report, lineup: Lineup, ready: Bools) -> None:
    spans = world.coverage.towers
    # Few towers are loaded on any one tick.
    loaded = ready[spans.owner].nonzero()[0]
    begin, end = lineup.bounds(spans.first[loaded], spans.last[loaded])
    occupied = (begin < end).nonzero()[0]
    if len(occupied):
        shooter, target = _choose(
            world, lineup, spans.owner[loaded[occupied]], begin[occupied], end[occupied]
        )
        _launch(world, shooter, target)
        report.fired = world.towers.id[shooter]


def _choose(world: World, lineup: Lineup, owner: Ints, begin: Ints, end: Ints) -> tuple[Ints, Ints]:
    enemies = world.enemies
    priority, choosy = world.towers.priority[owner], world.towers.spreads_status[owner]
    any_unusual, any_choosy = np.count_nonzero(priority), np.count_nonzero(choosy)
    # The first enemy of a span stands at its far end, so the usual priority looks at no others.
    if any_unusual or any_choosy:
        span, rows = lineup.expand(np.where((priority == Priority.FIRST) & ~choosy, end - 1, begin), end)
        owner, priority, choosy = owner[span], priority[span], choosy[span]
    else:
        rows = lineup.rows(end - 1)
    if len(owner) == 1:
        return owner, rows
    way_left = world.routes.length[enemies.route[rows]] - enemies.progress[rows]
    keys: list[Ints | Floats] = [rows, way_left]
    if any_unusual:
        keys.append(_score(world, owner, rows, priority, way_left))
    if any_choosy:
        keys.append(enemies.status_stacks[rows, world.towers.shot_status[owner]] * choosy)
    order = np.lexsort((*keys, owner))
    # The spans came sorted by owner, so each tower's best is where its owner first appears.
    best = owner.searchsorted(owner) == np.arange(len(owner))
    return owner[best], rows[order[best]]


def _score(world: World, owner: Ints, rows: Ints, priority: Ints, way_left: Ints) -> Floats:
    """Lowest wins. The choices are in the order of `Priority`."""
    x, y = world.enemy_points(rows)
    dx, dy = x - world.towers.x[owner], y - world.towers.y[owner]
    hp = world.enemies.hp[rows]
    score: Floats = np.choose(priority, [way_left, -way_left, dx * dx + dy * dy, -hp, hp])
    return score


def _launch(world: World, shooter: Ints, target: Ints) -> None:
    towers = world.towers
    towers.reload[shooter] += TICK_RATE
    x, y = towers.x[shooter], towers.y[shooter]
    world.shots.append(
        world.new_ids(len(shooter)),
        tower=towers.id[shooter],
        target=world.enemies.id[target],
        x=x,
        y=y,
        aim_x=x,
        aim_y=y,
        stride=towers.shot_speed[shooter] / TICK_RATE,
        damage=towers.damage[shooter] * towers.dealt_factor[shooter],
        status=towers.shot_status[shooter],
        impacts=towers.impacts[shooter],
    )
