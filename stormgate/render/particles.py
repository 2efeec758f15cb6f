"""GPU particles. The CPU writes one row for each handful of sparks, and never moves one."""

import numpy as np
from numpy.typing import ArrayLike

from stormgate.render import instances
from stormgate.render.scene import Scene
from stormgate.render.specs import SkySpec, SparksSpec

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


class Rain:
    """One instance of many quads, each of which works its own place out from the time."""

    def __init__(self, scene: Scene) -> None:
        self._stage = stage = scene.stage
        self._batches = {
            drops: scene.batch("background", "effects/streak.frag", "rain.vert", drops)
            for drops in (stage.spec.low.raindrops, stage.spec.high.raindrops)
            if drops
        }
        self._drawn: object = None

    def update(self, sky: SkySpec) -> None:
        falling = self._stage.budget.raindrops
        if (falling, sky) != self._drawn:
            self._drawn = falling, sky
            shower = instances.rows([0], sky.rain.light, state=(sky.wind,))
            for drops, batch in self._batches.items():
                batch.show(shower if drops == falling else instances.NOTHING)
