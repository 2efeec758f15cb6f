"""One creature of the field, drawn once into a texture, so that a panel can show it."""

from collections.abc import Callable

import numpy as np
from panda3d.core import GraphicsOutput, NodePath, OrthographicLens, Texture

from stormgate.render.batch import Body
from stormgate.render.ground import Sheet
from stormgate.render.receipt import Receipt
from stormgate.render.specs import BodySpec
from stormgate.render.sprites import sprite

_SORT = -440
# The light that stands in for the field's lamps, as `veil_map` holds it.
_LAMPLIGHT = 0.42
# Each way. Blending then averages four, which smooths its edges.
_TEXELS_A_PIXEL = 2


class Likeness:
    """The texture holds what the field's target would: shaders/ui/likeness.frag reads it."""

    def __init__(self, window: GraphicsOutput) -> None:
        self._lens = OrthographicLens()
        self._sheet = Sheet("likeness", window, self._lens, _SORT, floating=True)
        self._sheet.buffer.set_active(False)
        self._receipt = Receipt(self._sheet.region)
        self._shown: object = None
        self.root = self._sheet.root
        lamps = _even_light()
        self.root.set_shader_inputs(time=0.0, effect_time=0.0, opacity=1.0, light_map=lamps, veil_map=lamps)

    def of(self, spec: BodySpec, pixels: int, make: Callable[[NodePath], Body]) -> Texture:
        """`pixels` is its side in the window, and `make` makes its body under a parent."""
        if (spec, pixels) != self._shown:
            self._shown, side = (spec, pixels), 2 * spec.size
            self.root.find_all_matches("+GeomNode").detach()
            make(self.root).show(sprite(spec, 0, 0))
            self.root.set_shader_inputs(pixel=side / pixels, view=(-spec.size, -spec.size, side, side))
            self._lens.set_film_size(side, side)
            self._sheet.buffer.set_size(pixels * _TEXELS_A_PIXEL, pixels * _TEXELS_A_PIXEL)
            self.update(stale=True)
        return self._sheet.texture

    def update(self, stale: bool) -> None:
        """Once a frame. `stale` says that a shader may have changed."""
        self._receipt.awaited |= stale
        self._sheet.buffer.set_active(self._receipt.awaited)


def _even_light() -> Texture:
    texture = Texture("even light")
    texture.setup_2d_texture(1, 1, Texture.T_float, Texture.F_rgba16)
    texture.set_ram_image(np.array([_LAMPLIGHT] * 3 + [0], np.float32).tobytes())
    return texture
