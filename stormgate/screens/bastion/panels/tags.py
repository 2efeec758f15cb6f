"""What goes with the player's hand: the tag by the ghost, and whatever is carried over the panels."""

from collections import Counter
from typing import NamedTuple

from stormgate.content.spec import Point
from stormgate.match.commands import Price
from stormgate.modes.bastion import wares
from stormgate.modes.bastion.grid import Cell
from stormgate.modes.bastion.state import GOLD
from stormgate.screens.bastion.panels import outlook
from stormgate.screens.bastion.panels.base import BastionPanel, SettledPanel
from stormgate.screens.bastion.panels.trim import paint_medallion
from stormgate.screens.bastion.session import Session
from stormgate.screens.bastion.symbols import offer_symbol, paint_piece
from stormgate.ui import widgets
from stormgate.ui.painter import Painter
from stormgate.ui.rect import Rect
from stormgate.ui.symbols import Symbol

_ROW, _ICON, _PADDING, _MOST_SYNERGIES = 18, 19, 7, 4
_EMBLEM, _CARRIED_CELL, _OVER_A_ZONE = 26, 24, 13
# In cells: the sky just over the board, in which no flurry hangs.
_UNDER_THE_FLURRIES = 0.6


def _asked(session: Session) -> Price | None:
    """What the upgrade or the mutation that is held would cost for the piece that is pointed at."""
    stall, preview = session.mutation, session.preview
    offer = stall.offer(session.state) if stall and stall.where == "market" else None
    if not (offer and preview and preview.verdict.allowed):
        return None
    return Price(GOLD, wares.price(session.run, offer, preview.id))


class _Line(NamedTuple):
    look: Symbol
    words: str
    # For where there is little room.
    short: str


class _Tag(NamedTuple):
    cells: tuple[Cell, ...]
    lines: tuple[_Line, ...]


class GhostTag(SettledPanel[_Tag]):
    """In a wave, or with no free place by the ghost, it keeps to the Gate's band and hides nothing."""

    docked = False

    def basis(self) -> object:
        return self.session.preview, self.session.by_mouse

    def build(self) -> _Tag | None:
        preview, colors = self.session.preview, self.session.kit.theme.colors
        if not (preview and preview.verdict.allowed and preview.cells):
            return None
        was = outlook.before(self.session, preview)
        # An upgrade or a trait forms nothing.
        forms = self.session.hand or (was.piece.shape, was.piece.type) != (
            preview.piece.shape,
            preview.piece.type,
        )
        lines = [
            _Line(
                self.symbol("synergy", name),
                self.say("times", name=self.name("synergy", name), count=count),
                str(count),
            )
            for name, count in Counter(seam.synergy for seam in preview.seams if forms).most_common(
                _MOST_SYNERGIES
            )
        ]
        if set(preview.network.full_rows) - set(was.full_rows):
            lines.append(_Line(self.symbol("run", "row"), self.name("power", "row_beam"), "+"))
        if gain := round(preview.after) - round(was.board):
            figure = self.say(
                "a_second", value=("+" if gain > 0 else "-") + self.session.kit.whole(abs(gain))
            )
            lines.append(
                _Line(Symbol("damage", colors.success if gain > 0 else colors.warning), figure, figure)
            )
        # The mouse carries the price with it.
        if not self.session.by_mouse and (price := _asked(self.session)):
            look = (
                Symbol("lock", colors.danger)
                if price.amount > self.state.gold
                else self.symbol("run", "gold")
            )
            figure = self.session.kit.whole(price.amount)
            lines.append(_Line(look, self.say("price", gold=figure), figure))
        return _Tag(preview.cells, tuple(lines)) if lines else None

    def paint(self, painter: Painter, model: _Tag) -> None:
        gate, style = self.session.layout.gate, painter.styles.caption
        lines = [(line.look, line.words) for line in model.lines]

        def widths() -> list[float]:
            return [_ICON + painter.kit.width(words, style) for _, words in lines]

        def in_a_row() -> float:
            return round(sum(widths()) + _PADDING * (len(lines) + 1))

        size = round(max(widths())) + 2 * _PADDING, _ROW * len(lines) + 8
        if rect := None if self.session.fighting else self._beside(model.cells, *size):
            rows = rect.inset(_PADDING, 4).rows([1] * len(lines))
        else:
            for place, line in reversed(list(enumerate(model.lines))):
                if in_a_row() > gate.width:
                    lines[place] = line.look, line.short
            while len(lines) > 1 and in_a_row() > gate.width:
                del lines[0]
            rect = Rect.around(gate.centre, in_a_row(), _ROW + 6)
            rows = rect.inset(_PADDING, 3).columns(widths(), _PADDING)
        painter.box(rect, painter.colors.backdrop, lines[0][0].color, alpha=0.92, glow=6)
        for (look, words), row in zip(lines, rows, strict=True):
            painter.icon(look.icon, (row.x + 7, row.centre[1]), 14, look.color)
            painter.text(words, (row.x + _ICON, row.centre[1]), style, look.color)

    def _beside(self, cells: tuple[Cell, ...], width: float, height: float) -> Rect | None:
        """Clear of pieces and flurries. Best is over the ghost and towards the middle."""
        layout = self.session.layout
        columns, rows = zip(*cells, strict=True)
        ghost = layout.cell_rect((min(columns), min(rows))).joined(
            layout.cell_rect((max(columns), max(rows)))
        )
        taken = [ghost, layout.sky.split_bottom(_UNDER_THE_FLURRIES * layout.cell)[0]]
        taken += map(layout.cell_rect, self.session.network.owners)
        sides = [ghost.right + 4, ghost.x - 4 - width][
            :: 1 if ghost.centre[0] <= layout.arena.centre[0] else -1
        ]
        tops = ghost.y - 4 - height, ghost.centre[1] - height / 2, ghost.bottom + 4
        spots = (
            Rect(round(x), round(y), width, height).kept_inside(layout.arena)
            for x in (*sides, ghost.centre[0] - width / 2)
            for y in tops
        )
        return next((spot for spot in spots if not any(map(spot.overlaps, taken))), None)


