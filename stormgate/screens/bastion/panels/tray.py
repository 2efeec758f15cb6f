"""The pieces that are not on the board, and the place where one is sold."""

from typing import NamedTuple

from msgspec.structs import replace

from stormgate.match.commands import Price
from stormgate.modes.bastion import building
from stormgate.modes.bastion.state import GOLD, Piece
from stormgate.screens.bastion import describe, orders
from stormgate.screens.bastion.hand import piece_control
from stormgate.screens.bastion.panels.base import SettledPanel
from stormgate.screens.bastion.panels.places import places
from stormgate.screens.bastion.panels.trim import paint_frame
from stormgate.ui import widgets
from stormgate.ui.painter import Action, Painter, Tip
from stormgate.ui.plates import PLATE_ALPHA
from stormgate.ui.rect import Rect
from stormgate.ui.widgets import Reaction

# Beside a wide tray, and a narrow one.
_SELL, _NARROW = (72, 46), 260
# Where the sockets would be narrower, only those that are filled show.
_LEAST_SOCKET, _WIDEST_SOCKET = 40, 56


class _Tray(NamedTuple):
    pieces: tuple[tuple[int, Piece], ...]
    in_hand: int | None
    # What the piece in hand would fetch.
    price: int | None
    open: bool
    reaction: Reaction


class Tray(SettledPanel[_Tray]):
    def build(self) -> _Tray:
        session, hand = self.session, self.session.hand
        pieces = tuple((id_, replace(self.state.pieces[id_])) for id_ in self.run.tray)
        price = building.resale(self.run, hand.id) if hand and not hand.stall and self.in_a_break else None
        return _Tray(pieces, hand.id if hand else None, price, self.in_a_break, session.reaction("sell"))

    def paint(self, painter: Painter, model: _Tray) -> None:
        at, colors, look, most = (
            places(self.session),
            painter.colors,
            self.symbol("run", "tray"),
            self.spec.board.tray,
        )
        rect, sell, inviting = at.tray, self.order(orders.sell), model.open and model.in_hand is not None
        if sell:
            rect, stall = rect.split_right(_SELL[rect.width < _NARROW])
            rect = rect.split_right(at.gap)[0]
        count = self.text("hud.of", value=len(model.pieces), most=most)
        tip = Tip(self.say("tray"), self.say("tray_tip", most=most))
        if at.low:
            border = look.color if inviting else colors.outline
            painter.box(rect, colors.backdrop, border, alpha=PLATE_ALPHA, glow=10 * inviting)
            body = rect.inset(3)
        else:
            aside, body = paint_frame(painter, rect, at, look, tip.title, 40, inviting)
            painter.text(
                count, (aside.right - 3, aside.centre[1]), painter.styles.small, colors.secondary, "right"
            )
        painter.control("tray", rect, self.order(orders.stow), tip, label=f"{tip.title} {count}")
        sockets = most if body.width / most >= _LEAST_SOCKET else max(len(model.pieces), 3)
        body = body._replace(width=min(body.width, sockets * (_WIDEST_SOCKET + 3)))
        for number, socket in enumerate(body.columns([1] * sockets, 3)):
            if number < len(model.pieces):
                self._paint_piece(painter, socket, *model.pieces[number], model)
            else:
                painter.box(socket, colors.card, alpha=0.55, corner=6)
                painter.icon(look.icon, socket.centre, 14, colors.outline.towards(look.color, 0.6 * inviting))
        if sell:
            self._paint_sell(painter, stall, sell, model)

    def _paint_piece(self, painter: Painter, rect: Rect, id_: int, piece: Piece, model: _Tray) -> None:
        words, color = describe.piece(self.text, self.spec, piece), self.symbol("type", piece.type).color
        tip = None if self.session.hand else Tip(self.title(piece), self.say("in_tray_tip", gist=words.gist))
        waits, action = model.open and model.in_hand is None, self.order(orders.use_piece, id_)
        border = painter.colors.outline.towards(color, 0.7 * waits)
        rect = widgets.card(
            painter, piece_control(id_), rect, border, action, tip, glow=-6 * waits, label=self.title(piece)
        )
        painter.opacity = 0.35 if id_ == model.in_hand or not model.open else 1
        self.paint_piece(painter, rect.inset(3), piece, 14)
        if piece.level > 1:
            pips = Rect(rect.x + 4, rect.bottom - 6, rect.width - 8, 3)
            widgets.pips(painter, pips, piece.level, self.spec.pieces.highest_level, color)
        painter.opacity = 1

    def _paint_sell(self, painter: Painter, rect: Rect, action: Action, model: _Tray) -> None:
        colors, look, label, price = painter.colors, self.symbol("run", "sell"), self.say("sell"), model.price
        about = self.say("sell_tip", percent=round(100 * self.spec.progress.resale))
        title = label if price is None else self.say("sell_for", gold=painter.kit.whole(price))
        live, tip = price is not None, Tip(self.session.keyed(title, "sell"), about)
        border = look.color if live else colors.outline
        rect = widgets.card(
            painter, "sell", rect, border, action, tip, model.reaction, 10 * live, label=title
        )
        (x, y), tall = rect.centre, rect.height > 60
        lift = 20 if tall else 9 * live
        painter.icon(look.icon, (x, y - lift), 24 if tall else 18, look.color if live else colors.muted)
        if tall and painter.kit.width(label, painter.styles.caption) <= rect.width - 4:
            ink = colors.text if live else colors.muted
            painter.text(label, (x, y + 6), painter.styles.caption, ink, "centre", rect.width - 6)
        if price is None:
            return
        tag = Price(GOLD, -price)
        if (width := widgets.price_width(painter, tag)) <= rect.width - 4:
            widgets.price_tag(painter, tag, (x - width / 2, y + (27 if tall else 11)))
        else:
            painter.text(
                f"+{painter.kit.whole(price)}",
                (x, y + (27 if tall else 11)),
                painter.styles.caption,
                look.color,
                "centre",
                rect.width - 4,
            )
