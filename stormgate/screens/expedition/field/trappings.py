"""What goes with a monster: its bars, its shield's bubble, and the marks of an elite or a boss."""

from stormgate.combat.table import Bools, Ints
from stormgate.render.instances import COLOR, SIZE, Rows
from stormgate.render.scene import Scene
from stormgate.screens.expedition.field.fight_look import FightLook
from stormgate.screens.expedition.session import Session
from stormgate.screens.fights.bars import SHIELD, UNIT, BarView, about

# In a bar's units: from a bar to a crown, and further over a shield's.
_CROWN_HEIGHT, _SHIELD_HEIGHT = 8.0, 4.0


class TrappingView:
    """Make it last, so that the bars stay on top."""

    def __init__(self, scene: Scene, session: Session, look: FightLook) -> None:
        self._world, self._look = session.run.world, look
        self._boss_halos = scene.body("junctions", look.boss.halo)
        self._elite_halos = scene.body("junctions", look.elite.halo)
        self._crowns = scene.body("overlay", look.elite.crown)
        self.bars = BarView(scene, self._world, look)

    def draw(self, order: Ints, ids: Ints, bosses: Bools, bodies: Rows, bars: Rows, unit: float) -> None:
        """`order` has each body's row of the table, and `unit` is the field pixels in one of a bar."""
        look, elites = self._look, self._world.enemies.elite[order]
        self.bars.draw(order, ids, elites | bosses, bodies, bars, unit)
        if len(own := bosses.nonzero()[0]) or len(self._boss_halos.rows):
            halos = about(bodies, own, look.boss.halo)
            halos[:, COLOR] *= bodies[own, COLOR]
            self._boss_halos.show(halos)
        if len(own := elites.nonzero()[0]) or len(self._crowns.rows):
            self._elite_halos.show(about(bodies, own, look.elite.halo))
            crowns = bars[own]
            crowns[:, 1] += (_CROWN_HEIGHT + _SHIELD_HEIGHT * (crowns[:, SHIELD] >= 0)) * crowns[:, UNIT]
            crowns[:, SIZE], crowns[:, COLOR] = (
                look.elite.crown.size * crowns[:, UNIT],
                look.elite.crown.light,
            )
            self._crowns.show(crowns)
