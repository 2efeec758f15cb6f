"""What a match that is played and one that is watched have in common: a field, its news and its sound."""

from stormgate.screens.defense.announcer import Announcer
from stormgate.screens.defense.field.look import DefenseLook
from stormgate.screens.defense.field.view import FieldView
from stormgate.screens.defense.guide import Guide
from stormgate.screens.defense.session import Session
from stormgate.screens.defense.soundtrack import Soundtrack


class FieldScreen:
    def __init__(self, session: Session, guide: Guide) -> None:
        self.session = session
        self.guide = guide
        self.announcer = Announcer(session, one_at_a_time=guide.first_run)
        self.soundtrack = Soundtrack(session, self.announcer)
        self._services = session.services
        self._lay_field()

    def resize(self) -> None:
        self.session.resize()

    def restyle(self) -> None:
        self._deafen_field()
        self.field.close()
        self.session.look = self._services.library.spec("look/defense", DefenseLook)
        self._lay_field()
        self._services.interface.repaint()

    def close(self) -> None:
        self._services.sound.forget_orders()
        self.session.match.close()
        self.field.close()

    def _lay_field(self) -> None:
        with self.session.match.bus.subscribing() as self._deafen_field:
            self.field = FieldView(self.session, self.guide)
