"""A part of a scene that has a clock of its own, for slow motion. The interface keeps the stage's."""

from panda3d.core import PTA_float

from stormgate.render.instances import CLOCK_SECONDS
from stormgate.render.scene import Scene
from stormgate.render.shared_batch import SharedBatch


class PacedScene(Scene):
    """It has no ground or sky of its own, and closes with the whole. Update it as well as the whole."""

    def __init__(self, whole: Scene) -> None:
        self._take_root(whole.stage, whole._roots)
        self.clock, self._order, self._before_the_lamps = self, whole._order, whole._before_the_lamps
        self.now = self._stage_at = self.stage.now
        self._time, self._effect_time = PTA_float([0.0]), PTA_float([0.0])
        for root in self._roots:
            root.set_shader_inputs(time=self._time, effect_time=self._effect_time)
        self._lamps = SharedBatch(self.lights("world/lamp.frag"))
        self.advance(1.0)

    @property
    def idle_time(self) -> float:
        return self.stage.idle_time if self.stage.calm else self.now

    def advance(self, pace: float) -> None:
        """By that share of what the stage's clock has run since the last call."""
        self.now += (self.stage.now - self._stage_at) * pace
        self._stage_at = self.stage.now
        self._time[0], self._effect_time[0] = self.idle_time % CLOCK_SECONDS, self.now % CLOCK_SECONDS
