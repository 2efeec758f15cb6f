"""The cards that are in the air. They pass over everything, and take no input."""

from stormgate.screens.expedition.cards.faces import Faces
from stormgate.screens.expedition.cards.lettering import SMALL
from stormgate.screens.expedition.cards.table import Table
from stormgate.screens.expedition.session import Session
from stormgate.ui.painter import Painter
from stormgate.ui.panel import Panel


class Flights(Panel[tuple[float, int]]):
    def __init__(self, session: Session, faces: Faces, table: Table) -> None:
        self._session, self._faces, self._table = session, faces, table

    def model(self) -> tuple[float, int] | None:
        if not self._table.flights:
            return None
        self._table.land()
        return self._session.now, self._faces.revision

    def paint(self, painter: Painter, model: tuple[float, int]) -> None:
        now = painter.now
        for face, glide, burns, waits in reversed(self._table.flights):
            if not waits and now < glide.starts:
                continue
            if face:
                self._faces.paint(painter, face, glide.pose(now), SMALL, burnt=burns * glide.share(now))
            else:
                self._faces.paint_back(painter, glide.pose(now), SMALL)
