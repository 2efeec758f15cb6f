"""Where the enemies were drawn. Clicks are judged against this, so they land on what the player saw."""

from typing import NamedTuple

import numpy as np

from stormgate.combat.specs import CombatSpec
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
    parts: Ints  # how many have merged into it
    spec: CombatSpec

    @property
    def radius(self) -> Floats:
        """At its merged size. It is about the point on the ground, however high the enemy has lifted."""
        specs = list(self.spec.enemies.values())
        radii: Floats = np.array([spec.radius for spec in specs], np.float64)[self.kind]
        for row in (self.parts > 1).nonzero()[0].tolist():
            spec = specs[self.kind[row]]
            radii[row] = spec.at_size(spec.size(int(self.parts[row]))).radius
        return radii


def sight_enemies(world: World, blend: float) -> Sightings:
    enemies = world.enemies
    stride = enemies.progress - enemies.previous_progress
    progress = enemies.progress - np.where(stride < _LONGEST_STRIDE, stride, 0) * (1.0 - blend)
    x, y = world.routes.points(enemies.route, progress)
    return Sightings(enemies.id.copy(), enemies.kind.copy(), progress, x, y, enemies.parts.copy(), world.spec)
