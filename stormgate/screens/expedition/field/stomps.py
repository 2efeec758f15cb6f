"""The warning before a monster stomps: it rears up, and a toothed ring shows how far the blow will reach."""

from stormgate.combat.gear import GearedWorld
from stormgate.combat.table import Ints
from stormgate.combat.tables import NEVER
from stormgate.combat.units import TICK_RATE
from stormgate.render import instances
from stormgate.render.instances import SIZE, Rows
from stormgate.render.scene import Scene
from stormgate.screens.expedition.field.fight_look import StompLook

# shaders/overlay/reach.frag draws its rim this far inside its quad.
_RIM = 2.5
_FALLING_SECONDS = 0.1


class StompView:
    def __init__(self, scene: Scene, world: GearedWorld, look: StompLook) -> None:
        self._stage, self._world, self._look = scene.stage, world, look
        self._radii = [spec.attack.range if spec.attack else 0.0 for spec in world.spec.enemies.values()]
        self._reaches = scene.batch("ley_lines", look.reach.shader)

    def draw(self, order: Ints, bodies: Rows, bars: Rows, feet: Rows, tick: float, speed: float) -> None:
        """`order` has each body's row of the table. They are too few for numpy to pay."""
        enemies, look, calm, reaches = self._world.enemies, self._look, self._stage.calm, []
        for own in (enemies.attacks_at[order] < NEVER).nonzero()[0].tolist():
            row = order.item(own)
            seconds_left = max(enemies.attacks_at.item(row) - tick, 0) / TICK_RATE
            if seconds_left >= look.warning_seconds or enemies.stunned[row]:
                continue
            nearness = 1 - seconds_left / look.warning_seconds
            if not calm:
                rise = (
                    nearness
                    * nearness
                    * min(seconds_left / _FALLING_SECONDS, 1)
                    * look.rise
                    * bodies[own, SIZE]
                )
                bodies[own, 1] += rise
                bars[own, 1] += rise
            placement = *feet[own, :2].tolist(), self._radii[enemies.kind.item(row)] * look.reach.size + _RIM
            # At speed they come and go quickly, and must not flicker.
            reaches.append(instances.row(placement, look.reach.light, speed**-0.5, (nearness, 0, calm)))
        if reaches or len(self._reaches.rows):
            self._reaches.show(instances.joined(reaches))
