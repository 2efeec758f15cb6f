"""What an Expedition that is played and one that is watched have in common: its map and its HUD."""

from stormgate.screens.expedition.field.view import FieldView
from stormgate.screens.expedition.panels.stack import Hud
from stormgate.screens.expedition.session import Session
from stormgate.screens.expedition.soundtrack import Soundtrack
from stormgate.screens.turn_screen import TurnFieldScreen


class FieldScreen(TurnFieldScreen[Session, FieldView]):
    hud: Hud

    def __init__(self, session: Session) -> None:
        self.soundtrack = Soundtrack(session)
        super().__init__(session)
        self.hud = Hud(session)

    def restyle(self) -> None:
        self.session.camera.restyle()
        super().restyle()

    def _new_field(self) -> FieldView:
        return FieldView(self.session)
