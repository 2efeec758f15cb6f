"""Gathers a frame's effects and plays them together, so that ten ticks cost little more than one."""

from collections import defaultdict
from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from stormgate.content.spec import Point
from stormgate.render.effects import Effects
from stormgate.render.specs import EffectSpec
from stormgate.render.timepiece import Timepiece

Tint = tuple[float, float, float]
# In field pixels. A bolt or a beam that answers an event falls from the sky.
_SKY = 300


class _Cue(NamedTuple):
    effect: str
    radius: float  # which its widest flare fills
    tint: Tint | None


class Cues:
    def __init__(self, clock: Timepiece, effects: Effects, named: Mapping[str, EffectSpec]) -> None:
        self._clock, self._effects, self._named = clock, effects, named
        self._due: dict[_Cue, list[Point]] = defaultdict(list)
        self._later: list[tuple[float, _Cue, Point]] = []

    def add(
        self, effect: str | None, x: float, y: float, radius: float = 0, tint: Tint | None = None
    ) -> None:
        if effect:
            self._due[_Cue(effect, radius, tint)].append((x, y))

    def add_after(self, seconds: float, effect: str, x: float, y: float, tint: Tint) -> None:
        self._later.append((self._clock.now + seconds, _Cue(effect, 0, tint), (x, y)))
        self._later.sort(key=lambda due: due[0])

    def forget(self) -> None:
        self._due.clear()
        self._later.clear()

    def play(self) -> None:
        while self._later and self._later[0][0] <= self._clock.now:
            _, cue, point = self._later.pop(0)
            self._due[cue].append(point)
        for (name, radius, tint), points in self._due.items():
            effect, (x, y) = self._named[name], zip(*points, strict=True)
            sky = (x, np.add(y, _SKY)) if effect.bolt or effect.beam else None
            self._effects.play(effect, x, y, sky, effect.filling(radius) if radius else 1.0, tint=tint)
        self._due.clear()
