"""What statuses put on creatures, in any mode."""

from collections.abc import Mapping, Sequence
from typing import Generic, TypeVar

import numpy as np

from stormgate.combat.table import Ints
from stormgate.content.spec import Spec
from stormgate.render import instances
from stormgate.render.instances import Rows
from stormgate.render.scene import Scene
from stormgate.render.specs import BodySpec, Layer


class MarkLook(Spec, frozen=True):
    """The sprite's size is a multiple of the creature's."""

    sprite: BodySpec
    layer: Layer = "links"


L = TypeVar("L", bound=MarkLook)


class StatusMarks(Generic[L]):
    """Make it before the health bars, so that they stay on top."""

    def __init__(self, scene: Scene, names: Sequence[str], looks: Mapping[str, L]) -> None:
        self._showing = False
        self.marks = [
            (slot, status, scene.body(status.layer, status.sprite))
            for slot, name in enumerate(names)
            if (status := looks.get(name))
        ]

    def draw(self, stacks: Ints, bodies: Rows, order: Ints, hurried: float) -> None:
        """`order` has each body's row of `stacks`.

        Under fast-forward a mark draws in close, or it would widen the crowd's flicker.
        """
        if not np.count_nonzero(stacks) and not self._showing:
            return
        stacks = stacks.take(order, axis=0)
        present = stacks.max(axis=0, initial=0).tolist()
        self._showing = any(present)
        for slot, status, batch in self.marks:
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
