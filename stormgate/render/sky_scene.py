"""A scene that is seen from the side: a painted sky with a clock of its own, and what stands before it."""

from panda3d.core import PTA_float, SamplerState

from stormgate.render import instances
from stormgate.render.batch import Batch
from stormgate.render.calm import STILL_TIME
from stormgate.render.instances import CLOCK_SECONDS
from stormgate.render.painted_scene import PaintedScene
from stormgate.render.patterns import pattern_maps
from stormgate.render.scene import COVER, SPRITE
from stormgate.render.specs import Layer


class SkyScene(PaintedScene):
    """In the background layer the shaders' `time` is the weather's, which can run slow."""

    splash = None

    def batch(self, layer: Layer, fragment: str, vertex: str = SPRITE, quads: int = 1) -> Batch:
        batch = super().batch(layer, fragment, vertex, quads)
        if layer == "background":
            batch.path.set_shader_input("time", self._weather_time)
        return batch

    def facade(self, fragment: str, vertex: str = SPRITE) -> Batch:
        """Drawn once into `surface_map`, apart from the sky, so that the sky can bend behind it."""
        return self._batch(self._surface, "fixed", vertex, fragment)

    def pass_weather(self, seconds: float) -> None:
        self._weather_seconds = (self._weather_seconds + seconds) % CLOCK_SECONDS
        self._weather_time[0] = STILL_TIME if self.stage.calm else self._weather_seconds

    def _lay_ground(self, whole_view: instances.Rows) -> tuple[Batch, Batch]:
        ground = self.stage.ground
        ground.carved, ground.faced = False, True
        self._weather_seconds, self._weather_time = STILL_TIME, PTA_float([STILL_TIME])
        self.set_inputs(**pattern_maps())
        self._batch(self._veil, "fixed", COVER, "world/veil.frag").show(whole_view)
        light = self.lights("bastion/skylight.frag", COVER)
        light.path.set_shader_input("time", self._weather_time)
        sky = self.batch("background", "bastion/backdrop.frag", COVER)
        # It is read between its texels, as it heaves.
        smooth = SamplerState(ground.veil.texture.get_default_sampler())
        sky.path.set_shader_input("paint_map", ground.paint.texture, smooth)
        return light, sky
