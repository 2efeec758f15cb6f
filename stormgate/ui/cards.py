"""Cards that sell something, in each of their states."""

from enum import Enum, auto
from typing import NamedTuple

from stormgate.content.spec import Color
from stormgate.match.commands import Price
from stormgate.ui import widgets
from stormgate.ui.painter import Action, Painter, Tip
from stormgate.ui.rect import Rect
from stormgate.ui.widgets import NO_REACTION, Progress, Reaction

# A card lower than this packs its rows tightly.
_ROOMY = 90


class Standing(Enum):
    READY = auto()
    SHORT = auto()  # of the price
    WAITING = auto()  # for something else
    LOCKED = auto()
    MAXED = auto()
    ACTIVE = auto()


class Card(NamedTuple):
    name: str  # of its control
    icon: str
    color: Color
    title: str
    lines: tuple[str, ...]
    tip: Tip
    standing: Standing
    # On its button, on its badge, or why it waits.
    note: str
    price: Price | None = None
    progress: Progress | None = None
    level: tuple[int, int] | None = None  # owned, and the most
    reaction: Reaction = NO_REACTION
    corner: str = ""  # where a level would be


def paint_card(painter: Painter, rect: Rect, card: Card, action: Action, accent: Color | None = None) -> Rect:
    """`accent` is the border when it can be bought. Returns the room that is left under its price."""
    colors, styles, standing = painter.colors, painter.styles, card.standing
    borders = {
        Standing.READY: accent or colors.success,
        Standing.MAXED: colors.energy,
        Standing.ACTIVE: colors.success,
    }
    roomy, locked = rect.height >= _ROOMY, standing is Standing.LOCKED
    border, glow = borders.get(standing, colors.outline), 5 * (standing is Standing.READY)
    rect = widgets.card(painter, card.name, rect, border, action, card.tip, card.reaction, glow)
    if locked or standing is Standing.ACTIVE:
        painter.box(
            rect.inset(1), colors.backdrop if locked else colors.success, alpha=0.5 if locked else 0.12
        )
    body = rect.inset(9, 5) if roomy else rect.inset(7, (rect.height - 34 - 14 * len(card.lines)) / 2)
    ink, tint = (colors.muted, colors.muted) if locked else (colors.text, card.color)

    head, body = body.split_top(22 if roomy else 17)
    right, middle, size = head.right, head.centre[1], 18 if roomy else 14
    if count := "{}/{}".format(*card.level) if card.level else card.corner:
        right -= 4 + painter.text(count, (right, middle), styles.tiny, colors.secondary, "right")
    painter.icon(card.icon, (head.x + size / 2, middle), size, tint)
    left = head.x + size + 5
    painter.text(
        card.title, (left, middle), styles.button if roomy else styles.caption, ink, room=right - left
    )
    if card.level and roomy:
        track, body = body.split_top(7)
        widgets.pips(painter, Rect(track.x, track.y + 1, track.width, 4), *card.level, tint)
    for line in card.lines:
        row, body = body.split_top(17 if roomy else 14)
        style, shade = styles.body if roomy else styles.tiny, ink if roomy or locked else colors.secondary
        painter.text(line, (row.x, row.centre[1]), style, shade, room=row.width)
    foot, body = body.split_top(26 if roomy else 17)
    _paint_foot(painter, foot.inset(0, 3 if roomy else 1), card)
    return body


def _paint_foot(painter: Painter, rect: Rect, card: Card) -> None:
    colors, styles, middle = painter.colors, painter.styles, rect.centre[1]
    if card.standing in (Standing.MAXED, Standing.ACTIVE):
        color = colors.energy if card.standing is Standing.MAXED else colors.success
        badge = rect._replace(width=min(painter.kit.width(card.note, styles.label) + 16, rect.width))
        painter.box(badge, None, color, corner=5)
        painter.text(card.note, badge.centre, styles.label, color, "centre", badge.width - 8)
        return
    left = rect.x
    if card.standing is Standing.LOCKED:
        painter.icon("lock", (left + 6, middle), 13, colors.muted)
        left += 17
    elif card.price:
        widgets.price_tag(painter, card.price, (left, middle), short=card.standing is Standing.SHORT)
        left += widgets.price_width(painter, card.price) + 7
    rest = Rect(left, rect.y, rect.right - left, rect.height)
    if card.progress:
        widgets.progress(painter, card.name, Rect.around(rest.centre, rest.width, 15), card.progress)
    elif card.standing in (Standing.READY, Standing.SHORT):
        ready = card.standing is Standing.READY
        width = min(painter.kit.width(card.note, styles.label) + 18, rest.width)
        pill = Rect(rect.right - width, rect.y, width, rect.height)
        painter.box(pill, colors.charge if ready else colors.raised, corner=5)
        painter.text(
            card.note, pill.centre, styles.label, colors.ink if ready else colors.muted, "centre", width - 8
        )
    else:
        painter.text(card.note, (rect.right, middle), styles.small, colors.muted, "right", rest.width)
