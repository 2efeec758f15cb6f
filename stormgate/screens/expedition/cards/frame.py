"""The dialog in which cards are laid out. Its trim is thin, since cards want all the room there is."""

from typing import NamedTuple

from stormgate.content.spec import Point
from stormgate.screens.expedition.cards.wording import Header
from stormgate.ui import widgets
from stormgate.ui.fitting import SQUEEZE, one_line
from stormgate.ui.painter import Action, Painter
from stormgate.ui.rect import Rect

_ROOMY_CANVAS = 560


class _Trim(NamedTuple):
    across: int
    down: int
    title: int
    gap: int
    foot: int


_ROOMY, _TIGHT = _Trim(28, 20, 40, 14, 40), _Trim(12, 7, 24, 5, 30)


class Frame:
    """For one painting of a panel. Measure the body against `room`, then paint the frame round it."""

    def __init__(self, painter: Painter, header: Header, widest: float) -> None:
        self._painter, self._header = painter, header
        self._trim = trim = _ROOMY if painter.canvas.height >= _ROOMY_CANVAS else _TIGHT
        self._style = painter.styles.lead if trim is _ROOMY else painter.styles.small
        most = painter.canvas.inset(widgets.DIALOG_MARGIN)
        width = min(widest, int(most.width)) - 2 * trim.across
        self.room = Rect(0, 0, width, int(most.height) - self._trim_height(width))

    def paint(self, name: str, body: Point, on_outside: Action | None = None) -> tuple[Rect, Rect]:
        """Returns the viewport of the body, and the foot."""
        painter, trim, (title, symbol, about, aside) = self._painter, self._trim, self._header
        width = round(min(body[0], self.room.width))
        size = width + 2 * trim.across, round(body[1]) + self._trim_height(width)
        rect = widgets.dialog(painter, name, size, symbol.color, on_outside)
        head, rest = rect.inset(trim.across, trim.down).split_top(trim.title)
        style, (x, y) = painter.styles.title if trim is _ROOMY else painter.styles.heading, head.centre
        margin = painter.kit.width(aside, painter.styles.small) + 12 * bool(aside)
        icon = style.size + 2
        room = head.width - 2 * margin - 1.4 * icon
        title = one_line(painter.kit, title, style, room * SQUEEZE)
        used = painter.text(title, (x + icon * 0.7, y), style, symbol.color, "centre", room)
        painter.icon(symbol.icon, (x - used / 2 - icon * 0.2, y), icon, symbol.color)
        if aside:
            painter.text(aside, (head.right, y), painter.styles.small, painter.colors.muted, "right")
        if about:
            words = rest._replace(height=0)
            rest = rest.split_top(
                painter.paragraph(about, words, self._style, painter.colors.secondary, "centre")
            )[1]
        view, foot = rest.split_bottom(trim.foot)
        return view.inset(0, trim.gap), foot

    def _trim_height(self, width: float) -> int:
        trim, about = self._trim, self._header.about
        lines = self._painter.kit.height(about, self._style, width) if about else 0
        return round(2 * (trim.down + trim.gap) + trim.title + lines + trim.foot)
