"""The panel of whatever the rules ask: the draft, shops, rewards, research, events, places and the boss."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from stormgate.modes.expedition.commands import Undo
from stormgate.modes.expedition.state import LIVES, RESOURCES, Choice, Topic
from stormgate.screens.expedition import describe, orders
from stormgate.screens.expedition.cards import tale
from stormgate.screens.expedition.cards.faces import Faces
from stormgate.screens.expedition.cards.spread import Laid, Spread
from stormgate.screens.expedition.cards.table import Table
from stormgate.screens.expedition.cards.tale import TaleBody
from stormgate.screens.expedition.cards.wording import TALES, Tale, Wording
from stormgate.screens.expedition.session import Dialog, Session
from stormgate.screens.expedition.symbols import card_symbol
from stormgate.ui import sheet, widgets
from stormgate.ui.painter import Painter, Tip
from stormgate.ui.panel import Panel
from stormgate.ui.rect import Rect
from stormgate.ui.scrolling import scrolled
from stormgate.ui.sheet import Frame, Heading
from stormgate.ui.symbols import Symbol
from stormgate.ui.widgets import NEVER

_WIDEST, _NARROWEST = 1180, 640
_ICON, _GAP = 18, 6


class Holding(NamedTuple):
    symbol: Symbol
    name: str
    figure: str = ""


class Asked(NamedTuple):
    header: Heading
    cards: tuple[Laid, ...]
    tale: Tale | None
    # In the foot: what the player has.
    holdings: tuple[Holding, ...]
    may_undo: bool
    # The words that decline it, if it can be declined.
    way_out: str


class ChoicePanel(Panel[tuple[Asked, str | None, int]]):
    def __init__(self, session: Session, faces: Faces, table: Table) -> None:
        self._session, self._faces, self._table = session, faces, table
        self._built: tuple[object, Asked] | None = None
        self._choice: Choice | None = None
        self._dealt_at = NEVER

    def model(self) -> tuple[Asked, str | None, int] | None:
        session, choice = self._session, self._session.choice
        if choice is None or session.picking or session.peeking or session.dialog or session.match.outcome:
            return None
        if choice is not self._choice:
            restocked = choice.topic is Topic.SHOP and self._choice and self._choice.topic is Topic.SHOP
            self._choice, self._dealt_at = choice, NEVER if restocked else session.now
        revision = self._faces.revision
        basis = choice, len(session.match.log), session.reacted_at, revision
        if self._built is None or self._built[0] != basis:
            self._built = basis, self._ask(choice)
        return self._built[1], session.services.interface.focus.name, revision + session.prompts.revision

    def _ask(self, choice: Choice) -> Asked:
        session = self._session
        wording, told = Wording(session, self._faces, choice), choice.topic in TALES
        way_out = "skip" if choice.topic is Topic.CARD else "leave"
        return Asked(
            wording.header(),
            () if told else wording.cards(),
            wording.tale() if told else None,
            self._drafted() if choice.topic is Topic.DRAFT else self._purse(),
            session.match.check(Undo()).allowed and not orders.can_walk_away(session),
            session.text(f"expedition.choice.{way_out}") if choice.may_decline else "",
        )

    def _drafted(self) -> tuple[Holding, ...]:
        session = self._session
        return tuple(
            Holding(
                card_symbol(session.services.library, session.run.spec, card.kind),
                describe.name(session.text, "card", card.kind),
            )
            for card in session.state.deck.cards
        )

    def _purse(self) -> tuple[Holding, ...]:
        session, state = self._session, self._session.state
        return tuple(
            Holding(
                self._faces.symbol(what), describe.amount(session.text, what, count), session.kit.whole(count)
            )
            for what, count in ((LIVES, state.lives), *((name, state.resources[name]) for name in RESOURCES))
        )

    def paint(self, painter: Painter, model: tuple[Asked, str | None, int]) -> None:
        session, (asked, focus, _) = self._session, model
        outside = session.decline if orders.can_walk_away(session) else None
        if asked.tale:
            frame = Frame(painter, asked.header._replace(about=""), tale.WIDTH)
            body = TaleBody(painter, self._faces, asked.tale, asked.header.about, frame.room)
            view, foot = frame.paint("choice", (frame.room.width, body.height), outside)
            with scrolled(painter, "choice body", view, (view.width, body.height)) as rect:
                body.paint(rect, [partial(session.choose, number) for number in range(len(asked.tale.rows))])
            self._paint_foot(painter, foot, asked)
            return
        frame = Frame(painter, asked.header, _WIDEST)
        spread = Spread(session, self._faces, asked.cards, frame.room)
        view, foot = frame.paint("choice", (max(spread.width, _NARROWEST), spread.height), outside)
        with scrolled(painter, "choice body", view, (view.width, spread.height)) as rect:
            picks = [partial(self._pick, spread, number) for number in range(len(asked.cards))]
            spread.paint(painter, rect, picks, focus, self._dealt_at)
        self._paint_foot(painter, foot, asked)
        spread.paint_reading(painter)

    def _pick(self, spread: Spread, number: int) -> None:
        """A card flies from where it lay."""
        self._table.chosen_at = spread.pose(number)
        self._session.choose(number)
        self._table.chosen_at = None

    def _paint_foot(self, painter: Painter, foot: Rect, asked: Asked) -> None:
        """Where room is short, the lesser buttons are bare icons."""
        session, rest = self._session, foot
        if asked.way_out:
            rest = foot.split_right(sheet.button_width(painter, foot, asked.way_out) + sheet.GAP)[0]
        lesser = [("undo", "undo", session.undo)] * asked.may_undo
        lesser += [("deck", "cards", partial(session.open_dialog, Dialog.DECK))] * bool(
            session.state.deck.cards
        )
        lesser += [("peek", "eye", session.toggle_peek)]
        labels = [session.text(f"expedition.choice.{key}") for key, _, _ in lesser]
        widths = [round(painter.kit.width(label, painter.styles.strong)) + 40 for label in labels]
        worded = sum(widths) + _GAP * len(widths) + sum(_widths(painter, asked.holdings)) <= rest.width
        widths = widths if worded else [round(foot.height) + 4] * len(lesser)
        holdings, rest = rest.split_right(sum(widths) + _GAP * len(widths))
        _paint_holdings(painter, holdings, asked.holdings)
        for (key, icon, action), label, width in zip(lesser, labels, widths, strict=True):
            place, rest = rest.split_left(_GAP)[1].split_left(width)
            tip = Tip(session.keyed(label, key), session.text(f"expedition.choice.{key}.tip"))
            widgets.button(
                painter, f"choice {key}", place, label * worded, action, icon=icon, tip=tip, spoken=label
            )
        if asked.way_out:
            sheet.paint_buttons(
                painter, foot, [sheet.Button("choice decline", asked.way_out, session.decline)]
            )


def _widths(painter: Painter, holdings: Sequence[Holding]) -> list[float]:
    style = painter.styles.small_number
    return [
        _ICON + 5 + (painter.kit.width(each.figure, style) + 7 if each.figure else 0) for each in holdings
    ]


def _paint_holdings(painter: Painter, rect: Rect, holdings: Sequence[Holding]) -> None:
    style, widths = painter.styles.small_number, _widths(painter, holdings)
    if sum(widths) > rect.width:
        widths = [width * rect.width / sum(widths) for width in widths]
    x, y = rect.x, rect.centre[1]
    for number, ((symbol, name, figure), width) in enumerate(zip(holdings, widths, strict=True)):
        painter.control(f"choice holding {number}", Rect(x, y - 12, width, 24), label=name)
        painter.icon(symbol.icon, (x + _ICON / 2, y), _ICON, symbol.color)
        if figure:
            painter.text(figure, (x + _ICON + 3, y), style, symbol.color, room=width - _ICON - 4)
            # Speech cannot see the icon.
            painter.captions[-1] = painter.captions[-1]._replace(text=name)
        x += width
