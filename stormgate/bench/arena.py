"""The ground of the tick cases: a real Defense map, with more towers than it has junctions."""

from dataclasses import dataclass
from typing import NamedTuple

from stormgate.combat.units import TICK_RATE
from stormgate.content.library import Library
from stormgate.content.spec import Point
from stormgate.match.chance import Stream
from stormgate.modes.defense import formulas, geometry
from stormgate.modes.defense.board import Board, make_board
from stormgate.modes.defense.specs import UPGRADE_STATS, DefenseSpec

_SEED = 1


class TowerPlan(NamedTuple):
    x: float
    y: float
    damage: float
    range: float
    rate: float
    shot_speed: float
    reload: float


class LinkPlan(NamedTuple):
    first: int  # an index into the towers
    second: int
    half_width: float
    damage_per_second: float
    crossing_damage: float


@dataclass(frozen=True)
class Arena:
    spec: DefenseSpec
    paths: list[tuple[Point, ...]]
    towers: list[TowerPlan]
    links: list[LinkPlan]


def make_arena(library: Library, tower_count: int) -> Arena:
    spec = DefenseSpec.load(library)
    board = make_board(spec.map, Stream(_SEED, "map"))
    chance = Stream(_SEED, "arena")
    points = [junction.point for junction in board.junctions][:tower_count]
    pairs = _link_pairs(spec, points, chance)
    points += [_beside_a_line(spec, board, chance) for _ in range(tower_count - len(points))]
    towers = [_tower(spec, point, chance) for point in points]
    links = [_link(spec, towers, *pair) for pair in pairs]
    return Arena(spec, [line.path for line in board.lines], towers, links)


def _link_pairs(spec: DefenseSpec, points: list[Point], chance: Stream) -> list[tuple[int, int]]:
    """As many as the game allows, between neighbouring junctions, which face each other across a line."""
    link = spec.arsenal.link
    pairs = [
        (index, index + 1)
        for index in range(len(points) - 1)
        if geometry.distance(points[index], points[index + 1]) <= link.reach
    ]
    return chance.shuffled(pairs)[: link.limit]


def _beside_a_line(spec: DefenseSpec, board: Board, chance: Stream) -> Point:
    junctions = spec.map.junctions
    point, left = geometry.along(chance.choice(board.lines).path, chance.uniform(*junctions.between))
    return geometry.shifted(point, left, chance.choice((1, -1)) * junctions.offset)


def _tower(spec: DefenseSpec, point: Point, chance: Stream) -> TowerPlan:
    """Upgraded at random and part way through its reload, so that the towers do not fire in step."""
    arsenal = spec.arsenal
    damage, reach, rate = (
        formulas.conduit_stat(arsenal, stat, chance.below(arsenal.upgrades[stat].levels + 1))
        for stat in UPGRADE_STATS
    )
    return TowerPlan(*point, damage, reach, rate, arsenal.conduit.shot_speed, chance.uniform(0, TICK_RATE))


def _link(spec: DefenseSpec, towers: list[TowerPlan], first: int, second: int) -> LinkPlan:
    link, one, other = spec.arsenal.link, towers[first], towers[second]
    length = geometry.distance((one.x, one.y), (other.x, other.y))
    damage = formulas.crossing_damage(link, one.damage + other.damage, length)
    return LinkPlan(first, second, link.half_width, link.damage_per_second, damage)
