"""Stops what drives a unit's animation, and lets it go on later from where it stopped."""

import numpy as np

from stormgate.combat.table import Bools, Floats, Ints
from stormgate.render.instances import BIRTH, CLOCK_SECONDS, LIFE, Rows

# Ids share slots, which needs no tidying up. At worst one's animation skips for another's sake.
_SLOTS = 1 << 14


class Holds:
    """For a value that runs on by itself, such as the time or the way walked."""

    def __init__(self) -> None:
        self._held = np.zeros(_SLOTS, np.bool_)
        # Of one that is held, its value. Of any other, how far its value is behind.
        self._kept = np.zeros(_SLOTS)

    def kept(self, ids: Ints, held: Bools, running: Floats | float) -> Floats:
        """Each held one's value, and how far each other one's is behind."""
        slots = ids % _SLOTS
        kept: Floats = self._kept[slots]
        if (changed := held != self._held[slots]).any():
            kept = np.where(changed, running - kept, kept)
            self._held[slots], self._kept[slots] = held, kept
        return kept

    def values(self, ids: Ints, held: Bools, running: Floats) -> Floats:
        kept = self.kept(ids, held, running)
        return np.where(held, kept, running - kept)


def set_clocks(rows: Rows, held: Bools, kept: Floats) -> Rows:
    """Gives each row the `time` that a `Holds` of the stage's idle time has kept for it.

    `shaders/lib/own_time.glsl` is the other half.
    """
    rows[:, BIRTH], rows[:, LIFE] = kept % CLOCK_SECONDS, -1.0 * held
    return rows
