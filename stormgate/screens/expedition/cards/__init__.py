"""The cards on screen: their faces, the hand, the piles, and the choices of the rules."""

from typing import Any

from stormgate.screens.expedition.cards.choice import ChoicePanel
from stormgate.screens.expedition.cards.deck_view import DeckView
from stormgate.screens.expedition.cards.errand import Errand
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
    deck = DeckView(session, faces)
    on_the_map = Piles(session, faces, deck.open), Hand(session, faces, table), Errand(session, faces)
    return [*on_the_map], [ChoicePanel(session, faces, table), Flights(session, faces, table), deck]
