"""Tick phase: enemies hover, or are stopped by towers and gnaw at them."""

import numpy as np

from stormgate.combat.damage import hurt_geared, hurt_towers
from stormgate.combat.report import Report
from stormgate.combat.siege.world import Blocks, SiegeWorld
from stormgate.combat.table import Bools, Floats
from stormgate.combat.units import PULSE, TICK_RATE

GNAW, THORNS = "gnaw", "thorns"


def hold_up(world: SiegeWorld, report: Report) -> None:
    """Marks those that will not walk on the next tick."""
    enemies = world.enemies
    blocks = world.standing_blocks()
    touching = _touching(world, blocks, *world.enemy_points())
    enemies.blocked[:] = touching.any(axis=1)
    enemies.hovering[:] = (enemies.hovers_for > 0) & (
        enemies.progress >= world.routes.length[enemies.route] * world.hover_shares[enemies.kind]
    )
    enemies.hovers_for -= enemies.hovering
    if enemies.pulses_at[0] == world.tick + PULSE and np.count_nonzero(enemies.blocked):
        _gnaw(world, report, blocks, touching)


def _touching(world: SiegeWorld, blocks: Blocks, x: Floats, y: Floats) -> Bools:
    """By enemy and by block. One that a block has been dropped on is held too."""
    half, kinds = world.arena.block / 2, world.enemies.kind
    radius, above = world.radii[kinds][:, None], y[:, None] - blocks.y
    beside = np.abs(x[:, None] - blocks.x) < np.maximum(radius, half)
    touching: Bools = beside & (above <= half + radius) & (above > -half) & world.solid[kinds][:, None]
    return touching


def _gnaw(world: SiegeWorld, report: Report, blocks: Blocks, touching: Bools) -> None:
    """Each tower that an enemy touches takes its whole bite, once."""
    enemies, towers, seconds = world.enemies, world.towers, PULSE / TICK_RATE
    biters, touched = (touching & ~enemies.stunned[:, None]).nonzero()
    biter, victim = np.divmod(np.unique(biters * len(towers) + blocks.row[touched]), len(towers))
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
