"""Portraits of many still models in one texture, so that one batch or any panel can show them all.

Each is drawn when it is first asked for, twice as large, and then inked into its cell. No zoom redraws it.
"""

import math
from typing import Any, NamedTuple

import numpy as np
from panda3d.core import (
    Camera,
    ColorBlendAttrib,
    GraphicsOutput,
    LMatrix4f,
    LPoint3f,
    NodePath,
    SamplerState,
    Texture,
)

from stormgate.render import instances
from stormgate.render.batch import Batch, never_cull
from stormgate.render.offscreen import offscreen_buffer
from stormgate.render.pipeline import smooth_texture
from stormgate.render.receipt import Receipt
from stormgate.render.shaders import Shaders

POSING_SHADERS = "works/posing.vert", "works/posing.frag"
INKING_SHADERS = "works/inking.vert", "works/inking.frag"

# As in shaders/works/cells.glsl and posing.vert.
COLUMNS, _SHADOW = 8, (0.3, -0.06)
_FIRST_ROWS, _MORE_ROWS = 8, 4
# A cell's side in texels, for windows up to that high.
_CELL_SIDES = ((400, 96), (800, 192), (1300, 256), (math.inf, 384))
_OVERSAMPLING, _LONGEST_SKETCH = 2, 4096
# In the model's units: room for the outline and the glow.
_MARGIN = 0.14
_SORT = -510


class Pose(NamedTuple):
    asset: str
    lean: float
    # Whether it throws a shadow on the ground.
    grounded: bool


class Cell(NamedTuple):
    number: int
    # What it shows, in the model's units as they are seen. The longer side fills the cell.
    left: float
    bottom: float
    width: float
    height: float

    @property
    def uv(self) -> tuple[float, float, float, float]:
        """Left, bottom, right and top, in cells."""
        (row, column), side = divmod(self.number, COLUMNS), max(self.width, self.height)
        return column, row, column + self.width / side, row + self.height / side


