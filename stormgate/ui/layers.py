"""Draws painted rows: in each layer the slabs, then all the shapes, the drawings, icons and lettering.

A software renderer pays for every branch of a shader at every pixel, so boxes must not share one with text.
"""

from collections.abc import Sequence
from typing import NamedTuple

from panda3d.core import ColorBlendAttrib, NodePath, ScissorAttrib, Texture

from stormgate.render import instances
from stormgate.render.batch import Batch
from stormgate.render.instances import NOTHING, Rows
from stormgate.render.pictures import blank_picture
from stormgate.render.shaders import Shaders
from stormgate.render.stage import Stage
from stormgate.ui.drawings import PLAIN, Run
from stormgate.ui.rect import Rect

_SLAB = "ui/slab.frag"
_SHADERS = (_SLAB, "ui/shape.frag", "ui/icon.frag", "ui/lettering.frag")
_TURNING = "ui/drawing.vert"
# The sorts that a layer takes up. All but four are for its drawings.
_SORTS = 64


class Paint(NamedTuple):
    slabs: Rows = NOTHING
    shapes: Rows = NOTHING
    icons: Rows = NOTHING
    lettering: Rows = NOTHING
    clip: Rect | None = None
    runs: tuple[Run, ...] = ()


class Layers:
    def __init__(self, stage: Stage, parent: NodePath) -> None:
        self.root = parent.attach_new_node("interface")
        self._shaders = stage.shaders
        self.batches: list[Batch] = []
        # What each batch was last made from.
        self._sources: list[list[Rows]] = []
        self._easels: list[_Easel] = []
        self._grow()

    @property
    def drawings(self) -> list[Batch]:
        return [easel.batch for easel in self._easels]

    def show(self, layers: Sequence[Sequence[Paint]], canvas: Rect) -> None:
        """Back to front. The paints of a layer share one clip. Only what has been repainted is sent again."""
        wanted = [[paint[:4][part] for paint in layer] for layer in layers for part in range(len(_SHADERS))]
        while len(self.batches) < len(wanted):
            self._grow()
        for place, (batch, old) in enumerate(zip(self.batches, self._sources, strict=True)):
            new = wanted[place] if place < len(wanted) else []
            if len(new) != len(old) or any(one is not other for one, other in zip(new, old, strict=True)):
                self._sources[place] = new
                batch.show(instances.joined(new))
                _cut(batch.path, layers[place // len(_SHADERS)][0].clip if new else None, canvas)
        if self._easels or any(paint.runs for layer in layers for paint in layer):
            self._show_drawings(layers, canvas)

    def _show_drawings(self, layers: Sequence[Sequence[Paint]], canvas: Rect) -> None:
        wanted = [
            (runs, number * _SORTS + min(2 + place, _SORTS - 3), layer[0].clip)
            for number, layer in enumerate(layers)
            for place, runs in enumerate(_batched([run for paint in layer for run in paint.runs]))
        ]
        while len(self._easels) < len(wanted):
            self._easels.append(_Easel(self.root, self._shaders))
        wanted += [([], 0, None)] * (len(self._easels) - len(wanted))
        for easel, (runs, sort, clip) in zip(self._easels, wanted, strict=True):
            easel.show(runs, sort, clip, canvas)

    def _grow(self) -> None:
        first = len(self.batches) // len(_SHADERS) * _SORTS
        for shader, sort in zip(_SHADERS, (0, 1, _SORTS - 2, _SORTS - 1), strict=True):
            batch = Batch(self.root, self._shaders.get("ui/canvas.vert", shader))
            if shader == _SLAB:
                batch.path.clear_attrib(ColorBlendAttrib)
            batch.path.set_bin("fixed", first + sort)
            self.batches.append(batch)
            self._sources.append([])


class _Easel:
    """The batch of some drawings. It is made only when a panel first has any."""

    def __init__(self, parent: NodePath, shaders: Shaders) -> None:
        self._shaders, self._blank = shaders, blank_picture()
        self.batch = Batch(parent, shaders.get(_TURNING, PLAIN))
        self.batch.path.set_shader_inputs(picture=self._blank, burn=(0.0, 0.0, 1.0, 0.0), inked=1.0)
        self._runs: list[Run] = []
        self._setting: object = None
        self._shader = PLAIN

    def show(self, runs: list[Run], sort: int, clip: Rect | None, canvas: Rect) -> None:
        path = self.batch.path
        if len(runs) != len(self._runs) or any(a is not b for a, b in zip(runs, self._runs, strict=True)):
            self._runs = runs
            self.batch.show(instances.joined([run.rows for run in runs]))
        if not runs:
            return
        texture, burn = _texture_of(runs) or self._blank, runs[0].burn
        if (setting := (texture, sort, clip, canvas)) != self._setting:
            self._setting = setting
            path.set_shader_input("picture", texture)
            path.set_bin("fixed", sort)
            _cut(path, clip, canvas)
        if self._shader != runs[0].shader:
            self._shader = runs[0].shader
            path.set_shader(self._shaders.get(_TURNING, self._shader))
        if burn:
            path.set_shader_input("burn", tuple(burn))


def _batched(runs: list[Run]) -> list[list[Run]]:
    """Neighbours share a batch, unless they need different textures, shaders or fires."""
    batches: list[list[Run]] = []
    texture = None
    for run in runs:
        clash = run.texture is not None and texture is not None and run.texture != texture
        if not batches or clash or (run.shader, run.burn) != (batches[-1][0].shader, batches[-1][0].burn):
            batches.append([])
            texture = None
        batches[-1].append(run)
        texture = texture if run.texture is None else run.texture
    return batches


def _texture_of(runs: list[Run]) -> Texture | None:
    return next((run.texture for run in runs if run.texture is not None), None)


def _cut(path: NodePath, clip: Rect | None, canvas: Rect) -> None:
    if clip is None:
        path.clear_attrib(ScissorAttrib)
    else:
        left, right = clip.x / canvas.width, clip.right / canvas.width
        bottom, top = 1 - clip.bottom / canvas.height, 1 - clip.y / canvas.height
        path.set_attrib(ScissorAttrib.make(left, right, bottom, top))
