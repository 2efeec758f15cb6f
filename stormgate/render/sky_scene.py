"""A scene that is seen from the side: a painted sky with a clock of its own, and what stands before it."""

from panda3d.core import SamplerState

from stormgate.render import instances
from stormgate.render.batch import Batch
from stormgate.render.paced_scene import PacedScene
from stormgate.render.painted_scene import PaintedScene
from stormgate.render.patterns import pattern_maps
from stormgate.render.scene import COVER
from stormgate.render.shaders import Pair
from stormgate.render.stage import Stage

# As in shaders/bastion/backdrop.vert.
_TILES = 40 * 24


class SkyScene(PaintedScene):
    splash = None

    def __init__(self, stage: Stage, seed: int, backdrop: Pair, skylight: str) -> None:
        """Those are the sky's shaders, which draw it in tiles, and the fragment shader of its light."""
        self._backdrop, self._skylight = backdrop, skylight
        super().__init__(stage, seed)
        # The sky and its light are in this part, whose clock can run slow.
        self.air = PacedScene(self)
        self._clouds.path.reparent_to(self.air._light)
        self._ground.path.reparent_to(self.air.root)

    def facade(self, fragment: str, vertex: str) -> Batch:
        """Drawn once into `surface_map`, apart from the sky, so that the sky can bend behind it."""
        return self._batch(self._surface, "fixed", vertex, fragment)

    def _lay_ground(self, whole_view: instances.Rows) -> tuple[Batch, Batch]:
        ground = self.stage.ground
        ground.carved, ground.faced = False, True
        self.set_inputs(**pattern_maps())
        self._batch(self._veil, "fixed", COVER, "world/veil.frag").show(whole_view)
        vertex, fragment = self._backdrop
        sky = self.batch("background", fragment, vertex, _TILES)
        # It is read between its texels, as it heaves.
        smooth = SamplerState(ground.veil.texture.get_default_sampler())
        sky.path.set_shader_input("paint_map", ground.paint.texture, smooth)
        return self.lights(self._skylight, COVER), sky
