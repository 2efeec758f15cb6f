"""Who stands near whom, for whatever leaps from one enemy to others."""

import numpy as np

from stormgate.combat.table import Bools, Floats, Ints
from stormgate.combat.world import World


class Neighbours:
    """Each array has a line for each of `rows` and a column for each enemy. Narrow `reached` at will."""

    def __init__(self, world: World, rows: Ints, radius: float) -> None:
        self.x, self.y = x, y = world.enemy_points()
        self.dx, self.dy = x - x[rows, None], y - y[rows, None]
        self._squared: Floats = self.dx * self.dx + self.dy * self.dy
        self.reached: Bools = (self._squared <= radius * radius) & world.vulnerable()
        self.reached[np.arange(len(rows), dtype=np.int64), rows] = False

    def pairs(self, most: int | None = None) -> tuple[Ints, Ints]:
        """Every pair of a line and the row of an enemy that it reaches: the nearest `most`, or all."""
        if most is None:
            origin, victim = self.reached.nonzero()
            return origin, victim
        nearest = np.where(self.reached, self._squared, np.inf).argsort(axis=1, kind="stable")[:, :most]
        origin, place = np.take_along_axis(self.reached, nearest, axis=1).nonzero()
        return origin, nearest[origin, place]
