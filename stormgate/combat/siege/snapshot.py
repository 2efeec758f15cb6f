"""Takes a saved siege up again."""

import numpy as np

from stormgate.combat.gear_snapshot import LONGEST, check_gear
from stormgate.combat.siege.world import SiegeWorld
from stormgate.combat.snapshot import SavedWorld, fill_world, renumber, require


def fill_siege(world: SiegeWorld, saved: SavedWorld) -> SiegeWorld:
    """As `fill_world`. Its blocks and barrels are the mode's to give."""
    fill_world(world, saved)
    enemies, towers, threats, bolts = world.enemies, world.towers, world.threats, world.bolts
    require(threats.kind >= 0, "an enemy is of no kind")
    renumber(threats.kind, "enemy", saved.kinds, world.kinds)
    renumber(threats.status, "status", saved.statuses, world.status_names)
    check_gear(world, set(towers.id.tolist()))
    require(towers.rows(np.concatenate([bolts.tower, world.shots.tower]))[1], "a shot comes from no tower")
    require(np.abs([bolts.dx, bolts.dy]) < world.arena.half_width, "a shot is too fast")
    # Any of these would keep a wave from ending.
    require(
        (towers.hp <= towers.max_hp) & (towers.max_hp > 0) & (towers.max_hp < np.inf),
        "a tower's health is out of range",
    )
    require(enemies.might > 0, "an enemy is stuck")
    require((enemies.hovers_for >= 0) & (enemies.hovers_for < LONGEST), "a time is out of range")
    for ends_at in (threats.lands_at, bolts.ends_at):
        require((ends_at > world.tick) & (ends_at < world.tick + LONGEST), "a time is out of range")
    require((threats.shown_at >= 0) & (threats.shown_at <= world.tick), "a time is out of range")
    require((np.abs(threats.x) < world.arena.half_width) & (threats.y > 0), "a barrage is off the map")
    return world
