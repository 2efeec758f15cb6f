"""A session with no HUD and no panel, which leaves the camera to the gallery."""

import math

from stormgate.screens.defense.clearings import Clearings
from stormgate.screens.defense.layout import Layout
from stormgate.screens.defense.session import Session


class FieldSession(Session):
    def resize(self) -> None:
        canvas = self.services.interface.canvas
        self.layout = layout = Layout(canvas, self.battle.spec.map)
        layout.hud, layout.panel = canvas._replace(height=0), canvas._replace(y=canvas.bottom, height=0)
        layout.ceiling = math.inf
        self.clearings = Clearings(self.battle, layout)
