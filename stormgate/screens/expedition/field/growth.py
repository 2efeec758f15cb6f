"""How far each of many things has come or gone."""

import numpy as np
from numpy.typing import ArrayLike

from stormgate.combat.table import Floats


class Growth:
    """Levels from 0 to 1, each of which moves at an even pace towards where it is aimed."""

    def __init__(self, levels: ArrayLike, seconds: float) -> None:
        self.level: Floats = np.array(levels, np.float64)
        self.goal = self.level.copy()
        self._wait = np.zeros_like(self.level)
        self._seconds = seconds
        # The first `advance` reports a change, so that there is a first drawing.
        self._moving = True

    def aim(self, goal: ArrayLike, delay: ArrayLike = 0.0) -> None:
        """Those whose goal changes wait `delay` seconds first."""
        goal = np.array(goal, np.float64)
        self._wait = np.where(goal != self.goal, delay, self._wait)
        self.goal, self._moving = goal, True

    def advance(self, seconds: float) -> bool:
        """Returns whether it needs drawing again."""
        if not self._moving:
            return False
        step = np.maximum(seconds - self._wait, 0) / self._seconds
        self._wait = np.maximum(self._wait - seconds, 0)
        self.level = np.clip(self.goal, self.level - step, self.level + step)
        self._moving = bool((self.level != self.goal).any())
        return True
