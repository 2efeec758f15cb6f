"""Draws painted rows: in each layer the slabs, then all the shapes, then all the lettering.

A software renderer pays for every branch of a shader at every pixel, so boxes must not share one with text.
"""

from collections.abc import Sequence
from typing import NamedTuple

from panda3d.core import ColorBlendAttrib, NodePath, ScissorAttrib

from stormgate.render import instances
from stormgate.render.batch import Batch
from stormgate.render.instances import NOTHING, Rows
from stormgate.render.stage import Stage
from stormgate.ui.rect import Rect

_SLAB = "ui/slab.frag"
_SHADERS = (_SLAB, "ui/shape.frag", "ui/lettering.frag")


class Paint(NamedTuple):
    slabs: Rows = NOTHING
    shapes: Rows = NOTHING
    lettering: Rows = NOTHING  # text and icons
    clip: Rect | None = None


class Layers:
    def __init__(self, stage: Stage, parent: NodePath) -> None:
        self.root = parent.attach_new_node("interface")
        self._shaders = stage.shaders
        self.batches: list[Batch] = []
        # What each batch was last made from.
        self._sources: list[list[Rows]] = []
        self._grow()

    def show(self, layers: Sequence[Sequence[Paint]], canvas: Rect) -> None:
        """Back to front. The paints of a layer share one clip. Only what has been repainted is sent again."""
        wanted = [[paint[:3][part] for paint in layer] for layer in layers for part in range(len(_SHADERS))]
        while len(self.batches) < len(wanted):
            self._grow()
        for place, (batch, old) in enumerate(zip(self.batches, self._sources, strict=True)):
            new = wanted[place] if place < len(wanted) else []
            if len(new) != len(old) or any(one is not other for one, other in zip(new, old, strict=True)):
                self._sources[place] = new
                batch.show(instances.joined(new))
                _cut(batch.path, layers[place // len(_SHADERS)][0].clip if new else None, canvas)

    def _grow(self) -> None:
        for shader in _SHADERS:
            batch = Batch(self.root, self._shaders.get("ui/canvas.vert", shader))
            if shader == _SLAB:
                batch.path.clear_attrib(ColorBlendAttrib)
            batch.path.set_bin("fixed", len(self.batches))
            self.batches.append(batch)
            self._sources.append([])


def _cut(path: NodePath, clip: Rect | None, canvas: Rect) -> None:
    if clip is None:
        path.clear_attrib(ScissorAttrib)
    else:
        left, right = clip.x / canvas.width, clip.right / canvas.width
        bottom, top = 1 - clip.bottom / canvas.height, 1 - clip.y / canvas.height
        path.set_attrib(ScissorAttrib.make(left, right, bottom, top))
