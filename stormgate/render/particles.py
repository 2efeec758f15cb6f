"""GPU particles. The CPU writes one row for each handful of sparks, and never moves one."""

from collections.abc import Callable

import numpy as np
from numpy.typing import ArrayLike

from stormgate.render import instances
from stormgate.render.instances import BIRTH, CLOCK_SECONDS, LIFE, STATE, Rows
from stormgate.render.scene import Scene
from stormgate.render.specs import BudgetSpec, Glow, SparksSpec

SPARKS_PER_ROW = 8


def spark_templates(spec: SparksSpec) -> list[Rows]:
    handfuls = (min(left, SPARKS_PER_ROW) for left in range(spec.count, 0, -SPARKS_PER_ROW))
    return [
        instances.row((0, 0, spec.spread), spec.light, 1, (count, spec.size), spec.seconds)
        for count in handfuls
    ]


class Sparks:
    def __init__(self, scene: Scene, random: np.random.Generator) -> None:
        self._clock = scene.clock
        self._random = random
        batch = scene.batch("effects", "effects/streak.frag", "sparks.vert", SPARKS_PER_ROW)
        self.pool = scene.pool(batch, lambda budget: budget.sparks // SPARKS_PER_ROW)

    def __len__(self) -> int:
        """How many are in the air."""
        rows = self.pool.batch.rows
        return int(rows[rows[:, BIRTH] + rows[:, LIFE] > self._clock.now % CLOCK_SECONDS, STATE].sum())

    def burst(self, spec: SparksSpec, x: ArrayLike, y: ArrayLike) -> None:
        now = self._clock.now
        rows = instances.born(instances.joined(spark_templates(spec)), x, y, now, self._random)
        self.pool.adopt(rows.reshape(-1, instances.WIDTH), now + spec.seconds)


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
