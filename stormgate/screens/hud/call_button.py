"""The button that calls a wave, and says what speaks against it."""

from typing import NamedTuple

from stormgate.ui import widgets
from stormgate.ui.badges import Badge, badge_width, paint_badge
from stormgate.ui.fitting import style_for
from stormgate.ui.painter import Action, Painter, Tip
from stormgate.ui.rect import Rect
from stormgate.ui.widgets import Reaction

_PADDING = 7


class Call(NamedTuple):
    label: str
    ready: bool
    # Why it cannot be called, or had better not be.
    note: str
    tip: Tip | None
    badge: Badge | None
    reaction: Reaction


def paint_call(painter: Painter, name: str, rect: Rect, action: Action, call: Call) -> None:
    (label, ready, note, tip, badge, reaction), colors, styles = call, painter.colors, painter.styles
    if bright := ready and not note:
        hover = painter.control(name, rect, action, tip, label=label)
        rect = rect.moved(0, painter.pressed == name)
        painter.box(rect, colors.energy.towards(colors.text, hover * 0.3), colors.energy, glow=-9)
    else:
        rect = widgets.card(
            painter, name, rect, colors.warning if ready else colors.outline, action, tip, reaction
        )
    inside = rect.inset(_PADDING, 2)
    if ready and badge:
        inside, key = inside.split_right(badge_width(painter, badge))
        paint_badge(painter, badge, (key.x, inside.rows([3, 2])[0].centre[1] if note else key.centre[1]))
    head = inside.rows([3, 2])[0] if note else inside
    ink = colors.ink if bright else colors.text if ready else colors.muted
    style = (
        style_for(painter.kit, label, head.width - 6, styles.heading, styles.button)
        if bright
        else styles.button
    )
    painter.text(label, head.centre, style, ink, "centre", head.width - 4)
    if note:
        under = rect.inset(_PADDING, 2).rows([3, 2])[1]
        (x, y), room = under.centre, under.width - 16
        width = painter.text(note, (x + 8, y - 1), styles.tiny, colors.warning, "centre", room)
        painter.icon("warning", (x - width / 2 - 1, y - 1), 12, colors.warning)
