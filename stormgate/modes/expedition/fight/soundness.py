"""Refuses a saved fight that no play could have come to."""

from stormgate.combat.gear import SURE, GearedWorld
from stormgate.combat.gear_specs import MOST_HELD_SECONDS, MOST_POINTS, MOST_PUSHED
from stormgate.combat.snapshot import LARGEST_AMOUNT, LARGEST_COUNT, require, require_known
from stormgate.combat.tables import NOBODY
from stormgate.combat.units import PULSE, steps, ticks
from stormgate.modes.expedition.hexes import grid_of
from stormgate.modes.expedition.specs import ExpeditionSpec
from stormgate.modes.expedition.state import ExpeditionState, Phase

_LONGEST = ticks(60 * 60)


def check(spec: ExpeditionSpec, state: ExpeditionState, world: GearedWorld) -> None:
    hexes, arrivals, tally = grid_of(spec.map.radius).hexes, state.fight.arrivals, state.fight.tally
    require_known("enemy", (arrival.kind for arrival in arrivals), world.kinds)
    if state.phase is Phase.MONSTER:
        require(tally is not None, "a wave has no tally")
    elif state.phase not in (Phase.DEFEAT, Phase.RETIRED):
        require(not arrivals and not len(world.enemies), "monsters are out between waves")
    for arrival in arrivals:
        require(0 <= arrival.route < len(world.routes), "an enemy is on no route")
        require(0 <= arrival.tick < _LONGEST, "a time is out of range")
        require(0 < arrival.hp < LARGEST_COUNT, "an enemy's health is out of range")
        require(0 <= arrival.xp < LARGEST_COUNT, "a count is out of range")
    if tally:
        counts = tally.spawned, tally.kills, tally.leaks, tally.xp, tally.ticks
        require([0 <= count < LARGEST_COUNT for count in counts], "a count is out of range")
        require([place in hexes for place in tally.damage], "a tower is off the map")
        require([0 <= dealt < LARGEST_AMOUNT for dealt in tally.damage.values()], "damage is out of range")
        require_known("enemy", tally.leaked, world.kinds)
        require([0 <= count < LARGEST_COUNT for count in tally.leaked.values()], "a count is out of range")
    for record in state.fight.history:
        figures = record.wave, record.kills, record.leaks, record.lives
        require([0 <= count < LARGEST_COUNT for count in figures], "a count is out of range")
        require([0 <= dealt < LARGEST_AMOUNT for dealt in record.damage.values()], "damage is out of range")
    _check_gear(world, len(hexes))


def _check_gear(world: GearedWorld, hex_count: int) -> None:
    enemies, towers = world.enemies, world.towers
    require(enemies.id >= hex_count, "ids are out of order")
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
        require(fighters.status_until < world.tick + _LONGEST, "a time is out of range")
    require((enemies.status_source >= NOBODY) & (enemies.status_source < hex_count), "a tower is off the map")
    for due in (towers.crit_due, towers.chain_due, towers.gives_due):
        require((due >= 0) & (due < SURE), "a count is out of range")
