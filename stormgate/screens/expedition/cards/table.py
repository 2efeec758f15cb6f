"""Where each card on screen is, and where it is going.

The state says where cards belong. Events only say which way they should travel, so a replay may jump about.
"""

import math
from typing import NamedTuple

from stormgate.content.spec import Point
from stormgate.modes.expedition import events
from stormgate.screens.expedition.cards.faces import Faces
from stormgate.screens.expedition.cards.lettering import LARGE, SMALL, Face
from stormgate.screens.expedition.cards.piles import DISCARD, DRAW, pile_pose
from stormgate.screens.expedition.session import Session
from stormgate.ui.drawings import Pose

# A bot at speed plays more cards than anyone can follow.
_MOST_FLIGHTS, _SHUFFLED_BACKS = 24, 5
# A pose that changes at every frame, as under a drag, would otherwise never get going.
_HEAD_START = 0.016


class Glide(NamedTuple):
    origin: Pose
    target: Pose
    starts: float
    seconds: float
    # How high it arches. A flip shows the other side for the first half.
    arch: float = 0.0
    flips: bool = False

    @property
    def ends(self) -> float:
        return self.starts + self.seconds

    def share(self, now: float) -> float:
        return min(max((now - self.starts) / self.seconds, 0.0), 1.0)

    def pose(self, now: float) -> Pose:
        share = self.share(now)
        if share == 1:
            return self.target
        eased = share * share * (3 - 2 * share) if self.arch else 1 - (1 - share) ** 3
        pose = self.origin.towards(self.target, eased)
        breadth = max(abs(math.cos(math.pi * share)), 0.02) if self.flips else pose.breadth
        return pose._replace(y=pose.y - self.arch * math.sin(math.pi * eased), breadth=breadth)


class Flight(NamedTuple):
    """A card that is in neither the hand nor a pile. Without a face it shows its back."""

    face: Face | None
    glide: Glide
    burns: bool = False
    # It is already in sight while it waits to start.
    waits: bool = True


