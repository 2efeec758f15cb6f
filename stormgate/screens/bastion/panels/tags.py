"""What goes with the player's hand: the tag by the ghost, and whatever is carried over the panels."""

from collections import Counter
from typing import NamedTuple

from stormgate.content.spec import Point
from stormgate.modes.bastion.grid import Cell
from stormgate.screens.bastion.panels import outlook
from stormgate.screens.bastion.panels.base import BastionPanel, SettledPanel
from stormgate.screens.bastion.panels.trim import paint_medallion
from stormgate.screens.bastion.symbols import offer_symbol, paint_piece
from stormgate.ui.painter import Painter
from stormgate.ui.rect import Rect
from stormgate.ui.symbols import Symbol

_ROW, _ICON, _PADDING, _MOST_SYNERGIES = 18, 19, 7, 4
_EMBLEM, _CARRIED_CELL, _OVER_A_ZONE = 26, 24, 13


class _Tag(NamedTuple):
    cells: tuple[Cell, ...]
    lines: tuple[tuple[Symbol, str], ...]


class GhostTag(SettledPanel[_Tag]):
    """In a wave it keeps to the Gate's band, so that it hides no warning."""

    docked = False

    def basis(self) -> object:
        return self.session.preview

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
            (self.symbol("synergy", name), self.say("times", name=self.name("synergy", name), count=count))
            for name, count in Counter(seam.synergy for seam in preview.seams if forms).most_common(
                _MOST_SYNERGIES
            )
        ]
        if set(preview.network.full_rows) - set(was.full_rows):
            lines.append((self.symbol("run", "row"), self.name("power", "row_beam")))
        if gain := round(preview.after) - round(was.board):
            figure = self.say(
                "a_second", value=("+" if gain > 0 else "-") + self.session.kit.whole(abs(gain))
            )
            lines.append((Symbol("damage", colors.success if gain > 0 else colors.warning), figure))
        return _Tag(preview.cells, tuple(lines)) if lines else None

    def paint(self, painter: Painter, model: _Tag) -> None:
        layout, style, lines = self.session.layout, painter.styles.caption, list(model.lines)
        widths = [_ICON + painter.kit.width(words, style) for _, words in lines]
        if self.session.fighting:
            while len(lines) > 1 and sum(widths) + _PADDING * (len(lines) + 1) > layout.gate.width:
                del lines[-2], widths[-2]
            rect = Rect.around(layout.gate.centre, round(sum(widths) + _PADDING * (len(lines) + 1)), _ROW + 6)
            rows = rect.inset(_PADDING, 3).columns(widths, _PADDING)
        else:
            rect = self._beside(model.cells, round(max(widths)) + 2 * _PADDING, _ROW * len(lines) + 8)
            rows = rect.inset(_PADDING, 4).rows([1] * len(lines))
        painter.box(rect, painter.colors.backdrop, lines[0][0].color, alpha=0.92, glow=6)
        for (look, words), row in zip(lines, rows, strict=True):
            painter.icon(look.icon, (row.x + 7, row.centre[1]), 14, look.color)
            painter.text(words, (row.x + _ICON, row.centre[1]), style, look.color)

    def _beside(self, cells: tuple[Cell, ...], width: float, height: float) -> Rect:
        """Over the ghost and towards the middle, clear of its line of fire and of its neighbours."""
        layout = self.session.layout
        columns, rows = zip(*cells, strict=True)
        ghost = layout.cell_rect((min(columns), min(rows))).joined(
            layout.cell_rect((max(columns), max(rows)))
        )
        x = ghost.right + 4 if ghost.centre[0] <= layout.arena.centre[0] else ghost.x - 4 - width
        return Rect(round(x), round(ghost.y - layout.cell / 2 - height), width, height).kept_inside(
            layout.arena
        )


class _Carried(NamedTuple):
    at: Point
    look: Symbol
    # A mutation has none.
    cells: tuple[Cell, ...] = ()
    pivot: Cell = (0, 0)
    over_a_zone: bool = False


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
        return _Carried(session.mouse, offer_symbol(session.services.library, offer)) if offer else None

    def paint(self, painter: Painter, model: _Carried) -> None:
        x, y = model.at
        if not model.cells:
            paint_medallion(painter, (x + _EMBLEM, y + _EMBLEM * 0.7), _EMBLEM, model.look)
            return
        side = _OVER_A_ZONE if model.over_a_zone else min(int(self.session.layout.cell), _CARRIED_CELL)
        across, up = (max(axis) + 1 for axis in zip(*model.cells, strict=True))
        left, top = x - (model.pivot[0] + 0.5) * side, y - (up - model.pivot[1] - 0.5) * side
        if model.over_a_zone:
            # Aside, so that the price shows.
            left, top = x + 2 * side, y - up * side
        paint_piece(painter, Rect(left, top, across * side, up * side), model.cells, model.look, side)
