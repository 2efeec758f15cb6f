"""What goes with a monster: its bars, its shield's bubble, and the marks of an elite or a boss."""

from stormgate.combat.table import Bools, Ints
from stormgate.render import instances
from stormgate.render.batch import Body
from stormgate.render.instances import COLOR, SIZE, STATE, Rows
from stormgate.render.scene import Scene
from stormgate.render.specs import BodySpec
from stormgate.render.stamps import Stamps
from stormgate.screens.expedition.field.fight_look import FightLook
from stormgate.screens.expedition.session import Session

# In a bar's units: how far shaders/monsters/bar.frag keeps from its quad's edge, and from a bar to a crown.
_MARGIN, _CROWN_HEIGHT, _SHIELD_HEIGHT = 2.0, 8.0, 4.0
# Zoomed out, a bar grows by this power of the distance. At its full size a pack would be nothing but bars.
_FROM_AFAR = 0.7


class TrappingView:
    """Make it last, so that the bars stay on top."""

    def __init__(self, scene: Scene, session: Session, look: FightLook) -> None:
        self._world, self._look = session.run.world, look
        self._boss_halos = scene.body("junctions", look.boss.halo)
        self._elite_halos = scene.body("junctions", look.elite.halo)
        self._bubbles = scene.body("effects", look.bubble)
        scene.raise_over_effects(self._bubbles)
        self._crowns = scene.body("overlay", look.elite.crown)
        self._bars = scene.batch("overlay", look.health_bar.shader)
        self._struck = Stamps(scene.stage)

    def strike(self, ids: Ints) -> None:
        self._struck.flash(ids, self._look.struck_seconds)

    def draw(self, order: Ints, ids: Ints, bosses: Bools, bodies: Rows, bars: Rows, unit: float) -> None:
        """`order` has each body's row of the table, and `unit` is the field pixels in one of a bar."""
        enemies, look = self._world.enemies, self._look
        most, elites = enemies.max_shield[order], enemies.elite[order]
        shielded = most > 0
        bars[:, STATE + 1] = -1
        bubbles = instances.NOTHING
        if len(own := shielded.nonzero()[0]):
            bars[own, STATE + 1] = left = enemies.shield[order[own]] / most[own]
            bubbles = _about(bodies, own, look.bubble)
            bubbles[:, STATE] = left
            bubbles[:, STATE + 2] = self._struck.freshness(ids[own], look.struck_seconds)
            bubbles = bubbles[left > 0]
        _show(self._bubbles, bubbles)

        unit = min(unit, unit**_FROM_AFAR)
        bars[:, SIZE] = bars[:, SIZE] * max(unit, 1.0) ** 0.5 + _MARGIN * unit
        bars[:, STATE + 2], bars[:, STATE + 3] = unit, elites | bosses
        self._bars.show(bars[(bars[:, STATE] < 1) | shielded | elites | bosses])

        if len(own := bosses.nonzero()[0]) or len(self._boss_halos.rows):
            halos = _about(bodies, own, look.boss.halo)
            halos[:, COLOR] *= bodies[own, COLOR]
            self._boss_halos.show(halos)
        if len(own := elites.nonzero()[0]) or len(self._crowns.rows):
            self._elite_halos.show(_about(bodies, own, look.elite.halo))
            crowns = bars[own]
            crowns[:, 1] += (_CROWN_HEIGHT + _SHIELD_HEIGHT * shielded[own]) * unit
            crowns[:, SIZE], crowns[:, COLOR] = look.elite.crown.size * unit, look.elite.crown.light
            self._crowns.show(crowns)


def _about(bodies: Rows, own: Ints, sprite: BodySpec) -> Rows:
    """The sprite's size is a multiple of the monster's."""
    rows = bodies.take(own, axis=0)
    rows[:, SIZE] *= sprite.size
    rows[:, COLOR] = sprite.light
    return rows


def _show(batch: Body, rows: Rows) -> None:
    if len(rows) or len(batch.rows):
        batch.show(rows)
