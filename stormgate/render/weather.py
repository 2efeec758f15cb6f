"""Rain, its splashes, motes on the wind, and lightning that strikes the scenery."""

from collections.abc import Sequence
from operator import attrgetter

from msgspec.structs import replace

from stormgate.content.spec import Point
from stormgate.render.effects import Effects
from stormgate.render.particles import Shower
from stormgate.render.scene import Scene
from stormgate.render.specs import SkySpec


class Weather:
    """Lightning strikes only the given spots, so that nobody takes it for an attack."""

    def __init__(
        self, scene: Scene, effects: Effects, spots: Sequence[Point], air: Scene | None = None
    ) -> None:
        """Rain and motes keep the time of `air`, if that is a part of the scene with its own."""
        self._wet = [
            Shower(air or scene, fragment, vertex, attrgetter(count))
            for fragment, vertex, count in (
                ("effects/ripple.frag", scene.splash, "splashes"),
                ("effects/streak.frag", "rain.vert", "raindrops"),
            )
            if vertex
        ]
        self._motes = Shower(air or scene, "entities/mote.frag", "motes.vert", lambda budget: budget.motes)
        self._drawn: object = None
        self._scene = scene
        self._stage = scene.stage
        self._storm = scene.stage.spec.storm
        self._effects = effects
        self._spots = spots
        self._sky: SkySpec = self._storm
        self._dread = 0.0
        self._struck_at, self._wait = self._stage.now, self._storm.seconds_between_strikes[0]

    def set_sky(self, sky: SkySpec, dread: float = 0.0) -> None:
        self._sky, self._dread = sky, dread
        self._show_sky()

    def update(self) -> None:
        sky, calm = self._sky, self._stage.calm
        if (self._stage.quality, sky, calm) != self._drawn:
            self._drawn = self._stage.quality, sky, calm
            for shower in self._wet:
                shower.show(None if calm else sky.rain, sky.wind)
            self._motes.show(None if calm else sky.motes, sky.wind)
            self._show_sky()
        if self._stage.now >= self._struck_at + self._wait / self._sky.lightning:
            self.strike()

    def strike(self) -> None:
        stage, random = self._stage, self._effects.random
        self._struck_at, self._wait = stage.now, random.uniform(*self._storm.seconds_between_strikes)
        if stage.calm or not self._spots:
            return
        stage.strikes += 1
        x, y = self._spots[int(random.integers(len(self._spots)))]
        view = stage.camera.view
        sky = x + random.uniform(-0.12, 0.12) * view.width, view.bottom + view.height
        self._effects.play(self._storm.strike, x, y, sky)

    def _show_sky(self) -> None:
        """A change of swirl turns the whole sky, so a calm one has none."""
        self._scene.show_sky(replace(self._sky, swirl=0.0) if self._stage.calm else self._sky, self._dread)