class _Carried(NamedTuple):
    at: Point
    look: Symbol
    # A mutation has none.
    cells: tuple[Cell, ...] = ()
    pivot: Cell = (0, 0)
    over_a_zone: bool = False
    price: Price | None = None
    too_dear: bool = False


class Carried(BastionPanel[_Carried]):
    """Over the field, a piece is the field's to draw."""

    def model(self) -> _Carried | None:
        session, hand = self.session, self.session.hand
        if not (session.holding and session.mouse and session.by_mouse):
            return None
        if hand:
            zone = session.pointed_control in ("tray", "sell") or session.pointed is not None
            look = self.symbol("type", hand.piece.type)
            return None if session.cursor else _Carried(session.mouse, look, hand.cells, hand.pivot, zone)
        offer = session.mutation.offer(self.state) if session.mutation else None
        if offer is None:
            return None
        look, price = offer_symbol(session.services.library, offer), _asked(session)
        return _Carried(
            session.mouse, look, price=price, too_dear=bool(price and price.amount > self.state.gold)
        )

    def paint(self, painter: Painter, model: _Carried) -> None:
        x, y = model.at
        if not model.cells:
            x, y, colors = x + _EMBLEM, y + _EMBLEM * 0.7, painter.colors
            if model.price:
                width = _EMBLEM / 2 + widgets.price_width(painter, model.price) + 10
                border = colors.danger if model.too_dear else colors.energy
                painter.box(Rect(x, y - 12, width, 24), colors.backdrop, border)
                widgets.price_tag(painter, model.price, (x + _EMBLEM / 2 + 4, y), model.too_dear)
            paint_medallion(painter, (x, y), _EMBLEM, model.look)
            return
        side = _OVER_A_ZONE if model.over_a_zone else min(int(self.session.layout.cell), _CARRIED_CELL)
        across, up = (max(axis) + 1 for axis in zip(*model.cells, strict=True))
        left, top = x - (model.pivot[0] + 0.5) * side, y - (up - model.pivot[1] - 0.5) * side
        if model.over_a_zone:
            # Aside, so that the price shows.
            left, top = x + 2 * side, y - up * side
        paint_piece(painter, Rect(left, top, across * side, up * side), model.cells, model.look, side)
