"""An enemy's health bar, and its shield's bar and bubble."""

from stormgate.combat.gear import GearedWorld
from stormgate.combat.table import Bools, Ints
from stormgate.render import instances
from stormgate.render.instances import COLOR, SIZE, STATE, Rows
from stormgate.render.scene import Scene
from stormgate.render.specs import BodySpec
from stormgate.render.stamps import Stamps
from stormgate.screens.fights.look import GearedLook

# In a bar's units: how far shaders/monsters/bar.frag keeps from its quad's edge.
_MARGIN = 2.0
# Zoomed out, a bar grows by this power of the distance. At its full size a pack would be nothing but bars.
_FROM_AFAR = 0.7
# Where each of a bar's rows has its health, its shield, its unit and whether it is framed.
HEALTH, SHIELD, UNIT, _FRAMED = range(STATE, STATE + 4)


class BarView:
    """Make it last, so that the bars stay on top."""

    def __init__(self, scene: Scene, world: GearedWorld, look: GearedLook) -> None:
        self._world, self._look = world, look
        self._bubbles = scene.body("effects", look.bubble)
        scene.raise_over_effects(self._bubbles)
        self._bars = scene.batch("overlay", look.health_bar.shader)
        self.struck = Stamps(scene.clock)

    def draw(self, order: Ints, ids: Ints, framed: Bools, bodies: Rows, bars: Rows, unit: float) -> None:
        """`order` has each body's row of the table, and `unit` is the field pixels in one of a bar."""
        enemies, look = self._world.enemies, self._look
        most = enemies.max_shield[order]
        shielded = most > 0
        bars[:, SHIELD] = -1
        bubbles = instances.NOTHING
        if len(own := shielded.nonzero()[0]):
            bars[own, SHIELD] = left = enemies.shield[order[own]] / most[own]
            bubbles = about(bodies, own, look.bubble)
            bubbles[:, STATE] = left
            bubbles[:, STATE + 2] = self.struck.freshness(ids[own], look.struck_seconds)
            bubbles = bubbles[left > 0]
        if len(bubbles) or len(self._bubbles.rows):
            self._bubbles.show(bubbles)

        unit = min(unit, unit**_FROM_AFAR)
        bars[:, SIZE] = bars[:, SIZE] * max(unit, 1.0) ** 0.5 + _MARGIN * unit
        bars[:, UNIT], bars[:, _FRAMED] = unit, framed
        self._bars.show(bars[(bars[:, HEALTH] < 1) | shielded | framed])


def about(bodies: Rows, own: Ints, sprite: BodySpec) -> Rows:
    """The sprite's size is a multiple of the enemy's."""
    rows = bodies.take(own, axis=0)
    rows[:, SIZE] *= sprite.size
    rows[:, COLOR] = sprite.light
    return rows
