"""Plays the effects that the look files describe: sparks, flares, a bolt, a beam, a lamp and a shake."""

import math
from collections.abc import Iterable, Sequence
from operator import attrgetter
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from stormgate.combat.table import Floats
from stormgate.render import instances
from stormgate.render.batch import Pool
from stormgate.render.calm import calmed
from stormgate.render.instances import Rows
from stormgate.render.lightning import bolt_batch, bolts
from stormgate.render.particles import Sparks, spark_templates
from stormgate.render.scene import BEAM, Scene
from stormgate.render.specs import EffectSpec, FlareSpec, LampSpec

_SPOT = 40  # field pixels


class Stroke(NamedTuple):
    """Factors of the colour and the width of an effect's bolt or beam."""

    tint: tuple[float, float, float] | None = None
    girth: float = 1.0

    def on(self, rows: Rows) -> Rows:
        if self.tint:
            rows[:, instances.COLOR] *= self.tint
        rows[:, instances.STATE] *= self.girth
        return rows


class _Recipe(NamedTuple):
    """An effect, worked out once."""

    effect: EffectSpec
    templates: Rows  # its flares, its lamp and its sparks, in that order
    flares: list[tuple[Pool, FlareSpec]]
    spark_seconds: float
    flare_reach: float
    spark_reach: float
    rested_at: dict[tuple[float, float], float]  # by spot


def _form(flare: FlareSpec) -> tuple[object, ...]:
    """Flares that agree in this share a batch."""
    return flare.layer, flare.asset, flare.tint, flare.lean, flare.poses, flare.pieces


