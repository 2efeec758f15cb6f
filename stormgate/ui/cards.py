"""Cards that sell something, in each of their states."""

from enum import Enum, auto
from typing import NamedTuple

from stormgate.content.spec import Color
from stormgate.match.commands import Price
from stormgate.ui import widgets
from stormgate.ui.fitting import style_for, wording_for
from stormgate.ui.painter import Action, Kit, Painter, Tip
from stormgate.ui.rect import Rect
from stormgate.ui.widgets import NO_REACTION, Progress, Reaction

# A card lower than this packs its rows tightly.
_ROOMY = 80
LOW_CARD = 60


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


def roomy_height(card: Card) -> float:
    """Down to its price."""
    return max(58 + 7 * bool(card.level) + 17 * len(card.lines), _ROOMY)


def fitted(kit: Kit, progress: Progress, width: float) -> Progress:
    """With only the figures, if its label would not fit on a bar of that width."""
    figures = f"{kit.whole(progress.value)}/{kit.whole(progress.most)}"
    return progress._replace(
        label=wording_for(kit, kit.theme.styles.tiny, width - 6, progress.label, figures)
    )


def paint_card(
    painter: Painter, rect: Rect, card: Card, action: Action, accent: Color | None = None, spare: float = 0
) -> Rect:
    """`accent` is the border when it can be bought, and `spare` is kept free right of the title.

    Returns the room that is left under its price.
    """
    colors, styles, kit, standing = painter.colors, painter.styles, painter.kit, card.standing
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
    right, middle, size = head.right - spare, head.centre[1], 18 if roomy else 14
    if count := "{}/{}".format(*card.level) if card.level else card.corner:
        right -= 4 + painter.text(count, (right, middle), styles.tiny, colors.secondary, "right")
    painter.icon(card.icon, (head.x + size / 2, middle), size, tint)
    left = head.x + size + 5
    style = style_for(kit, card.title, right - left, *[styles.button] * roomy, styles.caption)
    painter.text(card.title, (left, middle), style, ink, room=right - left)
    if card.level and roomy:
        track, body = body.split_top(7)
        widgets.pips(painter, Rect(track.x, track.y + 1, track.width, 4), *card.level, tint)
    style = style_for(kit, card.lines, body.width, *[styles.body, styles.small] * roomy, styles.tiny)
    shade = ink if roomy or locked else colors.secondary
    for line in card.lines:
        row, body = body.split_top(17 if roomy else 14)
        painter.text(line, (row.x, row.centre[1]), style, shade, room=row.width)
    foot, body = body.split_top(26 if roomy else 17)
    _paint_foot(painter, foot.inset(0, 3 if roomy else 1), card)
    return body


def _paint_foot(painter: Painter, rect: Rect, card: Card) -> None:
    colors, styles, middle = painter.colors, painter.styles, rect.centre[1]
    if card.standing in (Standing.MAXED, Standing.ACTIVE):
        color = colors.energy if card.standing is Standing.MAXED else colors.success
        badge = rect._replace(width=min(painter.kit.width(card.note, styles.label) + 30, rect.width))
        painter.box(badge, None, color, corner=5)
        painter.icon(
            "milestone" if card.standing is Standing.MAXED else "done", (badge.x + 11, middle), 11, color
        )
        painter.text(card.note, (badge.x + 21, middle), styles.label, color, room=badge.width - 25)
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
        progress = fitted(painter.kit, card.progress, rest.width)
        widgets.progress(painter, card.name, Rect.around(rest.centre, rest.width, 15), progress)
    elif card.standing in (Standing.READY, Standing.SHORT):
        _paint_pill(painter, rest, card.note, card.standing is Standing.READY)
    else:
        style = style_for(painter.kit, card.note, rest.width, styles.small, styles.tiny)
        painter.text(card.note, (rect.right, middle), style, colors.muted, "right", rest.width)


def _paint_pill(painter: Painter, rect: Rect, verb: str, ready: bool) -> None:
    """Solid when it can be bought, and hollow when not."""
    colors, styles = painter.colors, painter.styles
    style = style_for(painter.kit, verb, rect.width - 10, styles.label, styles.caption)
    width = min(painter.kit.width(verb, style) + 18, rect.width)
    pill = Rect(rect.right - width, rect.y, width, rect.height)
    painter.box(pill, colors.charge if ready else None, None if ready else colors.outline, corner=5)
    painter.text(verb, pill.centre, style, colors.ink if ready else colors.muted, "centre", width - 8)
