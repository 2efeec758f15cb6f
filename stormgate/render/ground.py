"""The ground's textures: its relief and colour, baked once, and small maps of what falls on it."""

from typing import Any

from panda3d.core import (
    Camera,
    GraphicsOutput,
    GraphicsPipe,
    Lens,
    NodePath,
    SamplerState,
    Texture,
    WindowProperties,
)

from stormgate.render.camera import HEIGHT
from stormgate.render.pipeline import color_buffer, smooth_texture
from stormgate.render.receipt import Receipt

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
        self.region = self.buffer.make_display_region()
        self.region.set_camera(camera)


class Ground:
    def __init__(self, window: GraphicsOutput, lens: Lens) -> None:
        # Height, brightness and moss. A mode carves its roads into this.
        self.relief = Sheet("relief", window, lens, -400, floating=True)
        # The same as normals, by which high quality turns it to the lamps.
        self.surface = Sheet("surface", window, lens, -300, floating=False)
        # Its colour, and where its veins would run.
        self.paint = Sheet("paint", window, lens, -300, floating=False)
        self.light = Sheet("light", window, lens, -200, floating=True)
        # The light again in eight bits, and in alpha how deep the creep lies.
        self.veil = Sheet("veil", window, lens, -150, floating=False)
        self._baked = self.relief, self.surface, self.paint
        self.roots = tuple(sheet.root for sheet in (*self._baked, self.light, self.veil))
        for sheet in (self.surface, self.paint):
            sheet.root.set_shader_input("relief_map", self.relief.texture)
            # They are as large as the window, so nothing is gained by blending texels.
            sheet.texture.set_minfilter(SamplerState.FT_nearest)
            sheet.texture.set_magfilter(SamplerState.FT_nearest)
        self.veil.root.set_shader_input("light_map", self.light.texture)
        self.stale = self._veils_turn = self._repainting = False
        # Without it, a scene paints its ground directly, and has no relief.
        self.carved = True
        # With it, the surface holds a picture of its own, which owes nothing to the relief.
        self.faced = False
        self._receipt = Receipt(self.paint.region)

    @property
    def maps(self) -> dict[str, Texture]:
        """By the names that shaders know them by."""
        sheets = self.light, self.veil, self.surface, self.paint
        return {f"{sheet.root.name}_map": sheet.texture for sheet in sheets}

    def resize(self, width: int, height: int) -> None:
        for sheet in self._baked:
            sheet.buffer.set_size(width, height)
        for sheet in (self.light, self.veil):
            sheet.buffer.set_size(max(width // _LIGHT_DIVISOR, 1), max(height // _LIGHT_DIVISOR, 1))
        self.bake()

    def bake(self) -> None:
        """Redraws the relief in the next frame only."""
        self.stale = True

    def repaint(self) -> None:
        """As `bake`, where only the view or the land has changed, and no shader or light."""
        self._repainting = True

    def update(self, with_surface: bool = True, by_turns: bool = False) -> None:
        """`by_turns` draws only one of the light map and the veil in each frame."""
        self._veils_turn = not self._veils_turn
        baking = self.stale or self._repainting or self._receipt.awaited
        both = baking or not by_turns
        self.light.buffer.set_active(both or not self._veils_turn)
        self.veil.buffer.set_active(both or self._veils_turn)
        self.relief.buffer.set_active(baking and self.carved)
        self.surface.buffer.set_active(baking and (self.faced or (self.carved and with_surface)))
        self.paint.buffer.set_active(baking)
        self._receipt.awaited, self.stale, self._repainting = baking, False, False
