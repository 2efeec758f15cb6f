"""An Expedition on open land with a full purse, and the ways that a script sets its scene."""

from collections.abc import Iterable

from stormgate.content.spec import Point
from stormgate.match.bus import EventBus
from stormgate.match.commands import Verdict
from stormgate.match.match import Setup
from stormgate.modes.expedition import placing
from stormgate.modes.expedition.commands import PlayCard
from stormgate.modes.expedition.hexes import Hex
from stormgate.modes.expedition.match import ExpeditionMatch
from stormgate.modes.expedition.mode import EXPEDITION
from stormgate.modes.expedition.state import RESOURCES, Card, Deck, Land, Phase, Secrets, Site
from stormgate.screens.expedition.field.view import FieldView
from stormgate.screens.expedition.session import Session
from stormgate.screens.gallery.exhibit import Framing
from stormgate.screens.gallery.scripts import Troupe, keeping_view
from stormgate.screens.screen import Services

_SEED, _RICHES, _ROAD = 1, 100_000, 4


class Cast(Troupe):
    """Round 1 on bare land, with no fog. The Gate is at the centre, and the road runs east from it."""

    field: FieldView  # from the script's first wait on

    def __init__(self, services: Services) -> None:
        self.match = match = ExpeditionMatch(services.library, Setup(EXPEDITION.name, _SEED), EventBus())
        self.run = run = match.run
        self.spec, self.state = run.spec, run.state
        state = run.state
        state.phase, state.round, state.choices, state.deck = Phase.PLAYER, 1, [], Deck()
        state.secrets, state.quests, state.resources = Secrets(), {}, dict.fromkeys(RESOURCES, _RICHES)
        road = {self.at(step + 1, 0): self.at(step, 0) for step in range(min(_ROAD, run.grid.radius))}
        state.land = Land(run.grid.centre, [False] * len(run.grid), road=road)
        match.settle_land()
        with keeping_view(services.stage):
            self.session = Session(services, match)
        super().__init__(services.text, match, self.session.clock, Framing((0.0, 0.0), 400, 290))

    def close(self) -> None:
        super().close()
        self.field.close()

    def at(self, q: int, r: int) -> Hex:
        """East and north-east of the centre. On a map too small for that, it is the centre."""
        grid = self.run.grid
        found = grid.moved(grid.centre, (q, r))
        return grid.centre if found is None else found

    def point(self, place: Hex) -> Point:
        return self.run.grid.points[place]

    def frame_hexes(self, places: Iterable[Hex], margin: float = 50.0, headroom: float = 0.0) -> None:
        xs, ys = zip(*map(self.point, places), strict=True)
        centre = (min(xs) + max(xs)) / 2, (min(ys) + max(ys) + headroom) / 2
        self.frame(centre, max(xs) - min(xs) + 2 * margin, max(ys) - min(ys) + 2 * margin + headroom)

    def put(self, kind: str, *places: Hex, level: int = 1, element: str | None = None) -> None:
        """Terrain, a tower, a building or a site, whatever the rules say."""
        land = self.state.land
        for place in places:
            if kind in self.spec.encounters.sites:
                land.sites[place] = Site(kind, element, self.state.round)
            elif kind in self.spec.deck.cards:
                placing.alter(self.run, land, kind, place)
                if self.spec.deck.cards[kind].category == "tower":
                    land.towers[place].level = level
        self.match.settle_land()

    def give(self, kind: str) -> int:
        """A new card in the hand. Returns its id."""
        deck = self.state.deck
        deck.hand.append(len(deck.cards))
        deck.cards.append(Card(kind))
        return deck.hand[-1]

    def aim(self, kind: str, place: Hex) -> None:
        self.session.held_card, self.session.cursor = self.give(kind), place

    def play(self, kind: str, place: Hex) -> Verdict:
        """By the rules. It ends any aiming."""
        self.session.held_card = self.session.cursor = None
        return self.do(PlayCard(self.give(kind), place))

    def _lay_field(self) -> None:
        self.field = FieldView(self.session)

    def _draw(self, seconds: float) -> None:
        self.field.draw(seconds)
