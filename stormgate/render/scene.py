"""Everything one screen draws on the stage. Closing it leaves the stage bare."""

import math
from collections.abc import Callable, Iterable
from itertools import count

import numpy as np
from panda3d.core import ColorBlendAttrib, ColorWriteAttrib, NodePath

from stormgate.render import instances
from stormgate.render.batch import Batch, Body, Pool
from stormgate.render.bodies import Role, make_body
from stormgate.render.shared_batch import SharedBatch
from stormgate.render.specs import BodySpec, BudgetSpec, Layer, SkySpec
from stormgate.render.stage import Stage
from stormgate.render.timepiece import Timepiece

SPRITE, RIBBON, BEAM, COVER = "sprite.vert", "ribbon.vert", "beam.vert", "cover.vert"
_LAST = 10_000
# The share of the sky's background that unlit ground has.
_NIGHT = 0.2
_ERASING = ColorBlendAttrib.make(
    ColorBlendAttrib.M_add, ColorBlendAttrib.O_zero, ColorBlendAttrib.O_one_minus_incoming_alpha
)
_BRIGHTEST = ColorBlendAttrib.make(ColorBlendAttrib.M_max)


class Scene:
    """Within a layer, what is made later is drawn later."""

    # The vertex shader of the rain's rings, if there are any. It has to know where the ground is wet.
    splash: str | None = "splash.vert"

    def __init__(self, stage: Stage, seed: int) -> None:
        ground = stage.ground
        self._take_root(stage, (stage.root, *ground.roots))
        self.clock: Timepiece = stage
        self._order = count()
        ground.faced = False

        self._clouds, self._ground = self._lay_ground(instances.rows([0], seed=seed % 997))
        self._before_the_lamps = next(self._order)
        self._lamps = SharedBatch(self.lights("world/lamp.frag"))
        # It is opaque, and blending a whole window is dear.
        self._ground.path.clear_attrib(ColorBlendAttrib)
        self.show_veins((0.0, 0.0, 0.0))
        self.show_sky(stage.spec.storm)
        ground.bake()

    def show_sky(self, sky: SkySpec, dread: float = 0.0) -> None:
        self._clouds.show(instances.rows([0], sky.cloud.light, state=(sky.wind, sky.swirl, dread)))
        self._ground.show(instances.rows([0], np.multiply(sky.background, _NIGHT)))
        self._clouds.path.set_shader_input("accent", (sky.accent or sky.cloud).light)

    def show_veins(self, light: tuple[float, float, float]) -> None:
        self._ground.path.set_shader_input("vein_color", tuple(math.sqrt(part) for part in light))

    def creep(self, fragment: str) -> Batch:
        """Its alpha is how deep the ground's corruption lies. Drawn first, or it would dim the light."""
        veins = self._batch(self._paint, "fixed", COVER, "world/veins.frag")
        veins.path.set_attrib(ColorWriteAttrib.make(ColorWriteAttrib.C_alpha))
        veins.show(instances.rows([0]))
        batch = self._batch(self._veil, "fixed", SPRITE, fragment)
        batch.path.set_bin("fixed", -2)
        return batch

    def wards(self) -> Batch:
        """Discs that hold the creep back, each by its alpha."""
        batch = self._batch(self._veil, "fixed", SPRITE, "world/ward.frag")
        batch.path.set_attrib(_ERASING)
        batch.path.set_bin("fixed", -1)
        return batch

    def batch(self, layer: Layer, fragment: str, vertex: str = SPRITE, quads: int = 1) -> Batch:
        return self._batch(self.root, layer, vertex, fragment, quads)

    def body(self, layer: Layer, spec: BodySpec, role: Role = Role.THING) -> Body:
        """A shaded quad, a picture or a model, as the spec says. All three take the same rows."""
        body = make_body(self.stage, self.root, layer, spec, role)
        body.path.set_bin(layer, next(self._order))
        return body

    def show_through_effects(self, batch: Body, opacity: float) -> None:
        """Draws a body again over the effects, so that no glare can hide it. At 1, only there."""
        if opacity == 1:
            self.raise_over_effects(batch)
            return
        again = self.root.attach_new_node("again")
        again.set_bin("effects", _LAST + next(self._order), priority=1)
        again.set_shader_input("opacity", opacity)
        batch.path.instance_to(again)

    def raise_over_effects(self, batch: Body) -> None:
        """Moves it among those that show through the effects, in the order of these calls."""
        batch.path.set_bin("effects", _LAST + next(self._order))

    def carving(self, fragment: str, vertex: str = SPRITE) -> Batch:
        """Drawn into the ground's relief."""
        return self._batch(self._relief, "fixed", vertex, fragment)

    def lights(self, fragment: str, vertex: str = SPRITE) -> Batch:
        """Drawn into the light map."""
        return self._batch(self._light, "fixed", vertex, fragment)

    def lamps(self) -> Body:
        """Plain pools of light."""
        return self._lamps.share()

    def floodlights(self, fragment: str, vertex: str) -> Batch:
        """Lights that do not add up where they overlap. Lamps add to them."""
        batch = self.lights(fragment, vertex)
        batch.path.set_attrib(_BRIGHTEST)
        batch.path.set_bin("fixed", self._before_the_lamps)
        return batch

    def inlay(self, layer: Layer, fragment: str, vertex: str) -> Batch:
        """It shows only where it is brighter than what lies there, so any number can overlap."""
        batch = self.batch(layer, fragment, vertex)
        batch.path.set_attrib(_BRIGHTEST)
        return batch

    def pool(self, batch: Body, capacity: int | Callable[[BudgetSpec], int]) -> Pool:
        """A capacity that is a function of the budget follows a change of quality."""
        self._pools.append(
            Pool(batch, lambda: capacity(self.stage.budget) if callable(capacity) else capacity)
        )
        return self._pools[-1]

    def update(self) -> None:
        now = self.clock.now
        for pool in self._pools:
            if now >= pool.due:
                pool.update(now)
        self._lamps.update()

    def close(self) -> None:
        for root in self._roots:
            root.remove_node()

    def _take_root(self, stage: Stage, parents: Iterable[NodePath]) -> None:
        self.stage = stage
        self._roots = [parent.attach_new_node("scene") for parent in parents]
        self.root, self._relief, self._surface, self._paint, self._light, self._veil = self._roots
        self._pools: list[Pool] = []

    def _lay_ground(self, whole_view: instances.Rows) -> tuple[Batch, Batch]:
        """Returns the sky's light, and the ground under it."""
        self.stage.ground.carved = True
        self.carving("world/terrain.frag", COVER).show(whole_view)
        self._batch(self._surface, "fixed", COVER, "world/surface.frag").show(whole_view)
        self._batch(self._paint, "fixed", COVER, "world/paint.frag").show(whole_view)
        self._batch(self._veil, "fixed", COVER, "world/veil.frag").show(whole_view)
        return self.lights("world/clouds.frag", COVER), self.batch("background", "world/ground.frag", COVER)

    def _batch(self, parent: NodePath, bin_name: str, vertex: str, fragment: str, quads: int = 1) -> Batch:
        batch = Batch(parent, self.stage.shaders.get(vertex, fragment), quads)
        batch.path.set_bin(bin_name, next(self._order))
        return batch
