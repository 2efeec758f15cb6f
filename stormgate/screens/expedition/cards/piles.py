"""The draw, discard and exhaust piles in the corner. Each opens the deck view."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from stormgate.screens.expedition.cards.faces import Faces
from stormgate.screens.expedition.cards.lettering import SMALL, TALLNESS, card_rect
from stormgate.screens.expedition.layout import Layout
from stormgate.screens.expedition.session import Session
from stormgate.ui.drawings import Pose
from stormgate.ui.painter import Painter, Tip
from stormgate.ui.panel import Panel
from stormgate.ui.rect import Rect

DRAW, DISCARD, EXHAUSTED = PILES = "draw", "discard", "exhausted"
_DEEPEST, _BADGE = 3, 20
_ICONS = {DRAW: "cards", DISCARD: "undo", EXHAUSTED: "fire"}


class Pile(NamedTuple):
    name: str
    size: int
    # The kind of its top card, if that lies face up.
    top: str | None


def pile_rect(layout: Layout, pile: str) -> Rect:
    return layout.piles.columns([1] * len(PILES), 2)[PILES.index(pile)]


def pile_pose(layout: Layout, pile: str) -> Pose:
    rect = pile_rect(layout, pile)
    width = (rect.height - 6) / TALLNESS
    return Pose(round(rect.centre[0] - 4), round(rect.centre[1] - 1), width / SMALL)


class Piles(Panel[tuple[tuple[Pile, ...], int]]):
    """Not docked: it would then skip frames, and show a cell of the atlas that has been painted over."""

    def __init__(self, session: Session, faces: Faces, open_pile: Callable[[str], None]) -> None:
        self._session, self._faces, self._open = session, faces, open_pile

    def model(self) -> tuple[tuple[Pile, ...], int]:
        deck = self._session.state.deck
        face_up = (
            Pile(name, len(pile), deck.cards[pile[-1]].kind if pile else None)
            for name, pile in ((DISCARD, deck.discard), (EXHAUSTED, deck.exhausted))
        )
        return (Pile(DRAW, len(deck.draw), None), *face_up), self._faces.revision

    def paint(self, painter: Painter, model: tuple[tuple[Pile, ...], int]) -> None:
        for pile in model[0]:
            self._paint_pile(painter, pile)

    def _paint_pile(self, painter: Painter, pile: Pile) -> None:
        session, colors, text = self._session, painter.colors, self._session.text
        rect, pose = pile_rect(session.layout, pile.name), pile_pose(session.layout, pile.name)
        title = text("expedition.pile.count", pile=text(f"expedition.pile.{pile.name}"), count=pile.size)
        tip = Tip(session.keyed(title, "deck"), text(f"expedition.pile.about.{pile.name}"))
        hover = painter.control(f"pile {pile.name}", rect, partial(self._open, pile.name), tip, label=title)
        place = card_rect((pose.x, pose.y), SMALL * pose.scale)
        rim = colors.outline.towards(colors.charge, hover)
        painter.box(place.inset(-1), colors.backdrop, rim, alpha=0.8, corner=4, glow=8 * hover)
        if not pile.size:
            painter.icon(
                _ICONS[pile.name],
                (pose.x, pose.y - 4),
                place.width * 0.45,
                colors.outline.towards(colors.muted, 0.5),
            )
        for depth in reversed(range(min(pile.size, _DEEPEST))):
            lying = pose._replace(
                y=pose.y - 3 * hover * (not depth), angle=depth * (0.07 if pile.top else -0.06)
            )
            if pile.top and not depth:
                faded = lying._replace(opacity=0.45 if pile.name == EXHAUSTED else 1.0)
                self._faces.paint_blank(painter, pile.top, faded, SMALL)
            elif pile.name != EXHAUSTED:
                self._faces.paint_back(painter, lying, SMALL)
        if pile.size and pile.top:
            tint = colors.warning if pile.name == EXHAUSTED else colors.secondary
            painter.icon(
                _ICONS[pile.name], (pose.x - 3, pose.y + place.height * 0.27), place.width * 0.36, tint
            )
        self._paint_count(painter, pile, (rect.right - _BADGE / 2 - 2, rect.bottom - _BADGE / 2 - 1))

    def _paint_count(self, painter: Painter, pile: Pile, at: tuple[float, float]) -> None:
        """It is a drawing, to lie over the cards."""
        colors, sketch = painter.colors, painter.sketch()
        rim = colors.charge if pile.name == DRAW and pile.size else colors.muted
        sketch.box(Rect.around((0, 0), _BADGE + 2, _BADGE), colors.backdrop, rim, corner=_BADGE / 2)
        sketch.text(str(pile.size), (0, 0), painter.styles.caption, colors.text, "centre", _BADGE - 2)
        painter.place(sketch.drawing(), Pose(*at), painter.canvas)
