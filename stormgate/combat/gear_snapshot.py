"""Refuses a saved `GearedWorld` that no fight could have come to."""

from collections.abc import Collection

from stormgate.combat.gear import SURE, GearedWorld
from stormgate.combat.gear_specs import MOST_HELD_SECONDS, MOST_POINTS, MOST_PUSHED
from stormgate.combat.snapshot import LARGEST_COUNT, require
from stormgate.combat.tables import NOBODY
from stormgate.combat.units import PULSE, steps, ticks

# Nothing in a fight is waited for as long as this.
LONGEST = ticks(60 * 60)


def check_gear(world: GearedWorld, tower_ids: Collection[int]) -> None:
    """`tower_ids` has all that a tower of this fight can have had."""
    enemies, towers = world.enemies, world.towers
    require(not len(world.links) + len(world.doses) + len(world.pools), "a Link leads to no tower")
    require(enemies.shield <= enemies.max_shield, "an enemy's health is out of range")
    for counts, limit in (
        (enemies.worth, LARGEST_COUNT),
        (enemies.status_strength, MOST_POINTS),
        (enemies.holdable_for, ticks(MOST_HELD_SECONDS)),
        (enemies.pushable_by, steps(MOST_PUSHED)),
    ):
        require((counts >= 0) & (counts <= limit), "a count is out of range")
    require(enemies.pulses_at <= world.tick + PULSE, "a time is out of range")
    for fighters in (enemies, towers):
        require(fighters.status_until < world.tick + LONGEST, "a time is out of range")
    sources = set(enemies.status_source.ravel().tolist()) - {NOBODY}
    require([source in tower_ids for source in sources], "a tower is off the map")
    for due in (towers.crit_due, towers.chain_due, towers.gives_due):
        require((due >= 0) & (due < SURE), "a count is out of range")
