"""Glyphs, pips and muzzles: the small things that are set into a piece, or hang over the field."""

from enum import IntEnum

from stormgate.content.spec import Point
from stormgate.render.batch import Batch
from stormgate.render.scene import Scene
from stormgate.render.specs import Layer
from stormgate.screens.bastion.field.shapes import Light, Row
from stormgate.screens.bastion.symbols import symbol
from stormgate.screens.screen import Services

STONE = "bastion/stone.vert"
# Of the two numbers that a shader unpacks from one.
PACKING = 64


class Fitting(IntEnum):
    """As in shaders/bastion/fitting.frag."""

    HEART = 0
    BADGE = 1
    PIPS = 2
    BARREL = 3
    MUZZLE = 4


def fitting(kind: Fitting, at: Point, size: float, light: Light, seed: float = 0, angle: float = 0) -> Row:
    return *at, size, angle, *light, 1, 1, 1, 0, 0, 0, 0, seed, kind


class Glyphs:
    """The panels' own icons, so that a thing has one sign everywhere."""

    def __init__(self, services: Services) -> None:
        self._library, self._icons = services.library, services.interface.kit.icons
        left, top, right, bottom = self._icons.uv("help")
        self._size = right - left, bottom - top

    def batch(self, scene: Scene, layer: Layer) -> Batch:
        batch = scene.batch(layer, "bastion/fitting.frag", STONE)
        batch.path.set_shader_inputs(icon_atlas=self._icons.texture, icon_size=self._size)
        return batch

    def light(self, section: str, name: str, glow: float = 1.0) -> Light:
        return symbol(self._library, section, name).color.linear(glow)

    def place(self, section: str, name: str) -> int:
        left, top, *_ = self._icons.uv(symbol(self._library, section, name).icon)
        return round(left / self._size[0]) + PACKING * round(top / self._size[1])

    def badge(self, section: str, name: str, at: Point, size: float) -> Row:
        return fitting(Fitting.BADGE, at, size, self.light(section, name), self.place(section, name))
