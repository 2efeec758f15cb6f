"""A hint's bubble, and the line or the outline that shows what it means."""

import math

from stormgate.content.spec import Color, Point
from stormgate.ui.painter import Action, Painter
from stormgate.ui.rect import Rect

WIDTH, _PADDING = 224, 12
_ROOM = WIDTH - 2 * _PADDING - 8
# A longer line would cut across the fight, and what it points at glows anyway.
_LONGEST_LEADER = 360


def size_of(painter: Painter, words: str) -> Point:
    return WIDTH, painter.kit.height(words, painter.styles.body, _ROOM) + 2 * _PADDING - 4


def outline(painter: Painter, control: Rect) -> Rect:
    around = control.inset(-3)
    if control.height:
        painter.box(around, None, painter.colors.energy, corner=9, thickness=2, glow=-12)
    return around


def paint_leader(painter: Painter, rect: Rect, anchor: Point, ring: float, color: Color) -> None:
    """It stops `ring` short of the anchor."""
    edge = rect.nearest(anchor)
    if ring < (gap := math.dist(edge, anchor)) < _LONGEST_LEADER:
        x, y = (start + (end - start) * ring / gap for start, end in zip(anchor, edge, strict=True))
        painter.line(edge, (x, y), color, 1.5, alpha=0.8)


def paint(
    painter: Painter, rect: Rect, words: str, anchor: Point, ring: float, dismiss: Action | None
) -> None:
    """With no way to dismiss it, the mouse passes through it."""
    colors = painter.colors
    paint_leader(painter, rect, anchor, ring, colors.energy)
    painter.box(rect, colors.backdrop, colors.energy, alpha=0.92, corner=10, glow=-10)
    inside = rect.inset(_PADDING, _PADDING - 2)._replace(width=_ROOM)
    painter.paragraph(words, inside, painter.styles.body, colors.text)
    if dismiss:
        painter.control("hint", rect, dismiss)
        painter.icon("unlink", (rect.right - 11, rect.y + 11), 9, colors.muted)
