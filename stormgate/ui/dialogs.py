"""The frames that menus share. On a small canvas their margins shrink and their middles scroll."""

from typing import NamedTuple

from stormgate.content.spec import Color, Point
from stormgate.ui import widgets
from stormgate.ui.painter import Action, Painter
from stormgate.ui.rect import Rect
from stormgate.ui.scrolling import scrolled

PADDING = 28
_TIGHT_ACROSS, _TIGHT_DOWN = 18, 12
_BAND, _TIGHT_BAND, _GAP, _TIGHT_GAP = 44, 34, 14, 8
# What a sheet adds to the height of its body.
SHEET_TRIM = 2 * (PADDING + _BAND + _GAP)
_MESSAGE_WIDTH, _MESSAGE_HEAD = 560, 26


class Sheet(NamedTuple):
    # What the title leaves of its band.
    head: Rect
    body: Rect
    foot: Rect


def framed(painter: Painter, name: str, size: Point, accent: Color, on_outside: Action | None = None) -> Rect:
    """A dialog, less its margins."""
    rect = widgets.dialog(painter, name, size, accent, on_outside)
    across = PADDING if rect.width >= size[0] else _TIGHT_ACROSS
    return rect.inset(across, PADDING if rect.height >= size[1] else _TIGHT_DOWN)


def sheet(painter: Painter, name: str, title: str, size: Point) -> Sheet:
    """A title, a body and a row for buttons."""
    inside = framed(painter, name, size, painter.colors.charge)
    tight = inside.height != size[1] - 2 * PADDING
    band, gap = (_TIGHT_BAND, _TIGHT_GAP) if tight else (_BAND, _GAP)
    head, rest = inside.split_top(band)
    body, foot = rest.split_bottom(band)
    style = painter.styles.heading if tight else painter.styles.title
    used = painter.text(title, (head.x, head.centre[1]), style, painter.colors.text, room=head.width)
    return Sheet(head.split_left(round(used) + 2 * gap)[1], body.inset(0, gap), foot)


def message(painter: Painter, name: str, icon: str, title: str, words: str, accent: Color) -> Rect:
    """Returns the row for its buttons."""
    style, room = painter.styles.lead, _MESSAGE_WIDTH - 2 * PADDING
    height = painter.kit.height(words, style, room)
    size = _MESSAGE_WIDTH, height + _MESSAGE_HEAD + _BAND + 2 * (PADDING + _GAP)
    head, rest = framed(painter, name, size, accent).split_top(_MESSAGE_HEAD)
    body, foot = rest.split_bottom(_BAND)
    painter.icon(icon, (head.x + 11, head.centre[1]), 22, accent)
    painter.text(title, (head.x + 32, head.centre[1]), painter.styles.heading, accent, room=head.width - 32)
    with scrolled(painter, f"{name} words", body.inset(0, _GAP).moved(0, -4), (room, height)) as content:
        painter.paragraph(words, content, style, painter.colors.text)
    return foot


def button_width(painter: Painter, label: str, least: float = 0) -> float:
    return max(round(painter.kit.width(label, painter.styles.button)) + 32, least)
