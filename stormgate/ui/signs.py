"""News that stands alone over a field: a warning, a popup and the mark of a pause."""

import math

from stormgate.ui.fitting import style_for
from stormgate.ui.painter import Action, Painter, Tip
from stormgate.ui.rect import Rect
from stormgate.ui.toasts import Showing, presence

WARNING_SIZE, _AROUND_WARNING = (330, 34), 44
_POPUP_WIDTH, _POPUP_PADDING = 420, 20


def paint_warning(painter: Painter, rect: Rect, showing: Showing, may_jolt: bool) -> None:
    colors, styles, toast = painter.colors, painter.styles, showing.toast
    room = rect.width - _AROUND_WARNING
    style = style_for(painter.kit, toast.title, room, styles.button, styles.strong)
    painter.control("warning", rect)
    shown = painter.opacity = presence(painter, showing)
    jolts = showing.serial and not showing.leaving and may_jolt
    jolt = 1 - shown if jolts else 0.0
    rect = rect.moved(9 * math.sqrt(jolt) * math.sin(jolt * 25))
    painter.box(
        rect,
        colors.backdrop.towards(toast.color, 0.1 + 0.3 * jolt),
        toast.color,
        corner=9,
        glow=-14,
    )
    x, y = rect.centre
    width = painter.text(toast.title, (x + 12, y), style, toast.color, "centre", room)
    painter.icon(toast.icon, (x - width / 2 - 2, y), min(rect.height - 7, 19), toast.color)


def paint_popup(painter: Painter, field: Rect, showing: Showing, small: bool) -> Rect:
    """In the upper part of the field. Returns its place."""
    colors, styles, toast = painter.colors, painter.styles, showing.toast
    shown = painter.opacity = presence(painter, showing)
    width = min(_POPUP_WIDTH, field.width - 2 * _POPUP_PADDING)
    room, prose = width - 2 * _POPUP_PADDING, styles.body if small else styles.lead
    # The middles of the icon, the kicker and the title, and the top of the detail.
    icon, kicker, title, detail = (24, 49, 69, 84) if small else (34, 66, 92, 114)
    height = detail + painter.kit.height(toast.detail, prose, room) + (12 if small else 16)
    rect = Rect.around((field.centre[0], field.y + field.height * 0.19), width, height)
    rect = rect.kept_inside(field.inset(4))
    painter.box(
        rect.inset(30 * (1 - shown)),
        colors.backdrop,
        toast.color,
        alpha=0.97,
        corner=16,
        thickness=2,
        glow=-34,
    )
    x = rect.centre[0]
    painter.icon(toast.icon, (x, rect.y + icon), icon + 4 + 40 * (1 - shown), toast.color)
    painter.text(toast.kicker, (x, rect.y + kicker), styles.label, colors.secondary, "centre", room)
    style = style_for(painter.kit, toast.title, room, *[styles.title] * (not small), styles.heading)
    painter.text(toast.title, (x, rect.y + title), style, toast.color, "centre", room)
    body = Rect(rect.x + _POPUP_PADDING, rect.y + detail, room, height - detail)
    painter.paragraph(toast.detail, body, prose, colors.text, "centre")
    return rect


def paint_pause_chip(painter: Painter, rect: Rect, tip: Tip, resume: Action) -> None:
    """It shows the tip's title."""
    colors = painter.colors
    painter.control("paused", rect, resume, tip)
    painter.box(rect, colors.backdrop, colors.warning, alpha=0.9, corner=9, glow=-8)
    painter.icon("pause", (rect.x + 14, rect.centre[1]), 14, colors.warning)
    painter.text(tip.title, (rect.x + 26, rect.centre[1]), painter.styles.label, colors.warning)
