"""What the map offers: how much of each line a junction reaches, and which Links would cut across."""

from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

import numpy as np

from stormgate.combat import spans
from stormgate.combat.routes import Routes
from stormgate.combat.table import Floats, Ints
from stormgate.combat.units import STEPS_PER_PIXEL
from stormgate.modes.defense.board import Board
from stormgate.modes.defense.geometry import distance


class Reach(NamedTuple):
    """In pixels, by junction and line. The way left is to the Gate, from each end of what is covered."""

    covered: Floats
    way_left_at_first: Floats
    way_left_at_last: Floats


class Gaps(NamedTuple):
    """Where a Link could hang across a line."""

    ends: Ints  # two junctions, the lower first
    length: Floats
    crossings: Ints  # by gap and line


class Survey:
    """Of the whole map. Those who ask leave out what a player cannot see yet."""

    def __init__(self, board: Board, link_reach: float) -> None:
        self._routes = Routes([line.path for line in board.lines])
        self._points = np.array([junction.point for junction in board.junctions], np.float64)
        self._reaches: dict[float, Reach] = {}
        self.line_length: Floats = self._routes.length / STEPS_PER_PIXEL
        self.gaps = self._find_gaps(link_reach)

    def reach(self, radius: float) -> Reach:
        if radius not in self._reaches:
            self._reaches[radius] = self._measure(radius)
        return self._reaches[radius]

    def _measure(self, radius: float) -> Reach:
        routes, (x, y) = self._routes, self._points.T
        owner, first, last = spans.circle_spans(routes, x, y, np.full(len(x), radius, np.float64))
        line = routes.route_at(first)
        end = (routes.start + routes.length)[line]
        covered, at_first = np.zeros((2, len(x), len(routes)), np.float64)
        at_last = np.full(covered.shape, np.inf, np.float64)
        np.add.at(covered, (owner, line), last - first)
        np.maximum.at(at_first, (owner, line), end - first)
        np.minimum.at(at_last, (owner, line), end - last)
        return Reach(covered / STEPS_PER_PIXEL, at_first / STEPS_PER_PIXEL, at_last / STEPS_PER_PIXEL)

    def _find_gaps(self, link_reach: float) -> Gaps:
        points = self._points.tolist()
        lengths = {
            pair: length
            for pair in combinations(range(len(points)), 2)
            if (length := distance(points[pair[0]], points[pair[1]])) <= link_reach
        }
        ends = np.array(list(lengths), np.int64).reshape(-1, 2)
        found = spans.crossings(self._routes, spans.Lines(*self._points[ends].reshape(-1, 4).T))
        counts = np.zeros((len(ends), len(self._routes)), np.int64)
        np.add.at(counts, (found.owner, self._routes.route_at(found.place)), 1)
        useful = counts.any(axis=1)
        return Gaps(ends[useful], np.array(list(lengths.values()), np.float64)[useful], counts[useful])


# A pure function of the map, so the cache gives the bot no memory.
survey = lru_cache(maxsize=4)(Survey)
