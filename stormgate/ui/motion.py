"""Values that glide to their targets."""

from typing import NamedTuple

from stormgate.content.spec import Point


class _Glide(NamedTuple):
    origin: float
    target: float
    started: float
    seconds: float

    def at(self, now: float) -> float:
        left = max(1 - (now - self.started) / self.seconds, 0.0)
        return self.target + (self.origin - self.target) * left**3


class Motion:
    """One panel's animations. The panel is repainted until `busy_until`."""

    def __init__(self) -> None:
        self.busy_until = -1.0
        # How far each of its regions is scrolled.
        self.offsets: dict[str, Point] = {}
        self._glides: dict[str, _Glide] = {}

    def ease(self, key: str, target: float, now: float, seconds: float, start: float | None) -> float:
        glide = self._glides.get(key)
        if glide is None or glide.target != target:
            origin = glide.at(now) if glide else target if start is None else start
            glide = self._glides[key] = _Glide(origin, target, now, seconds)
            if origin != target:
                self.keep_busy(now + seconds)
        return glide.at(now)

    def settle(self, key: str, target: float, now: float) -> float:
        """Puts it there at once, so that it has nowhere to glide from later."""
        self._glides[key] = _Glide(target, target, now, 1.0)
        return target

    def keep_busy(self, until: float) -> None:
        self.busy_until = max(self.busy_until, until)
