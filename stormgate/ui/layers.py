"""Draws painted rows: in each layer the slabs, then all the shapes, then all the lettering.

A software renderer pays for every branch of a shader at every pixel, so boxes must not share one with text.
"""

from collections.abc import Sequence
from typing import NamedTuple

from panda3d.core import ColorBlendAttrib, NodePath

from stormgate.render import instances
from stormgate.render.batch import Batch
from stormgate.render.instances import NOTHING, Rows
from stormgate.render.stage import Stage

_SLAB = "ui/slab.frag"
_SHADERS = (_SLAB, "ui/shape.frag", "ui/lettering.frag")


class Paint(NamedTuple):
    slabs: Rows = NOTHING
    shapes: Rows = NOTHING
    lettering: Rows = NOTHING  # text and icons


class Layers:
    def __init__(self, stage: Stage, parent: NodePath) -> None:
        self.root = parent.attach_new_node("interface")
        self._shaders = stage.shaders
        self.batches: list[Batch] = []
        # What each batch was last made from.
        self._sources: list[list[Rows]] = []
        self._grow()

    def show(self, layers: Sequence[Sequence[Paint]]) -> None:
        """Back to front. Only what has been repainted is sent again."""
        wanted = [[paint[part] for paint in layer] for layer in layers for part in range(len(_SHADERS))]
        while len(self.batches) < len(wanted):
            self._grow()
        for place, (batch, old) in enumerate(zip(self.batches, self._sources, strict=True)):
            new = wanted[place] if place < len(wanted) else []
            if len(new) != len(old) or any(one is not other for one, other in zip(new, old, strict=True)):
                self._sources[place] = new
                batch.show(instances.joined(new))

    def _grow(self) -> None:
        for shader in _SHADERS:
            batch = Batch(self.root, self._shaders.get("ui/canvas.vert", shader))
            if shader == _SLAB:
                batch.path.clear_attrib(ColorBlendAttrib)
            batch.path.set_bin("fixed", len(self.batches))
            self.batches.append(batch)
            self._sources.append([])
