"""Refuses a saved fight that no play could have come to."""

from stormgate.combat.gear import GearedWorld
from stormgate.combat.gear_snapshot import LONGEST, check_gear
from stormgate.combat.snapshot import LARGEST_AMOUNT, LARGEST_COUNT, require, require_known
from stormgate.modes.expedition.hexes import grid_of
from stormgate.modes.expedition.specs import ExpeditionSpec
from stormgate.modes.expedition.state import ExpeditionState, Phase


def check(spec: ExpeditionSpec, state: ExpeditionState, world: GearedWorld) -> None:
    hexes, arrivals, tally = grid_of(spec.map.radius).hexes, state.fight.arrivals, state.fight.tally
    require_known("enemy", (arrival.kind for arrival in arrivals), world.kinds)
    if state.phase is Phase.MONSTER:
        require(tally is not None, "a wave has no tally")
    elif state.phase not in (Phase.DEFEAT, Phase.RETIRED):
        require(not arrivals and not len(world.enemies), "monsters are out between waves")
    for arrival in arrivals:
        require(0 <= arrival.route < len(world.routes), "an enemy is on no route")
        require(0 <= arrival.tick < LONGEST, "a time is out of range")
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
    require(world.enemies.id >= len(hexes), "ids are out of order")
    check_gear(world, range(len(hexes)))
