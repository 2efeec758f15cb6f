"""Shake, flashes and large effects. All of them pass through here, so one limit and one switch cover them."""

import math

from stormgate.content.spec import Point
from stormgate.render.specs import StageSpec


class Jolts:
    """Times are the stage's. Allowances are counted in real seconds, so that no speed can multiply them."""

    def __init__(self, spec: StageSpec) -> None:
        self.enabled = True
        self.spec = spec
        self._last_flash = self._last_shake = self._shaken_at = self._glare_fades_at = -math.inf
        self._shake = 0.0
        self._pace, self._real_less_paced = 1.0, 0.0

    def set_pace(self, pace: float, now: float) -> None:
        """How many of the stage's seconds pass in a real one."""
        if pace != self._pace:
            self._pace, self._real_less_paced = pace, self.real_time(now) - now / pace

    def may_flash(self, now: float) -> bool:
        """A yes uses the allowance up."""
        if not self.enabled or self.real_time(now) - self._last_flash < self.spec.seconds_between_flashes:
            return False
        self._last_flash = self.real_time(now)
        return True

    def fit_glare(self, size: float, count: int, now: float) -> float:
        """The share of its size at which an effect may play now, at that many points.

        Large ones share an allowance of area. While it is spent they play small, so each is still seen.
        """
        glare, real = self.spec.glare, self.real_time(now)
        if size <= glare.size:
            return 1.0
        if self._glare_fades_at - real > glare.saved_seconds:
            return glare.size / size
        shown = size if self.enabled else min(size, self.spec.flash_size)
        seconds = min(count * (shown / glare.size_per_second) ** 2, glare.longest_seconds)
        self._glare_fades_at = max(self._glare_fades_at, real) + seconds
        return shown / size

    def shake(self, pixels: float, now: float) -> None:
        """A shaking picture flickers at every edge, so only a harder shake may follow another at once."""
        rested = self.real_time(now) - self._last_shake >= self.spec.seconds_between_flashes
        if self.enabled and (rested or pixels > self._shake):
            self._shake, self._shaken_at, self._last_shake = pixels, now, self.real_time(now)

    def offset(self, now: float) -> Point:
        """A knock and one swing back."""
        done = (now - self._shaken_at) / self.spec.shake_seconds
        if not (self.enabled and 0 <= done < 1):
            return 0.0, 0.0
        swing = self._shake * (1 - done) * math.cos(done * math.tau)
        return swing * math.sin(self._shaken_at * 71) * 0.6, -swing

    def real_time(self, now: float) -> float:
        return now / self._pace + self._real_less_paced
