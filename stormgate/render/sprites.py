"""Instance rows for the sprites, models and lamps that the look files describe."""

from numpy.typing import ArrayLike

from stormgate.combat.table import Floats
from stormgate.render import instances
from stormgate.render.instances import NOTHING, Rows
from stormgate.render.specs import BodySpec, LampSpec, SpriteSpec


def sprites(
    spec: BodySpec | SpriteSpec,
    x: ArrayLike,
    y: ArrayLike,
    *,
    scale: float | Floats = 1.0,
    angle: ArrayLike = 0.0,
    alpha: ArrayLike = 1.0,
    state: tuple[ArrayLike, ...] = (),
    seed: ArrayLike = 0.0,
) -> Rows:
    return instances.rows((x, y, spec.size * scale, angle), spec.light, alpha, state, seed)


def sprite(spec: BodySpec, x: float, y: float, scale: float = 1.0, state: tuple[float, ...] = ()) -> Rows:
    return instances.row((x, y, spec.size * scale), spec.light, state=state)


def lamps(spec: LampSpec | None, x: ArrayLike, y: ArrayLike, strength: ArrayLike = 1.0) -> Rows:
    return instances.rows((x, y, spec.size), spec.light, strength) if spec else NOTHING
