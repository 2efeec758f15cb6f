"""The cards on screen: their faces, the hand, the piles, and the choices of the rules."""

from typing import Any

from stormgate.screens.expedition.cards.faces import Faces
from stormgate.screens.expedition.cards.flights import Flights
from stormgate.screens.expedition.cards.hand import Hand
from stormgate.screens.expedition.cards.piles import Piles
from stormgate.screens.expedition.cards.table import Table
from stormgate.screens.expedition.session import Session
from stormgate.ui.panel import Panel


def card_panels(session: Session) -> tuple[list[Panel[Any]], list[Panel[Any]]]:
    """Those that lie on the map, and those that lie over the other panels."""
    faces = Faces(session.services, session.run.spec)
    table = Table(session, faces)
    return [Piles(session, faces, print), Hand(session, faces, table)], [Flights(session, faces, table)]
