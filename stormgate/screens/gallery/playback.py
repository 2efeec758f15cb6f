"""Plays one exhibit round and round, in a time of its own that can be slowed, stopped and wound back."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from stormgate.content.spec import Point
from stormgate.render.jolts import Jolts
from stormgate.render.specs import StageSpec
from stormgate.screens.gallery.exhibit import Exhibit, Showing
from stormgate.screens.screen import Services

FRAME = 1 / 30
SPEEDS = (0.1, 0.25, 0.5, 1.0)

# Always the same, so that a picture of an exhibit is too.
_FIRST_MOMENT = 10.0
# On the way to a moment, only the last stretch is played frame by frame: most effects are over by then.
_FINE_SECONDS, _LONG_STEP = 1.0, 0.25


class _ExhibitJolts(Jolts):
    """The stage asks for the shake by the interface's time."""

    def __init__(self, spec: StageSpec, clock: Callable[[], float]) -> None:
        super().__init__(spec)
        self._clock = clock

    def offset(self, now: float) -> Point:
        return super().offset(self._clock())


class Playback:
    def __init__(self, services: Services, exhibit: Exhibit) -> None:
        self.paused = False
        self.speed = 1.0
        self.exhibit = exhibit
        self.elapsed = 0.0
        self._services = services
        self._stage = services.stage
        self._usual_jolts = self._stage.jolts
        self._began = _FIRST_MOMENT
        # Whether it has been drawn since it began, and whether it has changed the ground since that.
        self._drawn = self._recarved = False
        self.showing = self._open()

    def show(self, exhibit: Exhibit) -> None:
        self.exhibit, self._began = exhibit, _FIRST_MOMENT
        self._restart()

    def renew(self, exhibit: Exhibit) -> None:
        """Comes back to the same moment, so that a paused effect can be tuned where it stands."""
        self.exhibit, moment = exhibit, self.elapsed
        self._restart()
        self.seek(moment)

    def update(self, real_seconds: float) -> None:
        seconds = 0.0 if self.paused else real_seconds * self.speed
        if self.elapsed + seconds > self.exhibit.seconds:
            # The rain and the clouds go on where they were.
            self._began += self.elapsed
            self._rewind()
        self._step(seconds)

    def seek(self, moment: float) -> None:
        moment = min(max(moment, 0.0), self.exhibit.seconds)
        if moment < self.elapsed - 1e-6:
            self._rewind()
        while (left := moment - self.elapsed) > 1e-6:
            self._step(_LONG_STEP if left > _FINE_SECONDS + _LONG_STEP else min(FRAME, left))

    def seek_highlight(self) -> None:
        while self.showing.highlight is None and self.elapsed + FRAME < self.exhibit.seconds:
            self._step(FRAME)
        highlight = self.showing.highlight
        self.seek(self.exhibit.seconds / 2 if highlight is None else highlight)

    def close(self) -> None:
        self.showing.close()
        self._usual_jolts.spec = self._stage.spec
        self._stage.jolts = self._usual_jolts

    @property
    def _now(self) -> float:
        return self._began + self.elapsed

    def _restart(self) -> None:
        self.showing.close()
        self.elapsed = 0.0
        self.showing = self._open()

    def _rewind(self) -> None:
        """Baking the same ground again would be a stumble in every loop."""
        ground = self._stage.ground
        stale = ground.stale or self._recarved
        self._restart()
        self._step(0.0)
        ground.stale = stale

    def _open(self) -> Showing:
        stage, self._drawn, self._recarved = self._stage, False, False
        stage.jolts = _ExhibitJolts(stage.spec, lambda: self._now)
        stage.jolts.enabled = self._services.settings.flashes
        with self._stage_clock():
            showing = self.exhibit.open(self._services)
        stage.shaders.compile(stage.window)
        return showing

    def _step(self, seconds: float) -> None:
        self.elapsed += seconds
        ground = self._stage.ground
        stale, ground.stale = ground.stale, False
        with self._stage_clock():
            self.showing.advance(seconds)
        self._recarved |= self._drawn and ground.stale
        self._drawn, ground.stale = True, ground.stale or stale

    @contextmanager
    def _stage_clock(self) -> Iterator[None]:
        """Shaders keep the exhibit's time. The interface gets the real one back, so that it never stops."""
        real = self._stage.now
        self._stage.advance(self._now - real)
        try:
            yield
        finally:
            self._stage.now = real
