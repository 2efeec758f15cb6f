"""Forked lightning. A bolt is one row: `shaders/bolt.vert` grows its shape from the seed."""

from numpy.typing import ArrayLike

from stormgate.render import instances
from stormgate.render.batch import Batch
from stormgate.render.instances import Rows
from stormgate.render.scene import Scene
from stormgate.render.specs import BoltSpec, Layer

# As in the shader.
_FORKS, _FORK_SEGMENTS = 6, 8


def bolt_batch(scene: Scene, layer: Layer, forks: float = 1.0, segments: int = 32) -> Batch:
    """A quad costs even when it is not shown, so give the most `forks` that its bolts will have."""
    quads = segments + _FORK_SEGMENTS * min(int(forks * _FORKS + 0.5), scene.stage.budget.bolt_forks)
    batch = scene.batch(layer, "effects/bolt.frag", "bolt.vert", quads)
    batch.path.set_shader_input("trunk_segments", float(segments))
    return batch


def bolts(spec: BoltSpec, ends: tuple[ArrayLike, ...], seed: ArrayLike, brightness: ArrayLike = 1.0) -> Rows:
    return instances.rows(
        ends, spec.light, brightness, (spec.width, spec.wander, spec.forks, spec.arch), seed
    )
