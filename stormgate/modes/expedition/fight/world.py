"""Keeps the combat world in step with the land."""

from functools import lru_cache

from stormgate.combat.gear import GearedWorld, odds
from stormgate.combat.routes import Routes
from stormgate.combat.snapshot import SavedWorld, fill_world, require
from stormgate.combat.tables import NO_STATUS
from stormgate.modes.expedition import bonuses, roads
from stormgate.modes.expedition.fight import paths, soundness
from stormgate.modes.expedition.fight.towers import tower_stats
from stormgate.modes.expedition.hexes import Hex, grid_of
from stormgate.modes.expedition.run import Run
from stormgate.modes.expedition.specs import ExpeditionSpec
from stormgate.modes.expedition.state import ExpeditionState, Land, Tower


def new_world(spec: ExpeditionSpec, land: Land) -> GearedWorld:
    world = GearedWorld(spec.combat, _routes(spec, land)[0])
    # A tower's id is its hex.
    world.next_id = len(grid_of(spec.map.radius))
    return world


def restore(spec: ExpeditionSpec, state: ExpeditionState, saved: SavedWorld) -> GearedWorld:
    """Raises MissingContent, or ValueError for what no fight could have come to. `sync` must follow."""
    world = fill_world(new_world(spec, state.land), saved)
    require(world.next_id >= len(grid_of(spec.map.radius)), "a count is out of range")
    soundness.check(spec, state, world)
    return world


def sync(run: Run) -> None:
    """Whatever was done to the land, the world is afterwards as if it had always been so."""
    world, standing = run.world, run.land.towers
    routes, owners = _routes(run.spec, run.land)
    if routes is not world.routes and not len(world.enemies):
        world.set_routes(routes)
    if len(owners) == len(world.ground_slow):
        auras = {place: bonuses.on_road(run, place) for place in set(owners)}
        world.ground_slow[:] = [auras[place][0] for place in owners]
        world.ground_strength[:] = [int(auras[place][1] + 0.5) for place in owners]
    present = set(world.towers.id.tolist())
    for place in present - standing.keys():
        world.remove_tower(place)
    for place in sorted(standing):
        if place not in present:
            world.add_tower(id=place)
        _arm(run, place, standing[place])


def _routes(spec: ExpeditionSpec, land: Land) -> tuple[Routes, list[Hex]]:
    return _routes_along(spec.map.radius, tuple(tuple(route) for route in roads.routes(land)))


@lru_cache(maxsize=16)
def _routes_along(radius: int, hexes: tuple[tuple[Hex, ...], ...]) -> tuple[Routes, list[Hex]]:
    """With the hex of each segment."""
    walks = [paths.walk(grid_of(radius), route) for route in hexes]
    return Routes([points for points, _ in walks]), [place for _, owners in walks for place in owners]


def _arm(run: Run, place: Hex, tower: Tower) -> None:
    world, spec = run.world, run.spec.towers.towers[tower.kind]
    stats, (x, y) = tower_stats(run, place, tower.kind, tower.level), run.grid.points[place]
    world.change_tower(
        place,
        x=x,
        y=y,
        range=stats.range,
        damage=stats.damage,
        rate=stats.rate,
        shot_speed=spec.shot_speed,
        shot_status=world.status_names.index(spec.spreads) if spec.spreads else NO_STATUS,
        spreads_status=spec.spreads is not None,
        splash=stats.splash,
        sight=stats.range if spec.reveals else 0.0,
        sweeps=spec.sweeps,
        crit=odds(stats.crit),
        chain=odds(stats.chain),
        push=spec.push,
        crush=spec.crush,
    )
    world.set_doses(place, stats.debuffs)
