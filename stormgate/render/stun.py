"""The one look of a stun, for any unit of any mode: a marker above it, and its own clock stopped."""

import numpy as np

from stormgate.combat.table import Bools, Floats, Ints
from stormgate.render import instances
from stormgate.render.holds import Holds
from stormgate.render.scene import Scene
from stormgate.render.sprites import sprites

# The half width of a unit whose marker has the size that the look gives.
_USUAL_GIRTH = 9.0


class StunView:
    """For one table of units. Make it before their health bars, so that those stay on top."""

    def __init__(self, scene: Scene) -> None:
        self._clock = scene.clock
        self.look = scene.stage.spec.stun
        self._markers = scene.body("overlay", self.look.marker)
        self._clocks = Holds()

    def clocks(self, ids: Ints, stunned: Bools) -> Floats:
        """For `holds.set_clocks`. Ask whenever one is stunned or wakes."""
        return self._clocks.kept(ids, stunned, self._clock.idle_time)

    def mark(self, ids: Ints, x: Floats, top: Floats, girth: Floats | float, ceiling: float) -> None:
        """Over those alone. `girth` is how far each reaches to either side."""
        if not len(ids):
            self._markers.show(instances.NOTHING)
            return
        # A giant's is larger, though not in proportion.
        scale = (girth / _USUAL_GIRTH) ** 0.4
        y = np.minimum(top + self.look.height * scale, ceiling)
        self._markers.show(sprites(self.look.marker, x, y, scale=scale, seed=ids % 61))
