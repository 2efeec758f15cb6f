"""What a match that is played and one that is watched have in common: a field, its news and its sound."""

from stormgate.screens.defense.announcer import Announcer
from stormgate.screens.defense.field.look import DefenseLook
from stormgate.screens.defense.field.view import FieldView
from stormgate.screens.defense.guide import Guide
from stormgate.screens.defense.session import Session
from stormgate.screens.defense.soundtrack import Soundtrack
from stormgate.screens.field_screen import BaseFieldScreen


class FieldScreen(BaseFieldScreen[Session, FieldView]):
    def __init__(self, session: Session, guide: Guide) -> None:
        self.guide = guide
        self.announcer = Announcer(session, one_at_a_time=guide.first_run)
        self.soundtrack = Soundtrack(session, self.announcer)
        super().__init__(session)

    def restyle(self) -> None:
        self.session.look = self._services.library.spec("look/defense", DefenseLook)
        super().restyle()

    def _new_field(self) -> FieldView:
        return FieldView(self.session, self.guide)