class Effects:
    def __init__(self, scene: Scene, repertoire: Iterable[EffectSpec]) -> None:
        self._stage, self._clock = scene.stage, scene.clock
        # Its own stream: nothing that is only seen may draw on the match's.
        self.random = np.random.default_rng(0)
        # Fast-forward lengthens rests, shrinks effects and softens shakes, or the whole field would flicker.
        self.speed = 1.0
        # While the match jumps to another moment, nothing that changes is news.
        self.muted = False
        capacity = attrgetter("flares")
        self._pools: dict[tuple[object, ...], Pool] = {}
        lively = *repertoire, self._stage.spec.storm.strike
        self._calm_look = self._stage.spec.glare.calm
        for effect in (*lively, *(calmed(effect, self._calm_look) for effect in lively)):
            for flare in effect.flares:
                if _form(flare) not in self._pools:
                    self._pools[_form(flare)] = scene.pool(scene.body(flare.layer, flare), capacity)
            if (beam := effect.beam) and (key := (beam.layer, beam.shader, BEAM)) not in self._pools:
                self._pools[key] = scene.pool(scene.batch(*key), capacity)
        self._lamps = scene.pool(scene.lamps(), capacity)
        self._bolts = scene.pool(bolt_batch(scene, "effects"), lambda budget: budget.flares // 4)
        self._recipes: dict[int, _Recipe] = {}
        self._calmed: dict[EffectSpec, EffectSpec] = {}
        self.sparks = Sparks(scene, self.random)

    def play(
        self,
        effect: EffectSpec,
        x: ArrayLike,
        y: ArrayLike,
        origin: tuple[ArrayLike, ArrayLike] | None = None,
        scale: float = 1.0,
        angle: ArrayLike = 0.0,
        tint: ArrayLike | None = None,
        stroke: Stroke | None = None,
    ) -> None:
        """At one point or at many. A bolt or a beam comes from `origin`.

        `scale` and `angle` are for the flares. `tint` multiplies their colours, the sparks' and the lamp's:
        one for all, or one for each point.
        """
        if self.muted:
            return
        if self._stage.calm:
            effect = self._calmed.get(effect) or self._calmed.setdefault(
                effect, calmed(effect, self._calm_look)
            )
        recipe = self._recipes.get(id(effect)) or self._learn(effect)
        x, y = np.asarray(x).ravel(), np.asarray(y).ravel()
        count = len(x)
        chosen = self._rested(recipe, x, y) if effect.rest_seconds else range(count)
        if not chosen:
            return
        if len(chosen) < count:
            x, y = x.take(chosen), y.take(chosen)
            angle = _some(angle, chosen)
            if origin:
                origin = _some(origin[0], chosen), _some(origin[1], chosen)
        rows = instances.born(recipe.templates, x, y, self._clock.now, self.random)
        rows[: len(recipe.flares), :, instances.ANGLE] = angle
        if tint is not None:
            tints = np.asarray(tint, np.float32)
            rows[..., instances.COLOR] *= tints.take(chosen, axis=0) if tints.ndim > 1 else tints
        self._start(recipe, rows, scale)
        if origin:
            self._aim(effect, origin, x, y, stroke or Stroke())

    def _learn(self, effect: EffectSpec) -> _Recipe:
        flares = [
            instances.row(
                (0, 0, one.size), one.light, 1, (one.piece_size,) if one.pieces else (), one.seconds
            )
            for one in effect.flares
        ]
        lamp = effect.lamp
        light = (
            instances.row((0, 0, lamp.size), lamp.light, life=lamp.seconds)
            if lamp
            else instances.row((), (0, 0, 0))
        )
        sparks = [row for spec in effect.sparks for row in spark_templates(spec)]
        recipe = self._recipes[id(effect)] = _Recipe(
            effect,
            instances.joined([*flares, light, *sparks]),
            [(self._pools[_form(flare)], flare) for flare in effect.flares],
            max((spec.seconds for spec in effect.sparks), default=0.0),
            # Stains on the ground are dark.
            max((flare.size for flare in effect.flares if flare.layer != "background"), default=0.0),
            max((spec.spread for spec in effect.sparks), default=0.0),
            {},
        )
        return recipe

    def _start(self, recipe: _Recipe, rows: Rows, scale: float) -> None:
        now, effect, flares = self._clock.now, recipe.effect, len(recipe.flares)
        if scale != 1:
            rows[:flares, :, instances.SIZE] *= scale
        hurried = self.speed**-self._stage.spec.glare.fast_forward_shrink
        reach = max(recipe.flare_reach * scale, recipe.spark_reach) * hurried
        if (fit := hurried * self._stage.jolts.fit_glare(reach, rows.shape[1], self._stage.now)) < 1:
            rows[..., instances.SIZE] *= fit
        for index, (pool, flare) in enumerate(recipe.flares):
            if not flare.high_only or self._stage.quality == "high":
                pool.adopt(rows[index], now + flare.seconds)
        if (lamp := effect.lamp) and lamp.seconds and self._may_light(lamp):
            self._lamps.adopt(rows[flares], now + lamp.seconds)
        if effect.sparks:
            self.sparks.pool.adopt(
                rows[flares + 1 :].reshape(-1, instances.WIDTH), now + recipe.spark_seconds
            )
        if effect.shake:
            self._stage.jolts.shake(effect.shake / self.speed, self._stage.now)

    def _aim(
        self, effect: EffectSpec, origin: tuple[ArrayLike, ArrayLike], x: Floats, y: Floats, stroke: Stroke
    ) -> None:
        if not (effect.bolt or effect.beam):
            return
        now, seeds = self._clock.now, self.random.uniform(0, 100, len(x))
        ends = np.empty((4, len(x)))
        ends[0], ends[1], ends[2], ends[3] = *origin, x, y
        if (bolt := effect.bolt) and bolt.seconds:
            self._bolts.add(stroke.on(bolts(bolt, tuple(ends), seeds)), now, bolt.seconds)
        if beam := effect.beam:
            rows = instances.rows(tuple(ends), beam.light, state=(beam.width,), seed=seeds)
            self._pools[beam.layer, beam.shader, BEAM].add(stroke.on(rows), now, beam.seconds)

    def _rested(self, recipe: _Recipe, x: Floats, y: Floats) -> list[int]:
        """Which of the points may have the effect now: at most one on each spot. Too few for numpy to pay."""
        now, clocks, free = self._stage.jolts.real_time(self._stage.now), recipe.rested_at, []
        for index, (across, up) in enumerate(zip(x.tolist(), y.tolist(), strict=True)):
            spot = across // _SPOT, up // _SPOT
            if clocks.get(spot, now) <= now:
                clocks[spot] = now + recipe.effect.rest_seconds * math.sqrt(self.speed)
                free.append(index)
        return free

    def _may_light(self, lamp: LampSpec) -> bool:
        return lamp.size < self._stage.spec.flash_size or self._stage.jolts.may_flash(self._stage.now)


def _some(values: ArrayLike, chosen: Sequence[int]) -> ArrayLike:
    """One value for all stays as it is."""
    return np.take(values, chosen) if np.size(values) > 1 else values
