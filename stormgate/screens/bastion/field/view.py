"""Puts the parts of the field together."""

from stormgate.render.sky_scene import SkyScene
from stormgate.screens.bastion.field.fight import FightView
from stormgate.screens.bastion.session import Session


class FieldView:
    def __init__(self, session: Session) -> None:
        self.scene = scene = SkyScene(session.services.stage, session.match.setup.seed)
        self.fight = FightView(scene, session)

    def draw(self, seconds: float, jumped: bool = False) -> None:
        """`jumped`: the match is at another moment, and what differs is simply there."""
        self.fight.draw(seconds, jumped)
        self.scene.update()

    def close(self) -> None:
        self.scene.close()
