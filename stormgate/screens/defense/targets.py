"""What lies under the mouse on the field, and what the cursor can stop on."""

from collections.abc import Iterable, Iterator
from enum import Enum, auto
from typing import NamedTuple

import numpy as np

from stormgate.content.spec import Point
from stormgate.modes.defense import links
from stormgate.modes.defense.battle import Battle
from stormgate.modes.defense.geometry import GATE, between, distance, nearest_on
from stormgate.screens.defense.controls import Reach
from stormgate.screens.sightings import Sightings

# Off the middle, which two Links that cross could share.
_ALONG_A_LINK = 0.45


class Kind(Enum):
    CRYSTAL = auto()
    ENEMY = auto()
    CONDUIT = auto()
    JUNCTION = auto()
    GATE = auto()
    LINK = auto()


class Target(NamedTuple):
    kind: Kind
    id: int
    point: Point
    radius: float


def click_target(battle: Battle, sightings: Sightings, reach: Reach, point: Point) -> Target | None:
    """A crystal first, then an enemy, a Conduit, a junction, the Gate, a Link."""
    return (
        _nearest(_crystals(battle), point)
        or _enemy(sightings, reach, point)
        or _nearest(_sites(battle, reach.conduit, reach.junction), point)
        or _nearest([Target(Kind.GATE, 0, GATE, reach.gate)], point)
        or _nearest(_links(battle, reach, point), point)
    )


def menu_target(battle: Battle, reach: Reach, point: Point) -> Target | None:
    """Only what has a menu, so that a passing enemy does not get in the way."""
    sites = _sites(battle, reach.conduit, reach.junction)
    return _nearest(sites, point) or _nearest(_links(battle, reach, point), point)


def drop_target(battle: Battle, reach: Reach, point: Point) -> Target | None:
    return _nearest(_sites(battle, reach.drop, reach.drop), point)


def stops(battle: Battle, reach: Reach) -> list[Target]:
    """All that stands still and can be used: not the junctions of a dormant line."""
    middles = (
        Target(Kind.LINK, link, between(*links.link_ends(battle, *ends), _ALONG_A_LINK), reach.link)
        for link, ends in links.all_links(battle).items()
    )
    gate = Target(Kind.GATE, 0, GATE, reach.gate)
    sites = (
        site
        for site in _sites(battle, reach.conduit, reach.junction)
        if site.kind is not Kind.JUNCTION or battle.line_is_open(battle.board.junctions[site.id].line)
    )
    return [*_crystals(battle), *sites, gate, *middles]


def threats(battle: Battle) -> list[int]:
    """The enemies that will be at the Gate soonest come first, and those that cannot be hurt yet last."""
    world = battle.world
    enemies = world.enemies
    pace = np.array([enemy.speed for enemy in battle.spec.combat.enemies.values()])[enemies.kind]
    seconds = (world.routes.length[enemies.route] - enemies.progress) / np.maximum(pace, 1)
    order: list[int] = enemies.id[np.lexsort((enemies.id, seconds, ~world.vulnerable()))].tolist()
    return order


def enemy_target(sightings: Sightings, reach: Reach, enemy: int) -> Target | None:
    for row in np.flatnonzero(sightings.id == enemy):
        where = float(sightings.x[row]), float(sightings.y[row])
        return Target(Kind.ENEMY, enemy, where, float(sightings.radius[row]) + reach.enemy_margin)
    return None


def _crystals(battle: Battle) -> Iterator[Target]:
    radius = battle.spec.currencies.crystal.click_radius
    return (Target(Kind.CRYSTAL, one.id, (one.x, one.y), radius) for one in battle.state.crystals.values())


def _nearest(candidates: Iterable[Target], point: Point) -> Target | None:
    within = (target for target in candidates if distance(target.point, point) <= target.radius)
    return min(within, key=lambda target: distance(target.point, point), default=None)


def _sites(battle: Battle, conduit_reach: float, junction_reach: float) -> Iterator[Target]:
    standing = {conduit.junction: conduit.id for conduit in battle.state.conduits.values()}
    for index, junction in enumerate(battle.board.junctions):
        if index in standing:
            yield Target(Kind.CONDUIT, standing[index], junction.point, conduit_reach)
        elif battle.junction_exists(index):
            yield Target(Kind.JUNCTION, index, junction.point, junction_reach)


def _links(battle: Battle, reach: Reach, point: Point) -> Iterator[Target]:
    for link, ends in links.all_links(battle).items():
        yield Target(Kind.LINK, link, nearest_on(links.link_ends(battle, *ends), point), reach.link)


def _enemy(sightings: Sightings, reach: Reach, point: Point) -> Target | None:
    if not len(sightings.id):
        return None
    radii = sightings.radius + reach.enemy_margin
    closeness = np.hypot(sightings.x - point[0], sightings.y - point[1]) / radii
    row = int(closeness.argmin())
    if closeness[row] > 1:
        return None
    where = float(sightings.x[row]), float(sightings.y[row])
    return Target(Kind.ENEMY, int(sightings.id[row]), where, float(radii[row]))
