"""Ribbons along the road, on the line that monsters walk."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

import numpy as np

from stormgate.combat.table import Floats
from stormgate.modes.expedition.fight.paths import walk
from stormgate.modes.expedition.hexes import Grid, Hex
from stormgate.render import instances
from stormgate.render.instances import SPARE, Rows
from stormgate.render.specs import Glow


class Branch(NamedTuple):
    """From an open end to the Gate, or to where it has joined a longer route."""

    route: Sequence[Hex]
    points: Floats
    # From its first point to the Gate.
    to_go: float

    def without(self, length: float) -> "Branch":
        """With that much of its far end cut off."""
        reached = _reached(self.points)
        length = min(length, reached[-1] - 1)
        tip = [np.interp(length, reached, axis) for axis in self.points.T]
        return Branch(self.route, np.vstack([tip, self.points[reached > length + 0.5]]), self.to_go - length)

    def ribbon(self, half_width: float, glow: Glow) -> Rows:
        """Distances along it count up to 0 at the Gate, so that patterns meet at a fork."""
        rows = instances.ribbon(self.points, half_width, glow.light)
        rows[:, SPARE] -= self.to_go
        return rows

    def spots(self, gap: float) -> tuple[Floats, Floats]:
        reached = _reached(self.points)
        marks = np.arange(self.to_go % gap, reached[-1], gap)
        return np.interp(marks, reached, self.points[:, 0]), np.interp(marks, reached, self.points[:, 1])


def branches(grid: Grid, routes: Iterable[Sequence[Hex]]) -> Iterator[Branch]:
    """Together they cover each stretch once."""
    drawn: set[Hex] = set()
    for route in sorted(routes, key=len, reverse=True):
        points, owners = walk(grid, route)
        last = next((place for place in route if place in drawn), route[-1])
        own = _rounded(np.array(points[: len(owners) - owners[::-1].index(last) + 1]))
        drawn.update(route)
        yield Branch(route, own, float(_reached(np.array(points))[-1]))


def _reached(points: Floats) -> Floats:
    return np.concatenate([[0], np.hypot(*np.diff(points, axis=0).T).cumsum()])


def _rounded(points: Floats) -> Floats:
    """Cuts each corner, which strays from the walk by less than a pixel."""
    before, after = points[:-1], points[1:]
    cut = np.stack([before * 0.75 + after * 0.25, before * 0.25 + after * 0.75], axis=1).reshape(-1, 2)
    return np.vstack([points[0], cut[1:-1], points[-1]])
