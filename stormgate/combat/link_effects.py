"""What a Link does to those that it strikes, besides hurting them: tearing, holding, pushing, leaping."""

from typing import NamedTuple

import numpy as np

from stormgate.combat.afflictions import afflict, pour
from stormgate.combat.damage import hurt_enemies
from stormgate.combat.neighbours import Neighbours
from stormgate.combat.report import Report, Spread, Trigger
from stormgate.combat.specs import JumpSpec, LinkEffectSpec
from stormgate.combat.statuses import susceptible
from stormgate.combat.table import Floats, Ints
from stormgate.combat.tables import NO_EFFECT
from stormgate.combat.units import TICK_RATE, steps
from stormgate.combat.world import World


class _Blows(NamedTuple):
    """Those of Links with one effect, an entry for each."""

    effect: int
    name: str
    spec: LinkEffectSpec
    link_rows: Ints
    link_ids: Ints
    rows: Ints
    damage: Floats


def run_effects(world: World, report: Report, link: Ints, rows: Ints, damage: Floats) -> None:
    """`link` are rows of Links. What an effect spreads is no strike, so it spreads no further."""
    effects = world.links.effect[link]
    for effect in sorted(set(effects.tolist()) - {NO_EFFECT}):
        name, own = world.effect_names[effect], (effects == effect).nonzero()[0]
        spec = world.spec.links[name]
        if spec.once:
            own = own[_first_meetings(world, effect, spec, rows[own])]
        if len(own):
            ids = world.links.id[link[own]]
            _land(world, report, _Blows(effect, name, spec, link[own], ids, rows[own], damage[own]))


def _first_meetings(world: World, effect: int, spec: LinkEffectSpec, rows: Ints) -> Ints:
    enemies = world.enemies
    fresh = (enemies.effects_met[rows] & (1 << effect)) == 0
    if spec.status:
        # Its one chance is not spent on an enemy that is immune just now.
        fresh &= susceptible(world, enemies, rows, spec.status)
    places: Ints = fresh.nonzero()[0]
    if len(places) > 1:
        places = places[np.unique(rows[places], return_index=True)[1]]
    enemies.effects_met[rows[places]] |= 1 << effect
    return places


def _land(world: World, report: Report, blows: _Blows) -> None:
    enemies, spec, rows = world.enemies, blows.spec, blows.rows
    x, y = world.enemy_points(rows)
    report.triggers.append(Trigger(blows.name, blows.link_ids, enemies.id[rows], x, y))
    if spec.tear or spec.tear_by_kind:
        shares = np.array([spec.tear_by_kind.get(kind, spec.tear) for kind in world.kinds], np.float64)
        amount = enemies.max_hp[rows] * shares[enemies.kind[rows]]
        hurt_enemies(world, report, blows.name, blows.link_ids, rows, amount)
    if spec.status:
        afflict(world, rows, spec.status, blows.link_ids, blows.damage, spec.status_seconds)
    if spec.jump:
        _jump(world, report, blows, spec.jump)
    if spec.pool:
        for spot in zip(blows.link_ids.tolist(), blows.damage.tolist(), x.tolist(), y.tolist(), strict=True):
            pour(world, blows.effect, *spot)
    if spec.pull:
        _pull(world, report, blows)
    if spec.push:
        _shove(world, spec, rows, np.maximum(enemies.shove[rows] - steps(spec.push), -enemies.progress[rows]))


def _jump(world: World, report: Report, blows: _Blows, jump: JumpSpec) -> None:
    near, status = Neighbours(world, blows.rows, jump.radius), blows.spec.status
    if status and not jump.share:
        # It would be wasted on those that have it.
        near.reached &= world.enemies.status_stacks[:, world.status_names.index(status)] == 0
    origin, victims = near.pairs(jump.most)
    if not len(victims):
        return
    link, damage, parents = blows.link_ids[origin], blows.damage[origin], blows.rows[origin]
    if jump.share:
        hurt_enemies(world, report, blows.name, link, victims, damage * jump.share)
    if status:
        afflict(world, victims, status, link, damage, blows.spec.status_seconds)
    x, y = near.x, near.y
    report.spreads.append(Spread(blows.name, x[parents], y[parents], x[victims], y[victims]))


def _pull(world: World, report: Report, blows: _Blows) -> None:
    enemies, routes, crossings = world.enemies, world.routes, world.coverage.crossings
    places = crossings.place[np.isin(crossings.owner, blows.link_rows)]
    if not len(places):
        return
    here = routes.start[enemies.route] + enemies.progress
    nearest = places[np.abs(places - here[:, None]).argmin(axis=1)]
    way, own_route = nearest - here, routes.route_at(nearest) == enemies.route
    free = world.vulnerable() & ((enemies.effects_met & (1 << blows.effect)) == 0)
    rows = (free & own_route & (np.abs(way) <= steps(blows.spec.pull))).nonzero()[0]
    if not len(rows):
        return
    enemies.effects_met[rows] |= 1 << blows.effect
    # One that is dragged back lands a step short, and so has to cross again.
    way = np.maximum(way[rows] - (way[rows] <= 0), -enemies.progress[rows])
    _shove(world, blows.spec, rows, way)
    onto = routes.points(enemies.route[rows], enemies.progress[rows] + way)
    report.spreads.append(Spread(blows.name, *onto, *world.enemy_points(rows)))


def _shove(world: World, spec: LinkEffectSpec, rows: Ints, way: Ints) -> None:
    world.enemies.shove[rows] = way
    world.enemies.shove_stride[rows] = max(steps(spec.shove_speed / TICK_RATE), 1)
