"""Plays the effects that the look files describe: sparks, flares, a bolt, a beam, a lamp and a shake."""

from collections import defaultdict
from collections.abc import Iterable
from operator import attrgetter

import numpy as np
from numpy.typing import ArrayLike

from stormgate.combat.table import Floats, Ints
from stormgate.render import instances
from stormgate.render.batch import Pool
from stormgate.render.lightning import bolt_batch, bolts
from stormgate.render.particles import Sparks
from stormgate.render.scene import BEAM, Scene
from stormgate.render.specs import EffectSpec, FlareSpec, LampSpec

_SPOT = 40  # field pixels
# Spots this many apart share a clock, which is further than any field is wide.
_SPOTS_ACROSS = 64


def _form(flare: FlareSpec) -> tuple[object, ...]:
    """Flares that agree in this share a batch."""
    return flare.layer, flare.asset, flare.tint, flare.lean, flare.poses


class Effects:
    def __init__(self, scene: Scene, repertoire: Iterable[EffectSpec]) -> None:
        self._stage = scene.stage
        # Its own stream: nothing that is only seen may draw on the match's.
        self.random = np.random.default_rng(0)
        capacity = attrgetter("flares")
        self._pools: dict[tuple[object, ...], Pool] = {}
        for effect in (*repertoire, self._stage.spec.storm.strike):
            for flare in effect.flares:
                if _form(flare) not in self._pools:
                    self._pools[_form(flare)] = scene.pool(scene.body(flare.layer, flare), capacity)
            if (beam := effect.beam) and (key := (beam.layer, beam.shader, BEAM)) not in self._pools:
                self._pools[key] = scene.pool(scene.batch(*key), capacity)
        self._lamps = scene.pool(scene.lights(), capacity)
        self._bolts = scene.pool(bolt_batch(scene, "effects"), lambda budget: budget.flares // 4)
        self._rested_at: dict[int, Floats] = defaultdict(lambda: np.zeros(_SPOTS_ACROSS**2))
        self.sparks = Sparks(scene, self.random)

    def play(
        self,
        effect: EffectSpec,
        x: ArrayLike,
        y: ArrayLike,
        origin: tuple[ArrayLike, ArrayLike] | None = None,
        scale: float = 1.0,
    ) -> None:
        """At one point or at many. A bolt or a beam comes from `origin`; `scale` sizes the flares."""
        if not np.size(x):
            return
        ends = np.empty((4, np.size(x)))
        ends[0], ends[1], ends[2], ends[3] = *(origin or (x, y)), x, y
        if effect.rest_seconds:
            ends = ends[:, self._rested(effect, ends[2], ends[3])]
        if ends.size:
            self._start(effect, ends, origin is not None, scale)

    def _start(self, effect: EffectSpec, ends: Floats, aimed: bool, scale: float) -> None:
        now, (x, y) = self._stage.now, ends[2:]
        seeds = self.random.uniform(0, 100, len(x))
        for sparks in effect.sparks:
            self.sparks.burst(sparks, x, y)
        for flare in effect.flares:
            rows = instances.rows((x, y, flare.size * scale), flare.light, seed=seeds)
            self._pools[_form(flare)].add(rows, now, flare.seconds)
        if (lamp := effect.lamp) and lamp.seconds and self._may_light(lamp):
            self._lamps.add(instances.rows((x, y, lamp.size), lamp.light), now, lamp.seconds)
        if (bolt := effect.bolt) and bolt.seconds and aimed:
            self._bolts.add(bolts(bolt, tuple(ends), seeds), now, bolt.seconds)
        if (beam := effect.beam) and aimed:
            rows = instances.rows(tuple(ends), beam.light, state=(beam.width,), seed=seeds)
            self._pools[beam.layer, beam.shader, BEAM].add(rows, now, beam.seconds)
        if effect.shake:
            self._stage.jolts.shake(effect.shake, now)

    def _rested(self, effect: EffectSpec, x: Floats, y: Floats) -> Ints:
        """Which of the points may have the effect now: at most one on each spot."""
        clocks = self._rested_at[id(effect)]
        spots = (x // _SPOT * _SPOTS_ACROSS + y // _SPOT).astype(np.int64) % len(clocks)
        free = (clocks[spots] <= self._stage.now).nonzero()[0]
        if len(free) > 1:
            free = free[np.unique(spots[free], return_index=True)[1]]
        clocks[spots[free]] = self._stage.now + effect.rest_seconds
        return free

    def _may_light(self, lamp: LampSpec) -> bool:
        return lamp.size < self._stage.spec.flash_size or self._stage.jolts.may_flash(self._stage.now)
