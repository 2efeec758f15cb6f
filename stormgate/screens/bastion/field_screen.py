"""What a Bastion that is played and one that is watched have in common: its field, its HUD and its sound."""

from stormgate.screens.bastion.field.view import FieldView
from stormgate.screens.bastion.panels.stack import Hud
from stormgate.screens.bastion.session import Session
from stormgate.screens.bastion.soundtrack import Soundtrack
from stormgate.screens.turn_screen import TurnFieldScreen


class FieldScreen(TurnFieldScreen[Session, FieldView]):
    hud: Hud

    def __init__(self, session: Session) -> None:
        self.soundtrack = Soundtrack(session)
        super().__init__(session)
        self.hud = Hud(session)

    def _new_field(self) -> FieldView:
        return FieldView(self.session)
