"""What debuffs put on enemies."""

import math

import numpy as np

from stormgate.combat.gear import GearedWorld
from stormgate.combat.table import Ints
from stormgate.render import instances
from stormgate.render.holds import set_clocks
from stormgate.render.instances import Rows
from stormgate.render.scene import Scene
from stormgate.render.sprites import sprites
from stormgate.render.stun import StunView
from stormgate.screens.fights.look import GearedLook
from stormgate.screens.status_marks import StatusMarks

# What the ground's drag is shown as.
_SLOWED = "slowed"
# More would be a tangle, and each is a large quad.
_MOST_AURAS = 6
# The stars circle the head, clear of the numbers: field pixels, and a share of their usual girth.
_BELOW_BAR, _STARS = 8.0, 0.8


class DebuffView:
    def __init__(self, scene: Scene, world: GearedWorld, look: GearedLook) -> None:
        self._stage, self._world = scene.stage, world
        names, statuses = world.status_names, world.spec.statuses
        # A stun with no look of its own has the stars that every mode gives it.
        starred = [name for name in names if statuses[name].stuns and name not in look.debuffs]
        looks = {name: look.debuff(name) for name in names if name not in starred}
        self._starred = [names.index(name) for name in starred]
        self._slowed = names.index(_SLOWED) if _SLOWED in names else None
        self._auras = [
            (names.index(name), one.aura, aura.radius, scene.body("junctions", one.aura))
            for name, one in looks.items()
            if one.aura and (aura := statuses[name].grade.aura)
        ]
        self._marks = StatusMarks(scene, names, looks)
        self._stuns = StunView(scene)
        # Whether any that is on the field may have been stunned, and so has a clock of its own.
        self._held = False

    def draw(self, order: Ints, ids: Ints, bodies: Rows, bars: Rows, feet: Rows, speed: float) -> None:
        """`order` has each body's row of the table. It stops the clocks of those that are stunned."""
        enemies = self._world.enemies
        stacks = enemies.status_stacks
        points = stacks * np.maximum(enemies.status_strength, 1)
        if self._slowed is not None:
            points[:, self._slowed] += enemies.mired > 0
        if self._held or np.count_nonzero(enemies.stunned):
            self._held = bool(len(ids))
            stunned = enemies.stunned[order]
            set_clocks(bodies, stunned, self._stuns.clocks(ids, stunned))
            own = stacks[:, self._starred].sum(axis=1)[order].nonzero()[0]
            # Under fast-forward stuns come and go quickly, so their markers are made smaller.
            x, top, girth = bars[own, :3].T
            self._stuns.mark(ids[own], x, top - _BELOW_BAR, girth * _STARS / speed, math.inf)
        self._marks.draw(points, bodies, order, speed**-self._stage.spec.glare.fast_forward_shrink)
        for slot, look, radius, batch in self._auras:
            if len(own := stacks[order, slot].nonzero()[0][:_MOST_AURAS]):
                batch.show(sprites(look, feet[own, 0], feet[own, 1], scale=radius, alpha=1 / speed))
            elif len(batch.rows):
                batch.show(instances.NOTHING)
