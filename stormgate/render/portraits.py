"""Models drawn once into a texture, which quads then show.

That gives them smooth edges at both qualities, and makes one of any detail as cheap as a picture.
"""

import math
from typing import Any, NamedTuple

import numpy as np
from panda3d.core import (
    Camera,
    ColorBlendAttrib,
    GraphicsOutput,
    LPoint3f,
    NodePath,
    OrthographicLens,
    ScissorAttrib,
)

from stormgate.render import instances
from stormgate.render.atlas import ModelAtlas
from stormgate.render.camera import HEIGHT
from stormgate.render.models import ModelBatch
from stormgate.render.offscreen import offscreen_buffer
from stormgate.render.pipeline import smooth_texture
from stormgate.render.receipt import Receipt
from stormgate.render.shaders import Shaders

SITTING_SHADERS = "model.vert", "bodies/sitting.frag"

# As in shaders/bodies/role.glsl and shaders/model.vert.
_RADIANS_A_PIXEL, _TURN = 0.24, 0.5
# Each way. Blending then averages four, which smooths edges; multisampling is slow to set up.
_TEXELS_A_PIXEL = 2
_LONGEST_SIDE, _LONGEST_CELL = 8192, 1024
# Shares of the model's size. A creature's stride and its outline need room.
_MARGIN, _WALKING_MARGIN = 0.03, 0.1
# Small beside the camera's height, so that every pose is seen from the same way.
_WIDTH_OF_A_POSE = 20.0
_SORT = -500


class Sitting(NamedTuple):
    """How a model is drawn. Bodies that agree in this share a portrait."""

    asset: str
    size: float
    lean: float
    stride: float
    poses: int
    role: int
    walks: bool


class Portrait:
    """A column for each pose of a stride or a spin. The lower row is lit, and the upper emitted light."""

    def __init__(self, window: GraphicsOutput, shaders: Shaders, model: NodePath, sitting: Sitting) -> None:
        self.model = model
        self.users: list[NodePath] = []
        self.root: NodePath = NodePath("sitting")
        self.texture = smooth_texture(sitting.asset)
        # Left, bottom, width and height, in the model's units.
        self.frame = left, bottom, width, height = _frame(model, sitting)
        self._sitting = sitting
        self._drawn: object = None

        unit = _WIDTH_OF_A_POSE / width
        row, pose = np.divmod(np.arange(2 * sitting.poses), sitting.poses)
        phase = pose / sitting.poses * math.tau
        place = (
            (pose * width - left) * unit,
            (row * height - bottom) * unit,
            unit,
            0 if sitting.walks else phase,
        )
        self._batch = ModelBatch(self.root, model, shaders.get(*SITTING_SHADERS))
        self._batch.path.set_shader_inputs(
            lean=sitting.lean, stride=sitting.stride, role=sitting.role, elevation=0.0
        )
        # Its alpha is not always cover, so it must not blend.
        self._batch.path.clear_attrib(ColorBlendAttrib)
        self._batch.show(instances.rows(place, state=(phase / _RADIANS_A_PIXEL, 1, 0, row)))

        lens, across, up = OrthographicLens(), sitting.poses * width * unit, 2 * height * unit
        lens.set_film_size(across, up)
        lens.set_near_far(HEIGHT - 100, HEIGHT + 100)
        camera = self.root.attach_new_node(Camera("sitting", lens))
        camera.set_pos_hpr(across / 2, up / 2, HEIGHT, 0, -90, 0)
        self.buffer = offscreen_buffer(window, "portrait", _SORT, depth=True)
        self.buffer.add_render_texture(self.texture, GraphicsOutput.RTM_bind_or_copy)
        region = self.buffer.make_display_region()
        region.set_camera(camera)
        self.receipt = Receipt(region)

    def take_lights(self, stage_root: NodePath) -> None:
        self.root.set_state(stage_root.get_state().remove_attrib(ScissorAttrib))

    def draw_if_changed(self, pixel: float, lighting: object) -> None:
        sitting, (_, _, width, height) = self._sitting, self.frame
        most = min(_LONGEST_CELL, _LONGEST_SIDE // sitting.poses) / max(width, height)
        texels = min(sitting.size / pixel * _TEXELS_A_PIXEL, most)
        size = math.ceil(width * texels) * sitting.poses, math.ceil(height * texels) * 2
        shader: Any = self._batch.path.get_shader()
        if (wanted := (size, shader.this, lighting)) != self._drawn:
            self._drawn = wanted
            self.buffer.set_size(*size)
            self.buffer.set_active(True)
            self.receipt.awaited = True


class Portraits:
    """They outlast a scene, so a new run draws none again."""

    def __init__(self, window: GraphicsOutput, shaders: Shaders, stage_root: NodePath) -> None:
        self._window = window
        self._shaders = shaders
        self._stage_root = stage_root
        self._portraits: dict[Sitting, Portrait] = {}
        self._asked = self._drawing = False
        self.atlas = ModelAtlas(window, shaders)

    @property
    def roots(self) -> list[NodePath]:
        return [portrait.root for portrait in self._portraits.values()] + self.atlas.roots

    def show(self, path: NodePath, model: NodePath, sitting: Sitting) -> None:
        """Gives a batch the inputs of `shaders/portrait.vert`."""
        portrait = self._portraits.get(sitting)
        if portrait is None or portrait.model is not model:
            # One other is kept, since the title and the field show the same models at different sizes.
            idle = [key for key in self._portraits if key.asset == sitting.asset and not self._in_use(key)]
            for key in {*idle[:-1], sitting} & self._portraits.keys():
                self._window.get_engine().remove_window(self._portraits.pop(key).buffer)
            portrait = self._portraits[sitting] = Portrait(self._window, self._shaders, model, sitting)
            portrait.take_lights(self._stage_root)
        portrait.users.append(path)
        path.set_shader_inputs(portrait=portrait.texture, frame=portrait.frame, poses=float(sitting.poses))
        self._asked = True

    def update(self, stale: bool, pixel: float, lighting: object) -> None:
        """Once a frame. `stale` says that the window, the lighting or a shader may have changed."""
        self.atlas.update()
        if self._drawing:
            for portrait in self._portraits.values():
                portrait.buffer.set_active(portrait.receipt.awaited)
        owed = self._drawing and any(portrait.receipt.awaited for portrait in self._portraits.values())
        self._drawing, self._asked = stale or self._asked or owed, False
        if self._drawing:
            for sitting, portrait in self._portraits.items():
                if self._in_use(sitting):
                    portrait.take_lights(self._stage_root)
                    portrait.draw_if_changed(pixel, lighting)

    def _in_use(self, sitting: Sitting) -> bool:
        portrait = self._portraits[sitting]
        portrait.users = [path for path in portrait.users if path.get_top() == self._stage_root]
        return bool(portrait.users)


def _frame(model: NodePath, sitting: Sitting) -> tuple[float, float, float, float]:
    """What the model covers, turned and leant as the vertex shader will have it."""
    turns = [_TURN] if sitting.walks else [math.tau * pose / sitting.poses for pose in range(sitting.poses)]
    easel = NodePath("easel")
    leaning = easel.attach_new_node("leaning")
    leaning.set_p(-math.degrees(sitting.lean))
    for turn in turns:
        model.copy_to(leaning).set_h(math.degrees(turn))
    low, high = easel.get_tight_bounds() or (LPoint3f(-1), LPoint3f(1))
    width, height = high.x - low.x, high.y - low.y
    margin = max(width, height, 1e-3) * (_WALKING_MARGIN if sitting.walks else _MARGIN)
    return low.x - margin, low.y - margin, width + 2 * margin, height + 2 * margin
