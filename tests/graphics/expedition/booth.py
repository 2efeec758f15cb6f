"""A booth for the fight of a `Yard`."""

from stormgate.render.camera import View
from stormgate.screens.expedition.field.fight import FightView
from stormgate.screens.expedition.session import Session
from tests.graphics.booth import BaseBooth

# The whole of a Yard's road, at three window pixels to one of the field.
CLOSE = View(-40.0, -100.0, 1280 / 3, 240.0)


class Booth(BaseBooth):
    session_type, view_type, first_view = Session, FightView, CLOSE

    def __init__(self, desk, yard, calm=False):
        self.yard = yard
        super().__init__(desk, yard.match, calm)

    def until(self, kind):
        heard = len(self.yard.of(kind))
        self.yard.until(kind)
        self.draw()
        return self.yard.of(kind)[heard]
