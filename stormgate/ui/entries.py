"""The lines of a menu: an icon, a label and perhaps a line of detail."""

from collections.abc import Sequence
from typing import NamedTuple

from stormgate.ui.painter import Action, Painter
from stormgate.ui.rect import Rect
from stormgate.ui.theme import TextStyle

_HEIGHT, _HEIGHT_WITH_DETAIL, _GAP = 46, 64, 8
_SLIDE, _INDENT, _MARGIN = 5, 52, 14
# The share of their height to which lines are squeezed before they take two columns.
_SQUEEZE = 0.7


class Entry(NamedTuple):
    name: str
    icon: str
    label: str
    action: Action
    detail: str = ""

    @property
    def height(self) -> int:
        return _HEIGHT_WITH_DETAIL if self.detail else _HEIGHT


def height_of(entries: Sequence[Entry]) -> float:
    return sum(entry.height + _GAP for entry in entries) - _GAP


def need_two_columns(entries: Sequence[Entry], height: float) -> bool:
    return height < _SQUEEZE * height_of(entries)


def paint_entries(painter: Painter, rect: Rect, entries: Sequence[Entry], across: int = 1) -> None:
    """Down from the top of `rect`. The first is the main one, and has its row to itself."""
    across = 2 if need_two_columns(entries, rect.height) else across
    rows = [entries[:1], *(entries[first : first + across] for first in range(1, len(entries), across))]
    squeeze = min(rect.height / height_of([row[0] for row in rows]), 1)
    room, styles = (rect.width + _GAP) / across - _GAP - _INDENT - _MARGIN, painter.styles
    fits = all(painter.kit.width(entry.label, styles.heading) <= room for entry in entries)
    top = rect.y
    for row in rows:
        band = Rect(rect.x, round(top), rect.width, round(row[0].height * squeeze))
        for entry, place in zip(row, band.columns([1] * len(row), _GAP), strict=True):
            _paint(painter, place, entry, styles.heading if fits else styles.button, entry is entries[0])
        top += (row[0].height + _GAP) * squeeze


def _paint(painter: Painter, rect: Rect, entry: Entry, style: TextStyle, main: bool) -> None:
    colors = painter.colors
    hover = painter.control(entry.name, rect, entry.action)
    rect = rect.moved(0, painter.pressed == entry.name)
    if main:
        ink = icon = colors.ink
        painter.box(rect, colors.energy.towards(colors.text, hover * 0.3), colors.energy, glow=-12)
    else:
        ink, icon = colors.text, colors.secondary.towards(colors.charge, hover)
        fill, border = colors.card.towards(colors.raised, hover), colors.outline.towards(colors.charge, hover)
        painter.box(rect, fill, border, alpha=0.9, glow=10 * hover)
    left = rect.x + _INDENT + (0 if painter.kit.calm else _SLIDE * hover)
    middle, room = rect.centre[1], rect.width - _INDENT - _MARGIN
    painter.icon(entry.icon, (left - 25, middle), 20, icon)
    painter.text(entry.label, (left, middle - 10 * bool(entry.detail)), style, ink, room=room)
    if entry.detail:
        painter.text(entry.detail, (left, middle + 12), painter.styles.strong, ink, room=room)
