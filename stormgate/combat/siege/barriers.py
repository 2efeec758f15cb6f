"""Tick phase: enemies hover, or are stopped by towers and gnaw at them."""

import numpy as np

from stormgate.combat.damage import hurt_geared, hurt_towers
from stormgate.combat.report import Report
from stormgate.combat.siege.world import SiegeWorld
from stormgate.combat.units import PULSE, TICK_RATE

GNAW, THORNS = "gnaw", "thorns"


def hold_up(world: SiegeWorld, report: Report) -> None:
    """Marks those that will not walk on the next tick. One that a block has been dropped on is held too."""
    enemies, heights = world.enemies, world.enemy_points()[1].tolist()
    touches = {
        (row, tower)
        for row, (wall, height) in enumerate(zip(world.walls(), heights, strict=True))
        if wall and height <= wall[0][0]
        for top, bottom, tower in wall
        if bottom < height <= top
    }
    enemies.blocked.fill(False)
    for row, _ in touches:
        enemies.blocked[row] = True
    enemies.hovering.fill(False)
    for row in enemies.hovers_for.nonzero()[0].tolist():
        length = world.routes.length[enemies.route[row]]
        if enemies.progress[row] >= length * world.hover_shares[enemies.kind[row]]:
            enemies.hovering[row] = True
            enemies.hovers_for[row] = max(enemies.hovers_for[row] - 1, 0)
    if touches and enemies.pulses_at[0] == world.tick + PULSE:
        _gnaw(world, report, sorted(touch for touch in touches if not enemies.stunned[touch[0]]))


def _gnaw(world: SiegeWorld, report: Report, touches: list[tuple[int, int]]) -> None:
    """Each tower that an enemy touches takes its whole bite, once."""
    enemies, towers, seconds = world.enemies, world.towers, PULSE / TICK_RATE
    biter, victim = np.array(touches, np.int64).reshape(-1, 2).T
    bite = world.gnaws[enemies.kind[biter]] * enemies.might[biter] * enemies.dealt_factor[biter] * seconds
    hurt_towers(world, report, GNAW, enemies.id[biter], victim, bite / towers.toughness[victim])
    barbed = (towers.thorns[victim] > 0).nonzero()[0]
    barbs = victim[barbed]
    hurt_geared(
        world,
        report,
        THORNS,
        towers.id[barbs],
        biter[barbed],
        towers.thorns[barbs] * seconds,
        meets_armour=False,
    )
