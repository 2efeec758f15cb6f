"""Where each tree, peak and stone would stand, on every hex. It follows from the seed alone."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from stormgate.combat.table import Bools, Floats
from stormgate.render import instances
from stormgate.render.instances import Rows
from stormgate.screens.expedition.field.land_look import PropLook

_GOLDEN_ANGLE = np.pi * (3 - 5**0.5)
# In field pixels and shares of a prop's colour.
_JITTER, _MOTTLE = 1.6, 0.18


class Stand(NamedTuple):
    """Props from back to front."""

    rows: Rows
    # Of each: its terrain's number, its hex, and where it is from that hex's centre.
    terrain: NDArray[np.intp]
    place: NDArray[np.intp]
    offset: Floats

    @staticmethod
    def of(parts: Sequence["Stand"]) -> "Stand":
        whole = [np.concatenate(column) for column in zip(*parts, strict=True)]
        order = np.argsort(-whole[0][:, 1], kind="stable")
        return Stand(*(column[order] for column in whole))

    def some(self, chosen: Bools) -> "Stand":
        return Stand(self.rows[chosen], self.terrain[chosen], self.place[chosen], self.offset[chosen])


def scatter(look: PropLook, terrain: int, centres: Floats, random: np.random.Generator) -> Stand:
    """As a sunflower sets its seeds, which is even but not regular, turned anew on each hex."""
    place, number = np.divmod(np.arange(len(centres) * look.count), look.count)
    there = random.random(len(place)) < look.chance
    place, number = place[there], number[there]
    turn = random.uniform(0, 2 * np.pi, len(centres))[place] + number * _GOLDEN_ANGLE
    inner, outer = look.within
    reach = np.sqrt(inner**2 + (outer**2 - inner**2) * (number + random.random(len(place))) / look.count)
    offset = np.stack([np.cos(turn), np.sin(turn)], axis=1) * reach[:, None]
    offset += np.add(random.uniform(-_JITTER, _JITTER, offset.shape), (0, look.shift))
    rows = instances.rows(
        (*(centres[place] + offset).T, random.uniform(*look.height, len(place))),
        np.multiply(look.light, random.uniform(1 - _MOTTLE, 1 + _MOTTLE, (len(place), 1))),
        state=(look.girth, look.shadow),
        seed=random.uniform(0, 100, len(place)),
    )
    return Stand(rows, np.full(len(place), terrain), place, offset)
