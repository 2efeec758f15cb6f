"""The ground's textures: its relief, baked once, and a small map of the light that falls on it."""

from typing import Any

from panda3d.core import Camera, GraphicsOutput, GraphicsPipe, Lens, NodePath, WindowProperties

from stormgate.render.camera import HEIGHT
from stormgate.render.pipeline import color_buffer, smooth_texture

_LIGHT_DIVISOR = 8


class Sheet:
    """An offscreen picture of what the main camera's lens would see under `root`."""

    def __init__(self, name: str, window: GraphicsOutput, lens: Lens, sort: int, floating: bool) -> None:
        self.root: NodePath = NodePath(name)
        self.texture = smooth_texture(name)
        flags = GraphicsPipe.BF_refuse_window | GraphicsPipe.BF_resizeable
        self.buffer: Any = window.get_engine().make_output(
            window.get_pipe(),
            name,
            sort,
            color_buffer(floating),
            WindowProperties(size=(16, 16)),
            flags,
            window.get_gsg(),
            window,
        )
        self.buffer.add_render_texture(self.texture, GraphicsOutput.RTM_bind_or_copy)
        self.buffer.set_clear_color((0, 0, 0, 0))
        self.buffer.set_clear_color_active(True)
        camera = self.root.attach_new_node(Camera(name, lens))
        camera.set_pos_hpr(0, 0, HEIGHT, 0, -90, 0)
        self.buffer.make_display_region().set_camera(camera)


class Ground:
    def __init__(self, window: GraphicsOutput, lens: Lens) -> None:
        # Height, brightness and moss. A mode carves its roads into this.
        self.relief = Sheet("relief", window, lens, -400, floating=True)
        # The same as normals, which is all that a frame has to read.
        self.surface = Sheet("surface", window, lens, -300, floating=False)
        self.light = Sheet("light", window, lens, -200, floating=True)
        self._stale = False

    def resize(self, width: int, height: int) -> None:
        self.relief.buffer.set_size(width, height)
        self.surface.buffer.set_size(width, height)
        self.light.buffer.set_size(max(width // _LIGHT_DIVISOR, 1), max(height // _LIGHT_DIVISOR, 1))
        self.bake()

    def bake(self) -> None:
        """Redraws the relief in the next frame only."""
        self._stale = True

    def update(self) -> None:
        self.relief.buffer.set_active(self._stale)
        self.surface.buffer.set_active(self._stale)
        self._stale = False
