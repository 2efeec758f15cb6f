"""The lines of a menu: an icon, a label and perhaps a line of detail."""

from collections.abc import Sequence
from typing import NamedTuple

from stormgate.ui.painter import Action, Painter
from stormgate.ui.rect import Rect

_HEIGHT, _HEIGHT_WITH_DETAIL, _GAP = 46, 64, 8
_SLIDE = 5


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


def paint_entries(painter: Painter, rect: Rect, entries: Sequence[Entry]) -> None:
    """Down from the top of `rect`. The first is the main one."""
    top = rect.y
    for entry in entries:
        _paint(painter, Rect(rect.x, top, rect.width, entry.height), entry, main=entry is entries[0])
        top += entry.height + _GAP


def _paint(painter: Painter, rect: Rect, entry: Entry, main: bool) -> None:
    colors, styles = painter.colors, painter.styles
    hover = painter.control(entry.name, rect, entry.action)
    rect = rect.moved(0, painter.pressed == entry.name)
    if main:
        ink = icon = colors.ink
        painter.box(rect, colors.energy.towards(colors.text, hover * 0.3), colors.energy, glow=-12)
    else:
        ink, icon = colors.text, colors.secondary.towards(colors.charge, hover)
        fill, border = colors.card.towards(colors.raised, hover), colors.outline.towards(colors.charge, hover)
        painter.box(rect, fill, border, alpha=0.9, glow=10 * hover)
    left, middle, room = rect.x + 52 + _SLIDE * hover, rect.centre[1], rect.width - 72
    painter.icon(entry.icon, (left - 25, middle), 20, icon)
    painter.text(entry.label, (left, middle - 10 * bool(entry.detail)), styles.heading, ink, room=room)
    if entry.detail:
        painter.text(entry.detail, (left, middle + 12), styles.strong, ink, room=room)
