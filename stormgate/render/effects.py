"""Plays the effects that the look files describe: sparks, flares, a bolt, a lamp and a shake."""

from collections.abc import Iterable
from operator import attrgetter

import numpy as np
from numpy.typing import ArrayLike

from stormgate.content.spec import Point
from stormgate.render import instances
from stormgate.render.batch import Pool
from stormgate.render.lightning import bolt_batch, bolts
from stormgate.render.particles import Sparks
from stormgate.render.scene import Scene
from stormgate.render.specs import EffectSpec, LampSpec, Layer

_SPOT = 40  # field pixels


class Effects:
    def __init__(self, scene: Scene, repertoire: Iterable[EffectSpec]) -> None:
        self._stage = scene.stage
        # Its own stream: nothing that is only seen may draw on the match's.
        self.random = np.random.default_rng(0)
        capacity = attrgetter("flares")
        self._flares: dict[tuple[Layer, str], Pool] = {}
        for effect in (*repertoire, self._stage.spec.storm.strike):
            for flare in effect.flares:
                if (flare.layer, flare.shader) not in self._flares:
                    batch = scene.batch(flare.layer, flare.shader)
                    self._flares[flare.layer, flare.shader] = scene.pool(batch, capacity)
        self._lamps = scene.pool(scene.lights(), capacity)
        self._bolts = scene.pool(bolt_batch(scene, "effects"), lambda budget: budget.flares // 4)
        self._rested_at: dict[tuple[int, float, float], float] = {}
        self.sparks = Sparks(scene, self.random)

    def play(
        self, effect: EffectSpec, x: ArrayLike, y: ArrayLike, origin: Point | None = None, scale: float = 1.0
    ) -> None:
        """At one point or at many. Its bolt, if it has one, comes from `origin`; `scale` sizes its flares."""
        now, count = self._stage.now, np.size(x)
        if not count or (effect.rest_seconds and self._resting(effect, x, y)):
            return
        seeds = self.random.uniform(0, 100, count)
        for sparks in effect.sparks:
            self.sparks.burst(sparks, x, y)
        for flare in effect.flares:
            rows = instances.rows((x, y, flare.size * scale), flare.light, seed=seeds)
            self._flares[flare.layer, flare.shader].add(rows, now, flare.seconds)
        if effect.lamp and effect.lamp.seconds and self._may_light(effect.lamp):
            self._lamps.add(
                instances.rows((x, y, effect.lamp.size), effect.lamp.light), now, effect.lamp.seconds
            )
        if effect.bolt and effect.bolt.seconds and origin:
            ends = (np.full(count, origin[0]), origin[1], x, y)
            self._bolts.add(bolts(effect.bolt, ends, seeds), now, effect.bolt.seconds)
        if effect.shake:
            self._stage.jolts.shake(effect.shake, now)

    def _resting(self, effect: EffectSpec, x: ArrayLike, y: ArrayLike) -> bool:
        spot = id(effect), np.ravel(x)[0] // _SPOT, np.ravel(y)[0] // _SPOT
        if self._stage.now < self._rested_at.get(spot, 0.0):
            return True
        self._rested_at[spot] = self._stage.now + effect.rest_seconds
        return False

    def _may_light(self, lamp: LampSpec) -> bool:
        return lamp.size < self._stage.spec.flash_size or self._stage.jolts.may_flash(self._stage.now)
