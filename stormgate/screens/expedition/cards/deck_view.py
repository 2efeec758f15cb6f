"""The cards of the deck, pile by pile. They are sorted, since the order of the draw pile is a secret."""

from collections import Counter
from functools import partial
from typing import NamedTuple

from stormgate.modes.expedition import deck
from stormgate.screens.expedition.cards.faces import Faces
from stormgate.screens.expedition.cards.piles import DISCARD, DRAW, EXHAUSTED
from stormgate.screens.expedition.cards.spread import Laid, Spread
from stormgate.screens.expedition.session import Dialog, Session
from stormgate.ui import sheet, widgets
from stormgate.ui.fitting import spread
from stormgate.ui.painter import Painter
from stormgate.ui.panel import Panel
from stormgate.ui.scrolling import scrolled
from stormgate.ui.sheet import Frame, Heading

ALL = "all"
_WIDTH, _HEIGHT, _TABS = 1112, 480, 560


class Browsed(NamedTuple):
    pile: str
    sizes: tuple[tuple[str, int], ...]
    cards: tuple[Laid, ...]
    focus: str | None
    revision: int


class DeckView(Panel[Browsed]):
    def __init__(self, session: Session, faces: Faces) -> None:
        self._session, self._faces = session, faces
        self._pile = ALL

    def open(self, pile: str) -> None:
        self._pile = pile
        self._session.open_dialog(Dialog.DECK)

    def model(self) -> Browsed | None:
        session, own = self._session, self._session.state.deck
        if session.dialog is not Dialog.DECK:
            self._pile = ALL
            return None
        piles = {ALL: deck.live_cards(own), DRAW: own.draw, DISCARD: own.discard, EXHAUSTED: own.exhausted}
        revision, order = self._faces.revision, list(session.run.spec.deck.cards)
        alike = Counter(
            (own.cards[card].kind, own.cards[card].plays_left or None) for card in piles[self._pile]
        )
        cards = tuple(
            Laid(
                f"deck card {kind} {plays}",
                self._faces.of(kind)._replace(plays=plays),
                tag=session.text("expedition.pile.copies", count=alike[kind, plays]),
            )
            for kind, plays in sorted(alike, key=lambda each: (order.index(each[0]), each[1] or 0))
        )
        sizes = tuple((name, len(pile)) for name, pile in piles.items())
        return Browsed(self._pile, sizes, cards, session.services.interface.focus.name, revision)

    def paint(self, painter: Painter, model: Browsed) -> None:
        session, text, colors = self._session, self._session.text, painter.colors
        about = text(f"expedition.pile.about.{model.pile}")
        frame = Frame(
            painter, Heading.of(text("expedition.pile.title"), self._faces.symbol("card"), about), _WIDTH
        )
        room = frame.room._replace(height=min(frame.room.height, _HEIGHT))
        cards = Spread(session, self._faces, model.cards, room)
        view, foot = frame.paint("deck", (room.width, room.height), session.close_dialog)
        with scrolled(painter, f"deck {model.pile}", view, (view.width, cards.height)) as rect:
            rect = rect.inset(0, max(view.height - cards.height, 0) // 2)
            cards.paint(painter, rect, [_read] * len(model.cards), model.focus)
        if not model.cards:
            painter.text(
                text("expedition.pile.empty"), view.centre, painter.styles.lead, colors.muted, "centre"
            )
        close = sheet.Button("close deck", text("expedition.pile.close"), session.close_dialog, colors.charge)
        tabs = foot.split_right(sheet.button_width(painter, foot, close.label) + sheet.GAP)[0]
        labels = [f"{text(f'expedition.pile.short.{name}')} ({size})" for name, size in model.sizes]
        widths = [painter.kit.width(label, painter.styles.caption) + 12 for label in labels]
        places = spread(tabs._replace(width=min(tabs.width, _TABS)), widths, 6)
        for (name, _), label, place in zip(model.sizes, labels, places, strict=True):
            show = partial(self._show, name)
            widgets.chip(
                painter,
                f"deck tab {name}",
                place,
                label,
                show,
                chosen=name == model.pile,
                color=colors.charge,
            )
        sheet.paint_buttons(painter, foot, [close])
        cards.paint_reading(painter)

    def _show(self, pile: str) -> None:
        self._pile = pile
        self._session.services.sound.play("tab")


def _read() -> None:
    """A card here does nothing, but only a control with an action can be pointed at or take the focus."""
