"""A scene whose ground is painted in coats, under fog. That is cheap enough to do again as the view moves."""

from panda3d.core import ColorBlendAttrib as Blend

from stormgate.render import instances
from stormgate.render.batch import Batch
from stormgate.render.patterns import pattern_maps
from stormgate.render.scene import COVER, SPRITE, Scene

# The paint's alpha marks what moves, such as water. Any other coat wipes it from what it covers.
_STILL = Blend.make(
    *(Blend.M_add, Blend.O_one, Blend.O_one_minus_incoming_alpha),
    *(Blend.M_add, Blend.O_zero, Blend.O_one_minus_incoming_alpha),
    # Unused. Panda3D compares all but the alpha's operands, and would take this for the usual blend.
    (1, 1, 1, 0),
)


class PaintedScene(Scene):
    splash: str | None = "hex/splash.vert"

    def coat(self, fragment: str, vertex: str = SPRITE, quads: int = 1, moves: bool = False) -> Batch:
        """Drawn into the ground's paint. Call `stage.ground.repaint` after changing its rows."""
        batch = self._batch(self._paint, "fixed", vertex, fragment, quads)
        if not moves:
            batch.path.set_attrib(_STILL)
        return batch

    def primer(self, fragment: str) -> Batch:
        """The first coat, which covers the window."""
        batch = self.coat(fragment, COVER)
        batch.path.clear_attrib(Blend)
        return batch

    def set_inputs(self, **inputs: object) -> None:
        """For every shader of the scene."""
        for root in self._roots:
            root.set_shader_inputs(**inputs)

    def _lay_ground(self, whole_view: instances.Rows) -> tuple[Batch, Batch]:
        self.stage.ground.carved = False
        self.set_inputs(**pattern_maps(), ghostly=0.0)
        self._batch(self._veil, "fixed", COVER, "hex/veil.frag").show(whole_view)
        return self.lights("hex/sky.frag", COVER), self.batch("background", "hex/lit.frag", COVER)
