"""Forked lightning. A bolt is one row: `shaders/bolt.vert` grows its shape from the seed."""

from numpy.typing import ArrayLike

from stormgate.render import instances
from stormgate.render.batch import Batch
from stormgate.render.instances import Rows
from stormgate.render.scene import Scene
from stormgate.render.specs import BoltSpec, Layer

# The trunk's and the forks' segments, as counted in the shader.
_QUADS = 32 + 6 * 8


def bolt_batch(scene: Scene, layer: Layer) -> Batch:
    return scene.batch(layer, "effects/bolt.frag", "bolt.vert", _QUADS)


def bolts(spec: BoltSpec, ends: tuple[ArrayLike, ...], seed: ArrayLike, brightness: ArrayLike = 1.0) -> Rows:
    return instances.rows(
        ends, spec.light, brightness, (spec.width, spec.wander, spec.forks, spec.arch), seed
    )
