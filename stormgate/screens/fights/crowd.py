"""What any geared fight keeps about the enemies that it draws, and how it shares them out by kind."""

from collections.abc import Sequence
from typing import Generic, TypeVar

import numpy as np

from stormgate.combat.gear import GearedWorld
from stormgate.combat.table import Floats, Ints
from stormgate.combat.units import ticks
from stormgate.render import instances
from stormgate.render.batch import Body
from stormgate.render.instances import Rows
from stormgate.render.specs import SpriteSpec
from stormgate.render.sprites import lamps, sprites
from stormgate.screens.fights.look import CreatureLook
from stormgate.screens.sightings import sight_enemies

L = TypeVar("L", bound=CreatureLook)

# An enemy's seed is its id, modulo this.
SEEDS = 61


class Crowd(Generic[L]):
    """Its tables are by kind. All kinds are worked out together, to spare numpy calls."""

    def __init__(self, world: GearedWorld, looks: list[L], health_bar: SpriteSpec, lane: float) -> None:
        """Each keeps up to `lane` to one side of its way, so that a queue can be counted."""
        self.looks = looks
        self.bar_heights: Sequence[float] = [one.bar_height for one in looks]
        # As they are drawn.
        self.seen = sight_enemies(world, 1.0)
        self._fought_in = world
        self._templates = np.stack([_templates(one, health_bar) for one in looks], axis=1)
        specs = world.spec.enemies.values()
        self._arrival_ticks = np.array([max(ticks(spec.arrival_seconds), 1) for spec in specs])
        self._bosses = np.array([one.boss for one in looks])
        # So that they hide none of their escort.
        self._bosses_first: list[int] = np.argsort(~self._bosses, kind="stable").tolist()
        self._kind_numbers = np.arange(len(looks) + 1)
        self._lanes = (np.arange(SEEDS) * 0.618 % 1 * 2 - 1) * lane
        self._empty = True

    def _stays_empty(self) -> bool:
        """Once a frame. The first frame without enemies still has the last of them to clear away."""
        was, self._empty = self._empty, not len(self._fought_in.enemies)
        return was and self._empty

    def _still_to_come(self, order: Ints, kinds: Ints, tick: float) -> Floats:
        """From 1 to 0 as each arrives."""
        left = np.maximum(self._fought_in.enemies.arrives_at[order] - tick, 0)
        share: Floats = left / self._arrival_ticks[kinds]
        return share

    def _show_by_kind(self, batches: Sequence[Body], kinds: Ints, bodies: Rows) -> None:
        """`kinds` must be sorted."""
        ends = kinds.searchsorted(self._kind_numbers).tolist()
        for batch, start, stop in zip(batches, ends, ends[1:], strict=False):
            if start < stop or len(batch.rows):
                batch.show(bodies[start:stop])


def _templates(look: CreatureLook, health_bar: SpriteSpec) -> Rows:
    """Its body, its health bar and its lamp, as they would stand at the origin."""
    lamp = lamps(look.sprite.lamp, 0, 0) if look.sprite.lamp else instances.rows([0])
    bar = sprites(health_bar, 0, look.bar_height, scale=look.bar_width)
    return instances.joined([sprites(look.sprite, 0, look.lift), bar, lamp])
