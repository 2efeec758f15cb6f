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
from stormgate.modes.defense.specs import LinkSpec

# Each line is cut into this many *spots* of equal length.
SPOTS = 32
# The last of the gaps. It crosses nothing, and pads a list of them.
NO_GAP = -1


class Reach(NamedTuple):
    """In pixels, by junction and line. The way left is to the Gate, from each end of what is covered."""

    covered: Floats
    way_left_at_first: Floats
    way_left_at_last: Floats


class Gaps(NamedTuple):
    """Where a Link could hang."""

    ends: Ints  # two junctions, the lower first
    length: Floats
    crossings: Ints  # by gap and line


class Bands(NamedTuple):
    """Each stretch of a line on which an enemy would stand in a gap's Link."""

    gap: Ints
    line: Ints
    spot: Ints
    pixels: Floats


class Triangles(NamedTuple):
    """Where a Circuit could close with no more than one side that crosses nothing."""

    corners: Ints  # junctions
    sides: Ints  # gaps, each facing its corner


class Survey:
    """Of the whole map. Those who ask leave out what a player cannot see yet."""

    def __init__(self, board: Board, link: LinkSpec) -> None:
        self._routes = Routes([line.path for line in board.lines])
        self._points = np.array([junction.point for junction in board.junctions], np.float64).reshape(-1, 2)
        self._reaches: dict[float, Reach] = {}
        self.line_length: Floats = self._routes.length / STEPS_PER_PIXEL
        self.gaps, self.bands = self._find_gaps(link)
        # By two junctions.
        self.gap_between: Ints = np.full((len(self._points),) * 2, NO_GAP, np.int64)
        first, second = self.gaps.ends[:NO_GAP].T
        self.gap_between[first, second] = self.gap_between[second, first] = np.arange(len(first))
        self.triangles = self._find_triangles()
        self.spot_distance = self._measure_spots()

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

    def _find_gaps(self, link: LinkSpec) -> tuple[Gaps, Bands]:
        routes, points = self._routes, [(x, y) for x, y in self._points.tolist()]
        lengths = {
            pair: length
            for pair in combinations(range(len(points)), 2)
            if (length := distance(points[pair[0]], points[pair[1]])) <= link.reach
        }
        ends = np.array([*lengths, (0, 0)], np.int64)
        lines = spans.Lines(*self._points[ends[:NO_GAP]].reshape(-1, 4).T)
        found = spans.crossings(routes, lines)
        counts = np.zeros((len(ends), len(routes)), np.int64)
        np.add.at(counts, (found.owner, routes.route_at(found.place)), 1)

        gap, first, last = spans.band_spans(routes, lines, np.full(len(lengths), link.half_width, np.float64))
        line = routes.route_at(first)
        spot = ((first + last) // 2 - routes.start[line]) * SPOTS // (routes.length[line] + 1)
        return (
            Gaps(ends, np.array([*lengths.values(), 0], np.float64), counts),
            Bands(gap, line, spot, (last - first) / STEPS_PER_PIXEL),
        )

    def _find_triangles(self) -> Triangles:
        near = np.triu(self.gap_between != NO_GAP)
        ends = self.gaps.ends[:NO_GAP]
        gap, third = (near[ends[:, 0]] & near[ends[:, 1]]).nonzero()
        corners = np.column_stack([ends[gap], third])
        sides = self.gap_between[corners[:, [1, 0, 0]], corners[:, [2, 2, 1]]]
        useful = np.count_nonzero(self.gaps.crossings.sum(axis=1)[sides], axis=1) >= 2
        return Triangles(corners[useful], sides[useful])

    def _measure_spots(self) -> Floats:
        """By junction, line and spot."""
        routes = self._routes
        line = np.arange(len(routes), dtype=np.int64)[:, None]
        x, y = routes.points(line, routes.length[line] * (np.arange(SPOTS) + 0.5) / SPOTS)
        dx, dy = x - self._points[:, 0, None, None], y - self._points[:, 1, None, None]
        apart: Floats = np.sqrt(dx * dx + dy * dy)
        return apart


# A pure function of the map, so the cache gives the bot no memory.
survey = lru_cache(maxsize=4)(Survey)
