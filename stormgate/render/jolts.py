"""Screen shake and screen flashes. All of them pass through here, so one limit and one switch cover them."""

import math

from stormgate.content.spec import Point
from stormgate.render.specs import StageSpec


class Jolts:
    """Times are the stage's. Flashes are counted in real seconds, so that no speed can multiply them."""

    def __init__(self, spec: StageSpec) -> None:
        self.enabled = True
        self.spec = spec
        self._last_flash = self._shaken_at = -math.inf
        self._shake = 0.0
        self._pace = 1.0

    def set_pace(self, pace: float, now: float) -> None:
        """How many of the stage's seconds pass in a real one."""
        if pace != self._pace:
            self._last_flash = now - (now - self._last_flash) / self._pace * pace
            self._pace = pace

    def may_flash(self, now: float) -> bool:
        """A yes uses the allowance up."""
        if not self.enabled or (now - self._last_flash) / self._pace < self.spec.seconds_between_flashes:
            return False
        self._last_flash = now
        return True

    def shake(self, pixels: float, now: float) -> None:
        if self.enabled and pixels > self._strength(now):
            self._shake, self._shaken_at = pixels, now

    def offset(self, now: float) -> Point:
        strength = self._strength(now)
        return strength * math.sin(now * 71), strength * math.cos(now * 53)

    def _strength(self, now: float) -> float:
        return self._shake * max(1 - (now - self._shaken_at) / self.spec.shake_seconds, 0.0)
