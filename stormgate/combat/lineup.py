"""The enemies that can be aimed at, sorted by place, so that a span finds its enemies in two searches."""

from functools import cache

import numpy as np

from stormgate.combat.table import Ints
from stormgate.combat.world import World

_ROW_BITS = 22
_ROW_MASK = (1 << _ROW_BITS) - 1


@cache
def _tie_breaks(bits: int) -> Ints:
    """By row, falling: of two enemies on one spot the older counts as further on."""
    return _ROW_MASK - np.arange(1 << bits, dtype=np.int64)


class Lineup:
    def __init__(self, world: World) -> None:
        enemies = world.enemies
        # The row breaks ties, which lets the fastest sort give one order on every platform.
        keys = world.routes.start.take(enemies.route)
        keys += enemies.progress
        keys <<= _ROW_BITS
        keys |= _tie_breaks(len(keys).bit_length())[: len(keys)]
        keys = keys[world.targetable()]
        keys.sort()
        self.place: Ints = keys >> _ROW_BITS
        self._keys = keys

    def rows(self, positions: Ints) -> Ints:
        """The enemies' rows at those positions of the lineup."""
        return ~self._keys[positions] & _ROW_MASK

    def bounds(self, first: Ints, last: Ints) -> tuple[Ints, Ints]:
        """For each span, the slice of the lineup that stands in it."""
        return self.place.searchsorted(first, "left"), self.place.searchsorted(last, "right")

    def expand(self, begin: Ints, end: Ints) -> tuple[Ints, Ints]:
        """Every pair of a slice's number and an enemy's row in that slice."""
        counts = end - begin
        slices = np.arange(len(counts), dtype=np.int64).repeat(counts)
        shift = end - np.add.accumulate(counts)
        return slices, self.rows(np.arange(len(slices), dtype=np.int64) + shift[slices])