class Table:
    """Every scale here is of a card `SMALL` wide."""

    def __init__(self, session: Session, faces: Faces) -> None:
        self.flights: list[Flight] = []
        # Where the option that was last chosen lay, if it was a card.
        self.chosen_at: Pose | None = None
        self._session = session
        self._faces = faces
        self._seated: dict[int, Glide] = {}
        # How those that are about to be seated will come, and where each card last went.
        self._arrivals: dict[int, Glide] = {}
        self._left_for: dict[int, Pose] = {}
        self._dealt_at = self._gained_at = -math.inf
        subscribe = session.match.bus.subscribe
        subscribe(events.CardsDrawn, self._on_drawn)
        subscribe(events.CardsDiscarded, self._on_discarded)
        subscribe(events.DeckShuffled, self._on_shuffled)
        subscribe(events.CardPlayed, self._on_played)
        subscribe(events.CardExhausted, self._on_exhausted)
        subscribe(events.CardGained, self._on_gained)
        subscribe(events.CardUpgraded, self._on_upgraded)

    def seat(self, card: int, target: Pose) -> Glide:
        """The way of a card of the hand to that pose."""
        now, seconds, glide = self._session.now, self._faces.art.look.seconds, self._seated.get(card)
        if self._session.kit.calm:
            glide = Glide(target, target, -math.inf, 1.0)
        elif arrival := self._arrivals.get(card):
            glide = arrival._replace(target=target)
        elif glide is None:
            # An undo brings it back the way that it went.
            origin = self._left_for.get(card)
            glide = Glide(origin or target, target, now if origin else -math.inf, seconds.play)
        elif glide.target != target:
            travelling = glide.arch and now < glide.ends
            turned = Glide(glide.pose(now), target, now - _HEAD_START, seconds.lift)
            glide = glide._replace(target=target) if travelling else turned
        self._arrivals.pop(card, None)
        self._seated[card] = glide
        return glide

    def keep_only(self, hand: list[int]) -> None:
        """After an undo or a jump, of which no event tells."""
        self._seated = {card: glide for card, glide in self._seated.items() if card in hand}
        self._arrivals = {card: glide for card, glide in self._arrivals.items() if card in hand}

    def land(self) -> None:
        now = self._session.now
        self.flights = [flight for flight in self.flights if now < flight.glide.ends]

    def _on_drawn(self, event: events.CardsDrawn) -> None:
        seconds, pile = self._faces.art.look.seconds, self._pile(DRAW)
        for card in event.cards:
            self._dealt_at = max(self._dealt_at + seconds.between_cards, self._session.now)
            self._dealt_at = min(self._dealt_at, self._session.now + 1)
            self._arrivals[card] = Glide(pile, pile, self._dealt_at, seconds.deal, 46, flips=True)

    def _on_discarded(self, event: events.CardsDiscarded) -> None:
        now, seconds, pile = self._session.now, self._faces.art.look.seconds, self._pile(DISCARD)
        for number, card in enumerate(event.cards):
            if origin := self._unseat(card):
                starts = now + number * seconds.between_cards / 2
                self._fly(Flight(self._face(card), Glide(origin, pile, starts, seconds.discard, 30)))
                self._dealt_at = starts + seconds.discard / 2

    def _on_shuffled(self, _: events.DeckShuffled) -> None:
        seconds, start = self._faces.art.look.seconds, max(self._dealt_at, self._session.now)
        origin, target = self._pile(DISCARD), self._pile(DRAW)._replace(angle=-math.pi)
        for number in range(_SHUFFLED_BACKS):
            glide = Glide(
                origin, target, start + number * seconds.between_cards / 2, seconds.play, 40 + 7 * number
            )
            self._fly(Flight(None, glide, waits=False))
        self._dealt_at = start + seconds.play / 2

    def _on_played(self, event: events.CardPlayed) -> None:
        """One that is used up stays to burn."""
        session, seconds = self._session, self._faces.art.look.seconds
        there = Pose(*session.canvas_point(event.at), 0.22, 0.25, 0.35)
        if event.card not in session.state.deck.exhausted and (origin := self._unseat(event.card)):
            self._fly(Flight(self._face(event.card), Glide(origin, there, session.now, seconds.play)))
            onward = Glide(there, self._pile(DISCARD), session.now + seconds.play, seconds.discard, 60)
            self._fly(Flight(self._face(event.card), onward, waits=False))
        self._left_for[event.card] = there

    def _on_exhausted(self, event: events.CardExhausted) -> None:
        origin = self._unseat(event.card)
        origin = self._take_chosen() or origin or self._pose_at(self._session.layout.free.centre, 1.0)
        target = Pose(origin.x, origin.y - 44, origin.scale * 1.08)
        glide = Glide(origin, target, self._session.now, self._faces.art.look.seconds.burn)
        self._fly(Flight(self._face(event.card), glide, burns=True))

    def _on_gained(self, event: events.CardGained) -> None:
        session, seconds = self._session, self._faces.art.look.seconds
        chosen, centre = self.chosen_at, self._pose_at(session.layout.free.centre, LARGE / SMALL)
        self._gained_at = max(self._gained_at + 2 * seconds.between_cards, session.now)
        starts = self._gained_at + (0 if chosen else seconds.show)
        glide = Glide(chosen or centre, self._pile(DRAW), starts, seconds.deal, 30)
        if event.card in session.state.deck.hand:
            self._arrivals[event.card] = glide
        else:
            self._fly(Flight(self._face(event.card), glide))

    def _on_upgraded(self, event: events.CardUpgraded) -> None:
        """It is shown like a new one."""
        self._on_gained(events.CardGained(event.card, event.kind))

    def _take_chosen(self) -> Pose | None:
        chosen, self.chosen_at = self.chosen_at, None
        return chosen

    def _unseat(self, card: int) -> Pose | None:
        self._arrivals.pop(card, None)
        glide = self._seated.pop(card, None)
        return glide and glide.pose(self._session.now)

    def _fly(self, flight: Flight) -> None:
        if not self._session.kit.calm and (flight.face or not flight.waits):
            self.flights = [*self.flights[1 - _MOST_FLIGHTS :], flight]

    def _face(self, card: int) -> Face | None:
        """None if an undo has already taken it out of the deck."""
        cards = self._session.state.deck.cards
        return self._faces.of_card(cards[card]) if card < len(cards) else None

    def _pile(self, pile: str) -> Pose:
        return pile_pose(self._session.layout, pile)

    @staticmethod
    def _pose_at(point: Point, scale: float) -> Pose:
        return Pose(round(point[0]), round(point[1]), scale)
