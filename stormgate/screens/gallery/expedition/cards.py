"""Every card, its back, and the scenes that events and rewards are painted with."""

import math
from collections.abc import Sequence
from functools import partial

from stormgate.content.library import Library
from stormgate.content.text import Text
from stormgate.modes.expedition.specs import ExpeditionSpec
from stormgate.screens.expedition.cards.faces import Faces
from stormgate.screens.expedition.cards.lettering import LARGE, TALLNESS, Face
from stormgate.screens.expedition.cards.look import CARDS_LOOK, CardsLook
from stormgate.screens.gallery.exhibit import Exhibit, LookFile, Page
from stormgate.screens.gallery.expedition.cast import Cast
from stormgate.screens.gallery.scripts import Script, called, sheltered
from stormgate.screens.screen import Services
from stormgate.ui.drawings import Pose
from stormgate.ui.painter import Painter
from stormgate.ui.rect import Rect
from stormgate.ui.symbols import Symbol

_SECONDS, _GAP = 3, 1.06
_STOCK = "cards/frame.frag", "cards/figure.frag", "cards/back.frag", "cards/cell.vert"


class Dealer(Cast):
    """Each name is a card's or an event's. None is the back."""

    def __init__(self, names: Sequence[str | None], services: Services) -> None:
        super().__init__(services)
        self._names, self._faces = names, Faces(services, self.spec)

    def model(self) -> int:
        return self._faces.revision

    def paint(self, painter: Painter, room: Rect) -> None:
        count, room = len(self._names), room.inset(8)

        def scale_at(across: int) -> float:
            return min(room.width / across, room.height / math.ceil(count / across) / TALLNESS) / LARGE / _GAP

        across = max(range(1, count + 1), key=scale_at)
        scale, rows = min(scale_at(across), 1.0), math.ceil(count / across)
        for number, name in enumerate(self._names):
            row, column = divmod(number, across)
            x = room.centre[0] + (column - (across - 1) / 2) * LARGE * scale * _GAP
            y = room.centre[1] + (row - (rows - 1) / 2) * LARGE * TALLNESS * scale * _GAP
            if name is None:
                self._faces.paint_back(painter, Pose(x, y, scale), LARGE)
            else:
                self._faces.paint(painter, self._face(name), Pose(x, y, scale), LARGE)

    def _face(self, name: str) -> Face:
        if name in self.spec.deck.cards:
            return self._faces.of(name)
        look = self._faces.art.look
        own = look.events.get(name, look.plain_event)
        emblem, title = Symbol(own.icon, own.color), called(self.text, f"expedition.event.{name}")
        return Face(own.scene, title, "", "", (own.scene,), "", own.color, (emblem,), (), (), emblem=emblem)


def _table(cast: Cast) -> Script:
    cast.frame(cast.point(cast.at(-4, 0)), 200)
    cast.pose(0.5)
    yield 0


def _open(names: Sequence[str | None], services: Services) -> Dealer:
    with sheltered(services.stage):
        return Dealer(names, services).perform(_table)


def card_pages(library: Library, text: Text) -> list[Page]:
    spec, entries = (
        ExpeditionSpec.load(library),
        LookFile(CARDS_LOOK, library.spec(CARDS_LOOK, CardsLook)).entries,
    )
    groups: dict[str, list[str | None]] = {"land": [None]}
    for kind, card in spec.deck.cards.items():
        group = {"tower": "towers", "building": "buildings"}.get(card.category, "land")
        if len(card.elements) > 1:
            group = "fusions" if len(set(card.elements)) > 1 else "masteries"
        groups.setdefault(group, []).append(kind)
    groups["events"] = list(spec.encounters.events)
    exhibits = (
        Exhibit(
            f"cards/{name}-cards",
            text(f"exhibit.cards_{name}"),
            text(f"exhibit.cards_{'events_' * (name == 'events')}about"),
            _SECONDS,
            partial(_open, names),
            entries("scenes", "events" if name == "events" else "settings", "patterns", "frames", "back"),
            _STOCK,
        )
        for name, names in groups.items()
        if names
    )
    return [Page("cards", text("page.cards"), tuple(exhibits))]
