"""One texture for the art of all cards. A cell is painted when it is first asked for, and then only read."""

from collections.abc import Callable, Hashable, Sequence
from typing import Any, NamedTuple

import numpy as np
from panda3d.core import Camera, ColorBlendAttrib, GraphicsOutput, NodePath

from stormgate.render import instances
from stormgate.render.batch import Batch
from stormgate.render.offscreen import offscreen_buffer
from stormgate.render.pipeline import smooth_texture
from stormgate.render.receipt import Receipt
from stormgate.render.stage import Stage
from stormgate.ui.drawings import Picture
from stormgate.ui.rect import Rect

# A card in the units of shaders/cards/stock.glsl.
CARD = Rect(-50, -70, 100, 140)
# Each lies over the one before.
_WIPE, SCENE, FIGURE, FRAME = range(4)

_VERTEX = "cards/cell.vert"
_COLUMNS, _ROWS = 8, 6
# Texels a unit, for windows up to that high. A card that is being read is 2 canvas units a unit.
_FINENESS = ((500, 1.5), (800, 2.0), (1200, 3.0), (float("inf"), 4.0))
# Clear texels round a cell, so that a card that is turned has smooth edges.
_GUTTER = 2
# After the models' atlas, which it reads.
_SORT = -450


class Coat(NamedTuple):
    """The three groups of values are those of shaders/cards/coat.glsl."""

    layer: int
    shader: str
    rect: Rect = CARD
    pigment: Sequence[float] = (0, 0, 0, 0)
    motif: Sequence[float] = (0, 0, 0, 0)
    recipe: Sequence[float] = (0, 0, 0, 0)


class CardAtlas:
    """When it is full, the cell that was asked for longest ago is used again."""

    def __init__(self, stage: Stage) -> None:
        # It rises whenever a picture that was handed out may no longer be the right one.
        self.revision = 0
        self.texture = smooth_texture("cards")
        self._stage = stage
        self._root: NodePath = NodePath("cards")
        self._root.set_shader_input("model_atlas", stage.portraits.atlas.texture)
        self._buffer = offscreen_buffer(stage.window, "cards", _SORT, depth=False)
        self._buffer.set_clear_color_active(False)
        self._buffer.add_render_texture(self.texture, GraphicsOutput.RTM_bind_or_copy)
        region = self._buffer.make_display_region()
        region.set_camera(self._root.attach_new_node(Camera("cards")))
        self._receipt = Receipt(region)
        self._batches: dict[tuple[int, str], Batch] = {}
        self._programs: dict[tuple[int, str], int] = {}
        self._cells: dict[Hashable, int] = {}
        self._owed: dict[int, list[Coat]] = {}
        self._made_with: object = None
        self._fineness = 1.0

    def picture(self, key: Hashable, coats: Callable[[], list[Coat]], part: Rect = CARD) -> Picture:
        if key not in self._cells:
            self._paint(key, coats())
        cell = self._cells[key] = self._cells.pop(key)
        left, top, right, bottom = self._corners(cell, part)
        return Picture(self.texture, (left, bottom, right, top))

    def keep_up(self, looks: object) -> None:
        """Each frame in which cards may show. It starts afresh if `looks`, a shader or the window changes."""
        stage = self._stage
        if self._owed and not self._receipt.awaited:
            self._owed = {}
        elif self._owed:
            # X skips frames while it places a window.
            self._wake()
        made_with = looks, stage.window.get_y_size(), stage.quality
        # A reload of any shader that is not the field's own has the ground baked again.
        if made_with != self._made_with or (stage.ground.stale and self._programs != self._in_use()):
            self._made_with = made_with
            self._start_afresh()

    def _start_afresh(self) -> None:
        height = self._stage.window.get_y_size()
        self._fineness = next(fineness for most, fineness in _FINENESS if height <= most)
        across, down = self._cell_size()
        self._buffer.set_size(across * _COLUMNS, down * _ROWS)
        self._root.find_all_matches("+GeomNode").detach()
        self._cells, self._owed, self._batches, self._programs = {}, {}, {}, {}
        self.revision += 1

    def _in_use(self) -> dict[tuple[int, str], int]:
        shaders: dict[tuple[int, str], Any] = {
            key: each.path.get_shader() for key, each in self._batches.items()
        }
        return {key: shader.this for key, shader in shaders.items()}

    def _paint(self, key: Hashable, coats: list[Coat]) -> None:
        cell = len(self._cells)
        if cell == _COLUMNS * _ROWS:
            cell = self._cells.pop(next(iter(self._cells)))
        self._cells[key] = cell
        # All that is on screen is then asked for again, so that it is not the next to go.
        self.revision += len(self._cells) == _COLUMNS * _ROWS
        if not self._receipt.awaited:
            self._owed = {}
        self._owed[cell] = [Coat(_WIPE, "cards/wipe.frag", CARD.inset(-_GUTTER / self._fineness)), *coats]
        tables: dict[tuple[int, str], list[tuple[float, ...]]] = {name: [] for name in self._batches}
        for number, owed in self._owed.items():
            for coat in owed:
                corners = (2 * side - 1 for side in self._corners(number, coat.rect))
                row = (*corners, *coat.pigment, *coat.motif, *coat.recipe)
                tables.setdefault((coat.layer, coat.shader), []).append(row)
        for name, table in tables.items():
            self._batch(*name).show(np.array(table, np.float32).reshape(-1, instances.WIDTH))
        self._receipt.awaited = True
        self._wake()

    def _wake(self) -> None:
        self._buffer.set_active(True)
        self._buffer.set_one_shot(True)

    def _batch(self, layer: int, shader: str) -> Batch:
        if (layer, shader) not in self._batches:
            program: Any = self._stage.shaders.get(_VERTEX, shader)
            batch = self._batches[layer, shader] = Batch(self._root, program)
            self._programs[layer, shader] = program.this
            batch.path.set_bin("fixed", layer)
            if layer == _WIPE:
                batch.path.clear_attrib(ColorBlendAttrib)
        return self._batches[layer, shader]

    def _cell_size(self) -> tuple[int, int]:
        return round(CARD.width * self._fineness) + 2 * _GUTTER, round(
            CARD.height * self._fineness
        ) + 2 * _GUTTER

    def _corners(self, cell: int, part: Rect) -> tuple[float, float, float, float]:
        """Top left and bottom right, from 0 to 1. The atlas is upside down, so y runs as on the canvas."""
        (row, column), (across, down), fine = divmod(cell, _COLUMNS), self._cell_size(), self._fineness
        x, y = (column + 0.5) * across, (row + 0.5) * down
        width, height = across * _COLUMNS, down * _ROWS
        return (
            (x + part.x * fine) / width,
            (y + part.y * fine) / height,
            (x + part.right * fine) / width,
            (y + part.bottom * fine) / height,
        )
