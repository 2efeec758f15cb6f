"""What the map offers: how much of each line a junction reaches, and which Links would cut across."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

import numpy as np

from stormgate.combat import spans
from stormgate.combat.routes import Routes
from stormgate.combat.units import STEPS_PER_PIXEL
from stormgate.modes.defense import formulas
from stormgate.modes.defense.battle import Battle
from stormgate.modes.defense.board import Board
from stormgate.modes.defense.geometry import distance

Pair = tuple[int, int]  # two junctions, the lower first


class Gap(NamedTuple):
    """Where a Link could hang."""

    length: float
    crossings: tuple[int, ...]  # by line


@dataclass(frozen=True)
class Survey:
    # Pixels in range, by range level, junction and line.
    reach: list[list[list[float]]]
    # Only those that cross a line.
    gaps: dict[Pair, Gap]


def survey(battle: Battle) -> Survey:
    arsenal = battle.spec.arsenal
    levels = range(arsenal.upgrades["range"].levels + 1)
    ranges = tuple(formulas.conduit_stat(arsenal, "range", level) for level in levels)
    return _survey(battle.board, ranges, arsenal.link.reach)


# A pure function of the map, so the cache gives the bot no memory.
@lru_cache(maxsize=4)
def _survey(board: Board, ranges: tuple[float, ...], link_reach: float) -> Survey:
    routes = Routes([line.path for line in board.lines])
    return Survey([_reach(board, routes, radius) for radius in ranges], _gaps(board, routes, link_reach))


def _reach(board: Board, routes: Routes, radius: float) -> list[list[float]]:
    x, y = np.array([junction.point for junction in board.junctions], np.float64).T
    covered = spans.circle_spans(routes, x, y, np.full(len(x), radius, np.float64))
    line = routes.route_at(covered.first)
    steps = np.zeros((len(x), len(routes)), np.int64)
    np.add.at(steps, (covered.owner, line), covered.last - covered.first)
    pixels: list[list[float]] = (steps / STEPS_PER_PIXEL).tolist()
    return pixels


def _gaps(board: Board, routes: Routes, link_reach: float) -> dict[Pair, Gap]:
    points = [junction.point for junction in board.junctions]
    lengths = {
        pair: distance(points[pair[0]], points[pair[1]]) for pair in combinations(range(len(points)), 2)
    }
    pairs = [pair for pair, length in lengths.items() if length <= link_reach]
    ends = np.array([(*points[one], *points[other]) for one, other in pairs], np.float64).reshape(-1, 4)
    found = spans.crossings(routes, spans.Lines(*ends.T))
    counts = np.zeros((len(pairs), len(routes)), np.int64)
    np.add.at(counts, (found.owner, routes.route_at(found.place)), 1)
    return {
        pair: Gap(lengths[pair], tuple(crossings))
        for pair, crossings in zip(pairs, counts.tolist(), strict=True)
        if any(crossings)
    }