class ModelAtlas:
    def __init__(self, window: GraphicsOutput, shaders: Shaders) -> None:
        self.texture = smooth_texture("model atlas")
        self.texture.setup_2d_texture(1, 1, Texture.T_unsigned_byte, Texture.F_rgba)
        # It rises whenever a cell that was drawn is to be drawn again.
        self.revision = 0
        self._window = window
        self._shaders = shaders
        self._cells: dict[Pose, tuple[NodePath, Cell]] = {}
        self._owed: list[Pose] = []
        self._drawing: list[Pose] = []
        self._made_with: object = None
        # Only once a cell is asked for.
        self._studio: _Studio | None = None

    @property
    def roots(self) -> list[NodePath]:
        return self._studio.roots if self._studio else []

    def cell(self, model: NodePath, pose: Pose) -> Cell:
        known, cell = self._cells.get(pose, (None, None))
        if cell is None or known is not model:
            self.revision += cell is not None
            cell = Cell(cell.number if cell else len(self._cells), *_frame(model, pose))
            self._cells[pose] = model, cell
            self._owed.append(pose)
            self._studio = self._studio or _Studio(self._window, self._shaders, self.texture)
        return cell

    def update(self) -> None:
        """Once a frame."""
        if not (studio := self._studio):
            return
        side = next(side for height, side in _CELL_SIDES if self._window.get_y_size() <= height)
        rows = max(_FIRST_ROWS, math.ceil(len(self._cells) / COLUMNS / _MORE_ROWS) * _MORE_ROWS)
        if (made_with := (side, rows, studio.programs)) != self._made_with:
            self._made_with, self._owed = made_with, list(self._cells)
            self.revision += 1
            studio.start_afresh(side, rows)
        if not studio.receipt.awaited:
            self._drawing = []
        if self._owed:
            waiting = list(dict.fromkeys(self._drawing + self._owed))
            most = (_LONGEST_SKETCH // (side * _OVERSAMPLING)) ** 2
            self._drawing, self._owed = waiting[:most], waiting[most:]
            # What has been copied from it by now would lack those that are left.
            self.revision += bool(self._owed)
            studio.draw([(pose, *self._cells[pose]) for pose in self._drawing], side, rows)
        elif not self._drawing:
            studio.rest()


class _Studio:
    """A sketch, which holds each model's light and depth, and the atlas that is inked from it."""

    def __init__(self, window: GraphicsOutput, shaders: Shaders, atlas: Texture) -> None:
        self.roots: list[NodePath] = [NodePath("sketch"), NodePath("atlas")]
        sketch = smooth_texture("sketch")
        self._sketch, self._atlas = (
            offscreen_buffer(window, root.name, _SORT + place, depth=not place)
            for place, root in enumerate(self.roots)
        )
        # A software renderer would pay twice to blend two levels.
        atlas.set_minfilter(SamplerState.FT_linear_mipmap_nearest)
        outputs = zip((self._sketch, self._atlas), (sketch, atlas), self.roots, strict=True)
        for buffer, texture, root in outputs:
            buffer.add_render_texture(texture, GraphicsOutput.RTM_bind_or_copy)
            region = buffer.make_display_region()
            region.set_camera(root.attach_new_node(Camera(root.name)))
        self.receipt = Receipt(region)
        self._easel = self.roots[0].attach_new_node("easel")
        self._easel.set_shader(shaders.get(*POSING_SHADERS))
        self._easel.set_shader_inputs(lean=0.0, seat=(0.0, 0.0, 0.0, 0.0))
        self._ink = Batch(self.roots[1], shaders.get(*INKING_SHADERS))
        self._ink.path.clear_attrib(ColorBlendAttrib)
        self._ink.path.set_shader_inputs(sketch=sketch, cells=(1.0, 1.0, 1.0, 1.0))
        self._awake = False

    @property
    def programs(self) -> tuple[int, int]:
        shaders: Any = self._easel.get_shader(), self._ink.path.get_shader()
        return shaders[0].this, shaders[1].this

    def start_afresh(self, side: int, rows: int) -> None:
        self._atlas.set_size(side * COLUMNS, side * rows)
        self._atlas.set_clear_color_active(True)
        self.receipt.awaited = True

    def draw(self, sitters: list[tuple[Pose, NodePath, Cell]], side: int, rows: int) -> None:
        if not self.receipt.awaited:
            self._atlas.set_clear_color_active(False)
        across = math.ceil(math.sqrt(len(sitters)))
        down = math.ceil(len(sitters) / across)
        self._sketch.set_size(across * side * _OVERSAMPLING, down * side * _OVERSAMPLING)
        self._easel.get_children().detach()
        table = []
        for place, (pose, model, cell) in enumerate(sitters):
            (row, column), span = divmod(place, across), max(cell.width, cell.height)
            corner = column - cell.left / span, row - cell.bottom / span
            path = model.copy_to(self._easel)
            never_cull(path)
            # The second instance is its shadow.
            path.set_instance_count(1 + pose.grounded)
            seat = corner[0] / across, corner[1] / down, 1 / span / across, 1 / span / down
            path.set_shader_inputs(lean=pose.lean, seat=seat)
            table.append((*cell.uv[:2], column, row, span))
        columns = np.array(table).T
        self._ink.path.set_shader_input("cells", (COLUMNS, rows, across, down))
        self._ink.show(instances.rows(tuple(columns[:4]), state=(columns[4],)))
        self._sketch.set_active(True)
        self._atlas.set_active(True)
        self.receipt.awaited = self._awake = True

    def rest(self) -> None:
        """The sketch is drawn once more, tiny and empty, which is what frees its memory."""
        if self._atlas.is_active():
            self._atlas.set_active(False)
            self._atlas.set_clear_color_active(False)
            self._easel.get_children().detach()
            self._sketch.set_size(1, 1)
        elif self._awake:
            self._awake = False
            self._sketch.set_active(False)


def _frame(model: NodePath, pose: Pose) -> tuple[float, float, float, float]:
    easel = NodePath("easel")
    leaning = easel.attach_new_node("leaning")
    leaning.set_p(-math.degrees(pose.lean))
    model.instance_to(leaning)
    if pose.grounded:
        shadow = leaning.attach_new_node("shadow")
        shadow.set_mat(LMatrix4f(1, 0, 0, 0, 0, 1, 0, 0, *_SHADOW, 1e-3, 0, 0, 0, 0, 1))
        model.instance_to(shadow)
    low, high = easel.get_tight_bounds() or (LPoint3f(-1), LPoint3f(1))
    margin = max(_MARGIN, 0.04 * max(high.x - low.x, high.y - low.y))
    return low.x - margin, low.y - margin, high.x - low.x + 2 * margin, high.y - low.y + 2 * margin
