"""What is drawn between two points: shots, and warnings' lines. They are too few for numpy to pay."""

from collections.abc import Iterable, Sequence
from struct import pack

import numpy as np

from stormgate.render import instances
from stormgate.render.batch import Body
from stormgate.render.scene import Scene
from stormgate.render.specs import Layer, SpriteSpec

_STRIP = "siege/strip.vert"
_NO_TIMING = 0.0, 0.0, 0.0, 0.0


class Sheet:
    """A batch that is filled row by row in each frame."""

    def __init__(self, batch: Body) -> None:
        self.batch = batch
        self.values: list[float] = []

    def add(self, placement: Sequence[float], light: Sequence[float], state: Sequence[float]) -> None:
        """The placement and the state have four values each."""
        self.values += *placement, *light, 1.0, *state, *_NO_TIMING

    def show(self) -> None:
        if self.values or len(self.batch.rows):
            # Twice as quick as making an array of them.
            self.batch.show(
                np.frombuffer(pack(f"{len(self.values)}f", *self.values), np.float32).reshape(
                    -1, instances.WIDTH
                )
            )
            self.values.clear()


class Strips:
    """Those that are drawn from one shader share a batch."""

    def __init__(self, scene: Scene, layer: Layer, looks: Iterable[SpriteSpec]) -> None:
        shaders = dict.fromkeys(look.shader for look in looks)
        self.sheets = {shader: Sheet(scene.batch(layer, shader, _STRIP)) for shader in shaders}

    def add(
        self,
        look: SpriteSpec,
        ends: Sequence[float],
        state: tuple[float, float, float],
        light: Sequence[float] | None = None,
        scale: float = 1.0,
    ) -> None:
        self.sheets[look.shader].add(ends, light or look.light, (look.size * scale, *state))

    def show(self) -> None:
        for sheet in self.sheets.values():
            sheet.show()
