"""What an Expedition that is played and one that is watched have in common: its map."""

from stormgate.screens.expedition.field.view import FieldView
from stormgate.screens.expedition.session import Session
from stormgate.screens.expedition.soundtrack import Soundtrack


class FieldScreen:
    def __init__(self, session: Session) -> None:
        self.session = session
        self._services = session.services
        self.soundtrack = Soundtrack(session)
        self._lay_field()

    def resize(self) -> None:
        self.session.resize()

    def restyle(self) -> None:
        self._deafen_field()
        self.field.close()
        self._lay_field()
        self._services.interface.repaint()

    def close(self) -> None:
        self._services.sound.forget_orders()
        self.session.match.close()
        self.field.close()

    def _lay_field(self) -> None:
        with self.session.match.bus.subscribing() as self._deafen_field:
            self.field = FieldView(self.session)
