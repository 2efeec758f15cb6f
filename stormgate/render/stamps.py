"""When something last happened to each enemy, tower or Link."""

import numpy as np

from stormgate.combat.table import Floats, Ints
from stormgate.render.timepiece import Timepiece

# Ids share slots, which needs no tidying up. At worst something flashes for another's sake.
_SLOTS = 1 << 14
# Under steady fire a creature is lit for one part in this many.
_FLASH_CYCLE = 3


class Stamps:
    def __init__(self, clock: Timepiece) -> None:
        self._clock = clock
        self._moments = np.full(_SLOTS, -np.inf)
        self._latest = -np.inf

    def mark(self, ids: Ints | int) -> None:
        self._moments[ids % _SLOTS] = self._latest = self._clock.now

    def flash(self, ids: Ints, seconds: float) -> None:
        """Marks those that have had a rest since their last flash, which lasted that long."""
        self.mark(ids[self.freshness(ids, _FLASH_CYCLE * seconds) == 0])

    def forget(self, ids: Ints) -> None:
        self._moments[ids % _SLOTS] = -np.inf

    def any_within(self, seconds: float) -> bool:
        return self._clock.now - self._latest < seconds

    def freshness(self, ids: Ints, seconds: float) -> Floats:
        """1 at the moment itself, and 0 from that many seconds later."""
        left: Floats = (self._moments[ids % _SLOTS] + (seconds - self._clock.now)) / seconds
        return np.maximum(left, 0.0)
