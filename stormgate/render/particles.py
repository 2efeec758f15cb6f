"""GPU particles. The CPU writes one row for each handful of sparks, and never moves one."""

from collections.abc import Callable

import numpy as np
from numpy.typing import ArrayLike

from stormgate.render import instances
from stormgate.render.scene import Scene
from stormgate.render.specs import BudgetSpec, Glow, SparksSpec

SPARKS_PER_ROW = 8


class Sparks:
    def __init__(self, scene: Scene, random: np.random.Generator) -> None:
        self._stage = scene.stage
        self._random = random
        batch = scene.batch("effects", "effects/streak.frag", "sparks.vert", SPARKS_PER_ROW)
        self._pool = scene.pool(batch, lambda budget: budget.sparks // SPARKS_PER_ROW)

    def __len__(self) -> int:
        """How many are in the air."""
        return int(self._pool.batch.rows[:, instances.STATE].sum())

    def burst(self, spec: SparksSpec, x: ArrayLike, y: ArrayLike) -> None:
        for left in range(spec.count, 0, -SPARKS_PER_ROW):
            seeds = self._random.uniform(0, 100, np.size(x))
            rows = instances.rows(
                (x, y, spec.spread), spec.light, 1, (min(left, SPARKS_PER_ROW), spec.size), seeds
            )
            self._pool.add(rows, self._stage.now, spec.seconds)


class Shower:
    """Rain or the like: one instance of many quads, each of which works its own place out from the time."""

    def __init__(self, scene: Scene, fragment: str, vertex: str, count: Callable[[BudgetSpec], int]) -> None:
        self._stage = stage = scene.stage
        self._count = count
        self._batches = {
            quads: scene.batch("background", fragment, vertex, quads)
            for quads in map(count, (stage.spec.low, stage.spec.high))
            if quads
        }

    def show(self, glow: Glow | None, wind: float) -> None:
        rows = instances.rows([0], glow.light, state=(wind,)) if glow else instances.NOTHING
        for quads, batch in self._batches.items():
            batch.show(rows if quads == self._count(self._stage.budget) else instances.NOTHING)
