"""What statuses put on creatures, in any mode."""

from collections.abc import Mapping, Sequence
from typing import Generic, TypeVar

import numpy as np

from stormgate.combat.table import Ints
from stormgate.content.spec import PositiveCount, Spec
from stormgate.render import instances
from stormgate.render.batch import Body
from stormgate.render.instances import Rows
from stormgate.render.scene import Scene
from stormgate.render.shared_batch import SharedBatch
from stormgate.render.specs import BodySpec, Layer

_FORM = instances.STATE + 3


class MarkLook(Spec, frozen=True):
    """The sprite's size is a multiple of the creature's.

    Marks with a `form` that name one shader share its draw call, and it reads the form in `params.w`.
    """

    sprite: BodySpec
    layer: Layer = "links"
    form: PositiveCount | None = None


L = TypeVar("L", bound=MarkLook)


class StatusMarks(Generic[L]):
    """Make it before the health bars, so that they stay on top."""

    def __init__(self, scene: Scene, names: Sequence[str], looks: Mapping[str, L]) -> None:
        self._showing = False
        self._shared: dict[tuple[str, str], SharedBatch] = {}
        self.marks = [
            (slot, status, self._body(scene, status))
            for slot, name in enumerate(names)
            if (status := looks.get(name))
        ]
        self._slots = np.arange(len(names) + 1)
        # By slot: its size and its light.
        self._looks = np.ones((len(names), 4), np.float32)
        for slot, status, _ in self.marks:
            self._looks[slot] = status.sprite.size, *status.sprite.light

    def draw(self, stacks: Ints, bodies: Rows, order: Ints, hurried: float) -> None:
        """`order` has each body's row of `stacks`.

        Under fast-forward a mark draws in close, or it would widen the crowd's flicker.
        """
        if not np.count_nonzero(stacks) and not self._showing:
            return
        # All statuses go together, to spare numpy calls.
        stacks = stacks.take(order, axis=0).T
        slots, own = stacks.nonzero()
        rows, looks = bodies.take(own, axis=0), self._looks.take(slots, axis=0)
        rows[:, instances.SIZE] *= looks[:, 0] ** hurried
        rows[:, instances.COLOR] = looks[:, 1:]
        rows[:, instances.STATE] = stacks[slots, own]
        self._showing, ends = bool(len(own)), slots.searchsorted(self._slots).tolist()
        for slot, status, batch in self.marks:
            if ends[slot] < ends[slot + 1] or len(batch.rows):
                some = rows[ends[slot] : ends[slot + 1]]
                if status.form:
                    some[:, _FORM] = status.form
                batch.show(some)
        for shared in self._shared.values():
            shared.update()

    def _body(self, scene: Scene, look: L) -> Body:
        if not (look.form and look.sprite.shader):
            return scene.body(look.layer, look.sprite)
        if (key := (look.layer, look.sprite.shader)) not in self._shared:
            self._shared[key] = SharedBatch(scene.body(look.layer, look.sprite))
        return self._shared[key].share()
