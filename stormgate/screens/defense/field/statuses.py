"""What statuses put on creatures."""

import numpy as np

from stormgate.combat.table import Ints
from stormgate.combat.world import World
from stormgate.render import instances
from stormgate.render.instances import Rows
from stormgate.render.scene import Scene
from stormgate.screens.defense.field.look import DefenseLook


class StatusView:
    """Make it before the health bars, so that they stay on top."""

    def __init__(self, scene: Scene, world: World, look: DefenseLook) -> None:
        self._world = world
        self._showing = False
        self._statuses = [
            (slot, status, scene.body(status.layer, status.sprite))
            for slot, name in enumerate(world.status_names)
            if (status := look.statuses.get(name))
        ]

    def draw(self, bodies: Rows, order: Ints, hurried: float) -> None:
        """`order` has each body's row of the table.

        Under fast-forward a mark draws in close, or it would widen the crowd's flicker.
        """
        stacks = self._world.enemies.status_stacks
        if not np.count_nonzero(stacks) and not self._showing:
            return
        stacks = stacks.take(order, axis=0)
        present = stacks.max(axis=0, initial=0).tolist()
        self._showing = any(present)
        for slot, status, batch in self._statuses:
            if not present[slot]:
                if len(batch.rows):
                    batch.show(instances.NOTHING)
                continue
            own = stacks[:, slot].nonzero()[0]
            rows = bodies.take(own, axis=0)
            rows[:, instances.SIZE] *= status.sprite.size**hurried
            rows[:, instances.COLOR] = status.sprite.light
            rows[:, instances.STATE] = stacks[own, slot]
            batch.show(rows)

    def trails(self, usual: str | None, stacks: Ints) -> dict[str, Ints]:
        """Which of those creatures leave each trail. A status's takes the place of their own."""
        left, trails = np.ones(len(stacks), np.bool_), {}
        for slot, status, _ in self._statuses:
            if status.trail:
                trails[status.trail] = (left & (stacks[:, slot] > 0)).nonzero()[0]
                left[trails[status.trail]] = False
        return trails | ({usual: left.nonzero()[0]} if usual else {})
