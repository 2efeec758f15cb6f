"""Puts the parts of the field together."""

from stormgate.render.effects import Effects
from stormgate.render.sky_scene import SkyScene
from stormgate.screens.bastion.field.board_look import BOARD_LOOK, BoardLook
from stormgate.screens.bastion.field.carving import Carver
from stormgate.screens.bastion.field.current import CurrentView
from stormgate.screens.bastion.field.fight import FightView
from stormgate.screens.bastion.field.fittings import Glyphs
from stormgate.screens.bastion.field.held import HeldView
from stormgate.screens.bastion.field.marks import MarkView
from stormgate.screens.bastion.field.pieces import PieceView
from stormgate.screens.bastion.field.ramparts import RampartView
from stormgate.screens.bastion.field.sky import SkyView
from stormgate.screens.bastion.field.telegraph import TelegraphView
from stormgate.screens.bastion.session import Session

_BACKDROP = "bastion/backdrop.vert", "bastion/backdrop.frag"


class FieldView:
    def __init__(self, session: Session) -> None:
        services, run, seed = session.services, session.run, session.match.setup.seed
        look = services.library.spec(BOARD_LOOK, BoardLook)
        self._session = session
        self.scene = scene = SkyScene(services.stage, seed, _BACKDROP, "bastion/skylight.frag")
        self.effects = effects = Effects(scene, look.repertoire())
        glyphs = Glyphs(services)
        carver = Carver(run.spec, look.pieces, glyphs)
        self.sky = SkyView(scene, run, look, effects, seed)
        self._ramparts = RampartView(scene, run, look, effects)
        self._telegraph = TelegraphView(scene, session, look.telegraph, glyphs)
        self._pieces = PieceView(scene, session, look.pieces, glyphs, carver, effects)
        self._held = HeldView(scene, session, look, glyphs, carver)
        self._current = CurrentView(scene, session, look.current, glyphs, effects)
        self._marks = MarkView(scene, session, look.marks, glyphs, carver)
        self.fight = FightView(scene, session)
        self._fresh = True

    def draw(self, seconds: float, jumped: bool = False) -> None:
        """`jumped`: the match is at another moment, and what differs is simply there."""
        self.effects.muted = sudden = jumped or self._fresh
        self.effects.speed = max(self._session.clock.speed, 1) if self._session.fighting else 1
        network = self._session.network
        self._ramparts.draw(seconds)
        self._telegraph.draw(network, sudden)
        self._pieces.draw()
        self._held.draw(seconds)
        self._current.draw(network)
        self._marks.draw(network)
        self.effects.muted = self._fresh = False
        self.sky.draw(seconds, self._held.centre, sudden)
        self.fight.draw(seconds, jumped)
        self.scene.update()

    def close(self) -> None:
        self.scene.close()
