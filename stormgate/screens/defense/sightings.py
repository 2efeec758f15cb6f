"""Where the enemies were drawn. Clicks are judged against this, so they land on what the player saw."""

from typing import NamedTuple

import numpy as np

from stormgate.combat.table import Floats, Ints
from stormgate.combat.units import steps
from stormgate.combat.world import World

# A longer stride than this in one tick is a blink, which must not be drawn as a slide.
_LONGEST_STRIDE = steps(12)


class Sightings(NamedTuple):
    """One entry for each row of the enemy table as it then stood."""

    id: Ints
    kind: Ints
    progress: Floats
    x: Floats
    y: Floats


def sight_enemies(world: World, blend: float) -> Sightings:
    enemies = world.enemies
    stride = enemies.progress - enemies.previous_progress
    progress = enemies.progress - np.where(stride < _LONGEST_STRIDE, stride, 0) * (1.0 - blend)
    return Sightings(
        enemies.id.copy(), enemies.kind.copy(), progress, *world.routes.points(enemies.route, progress)
    )
