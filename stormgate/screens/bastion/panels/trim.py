"""The ornaments that the panels share: a plate with a heading, a medallion and a price."""

from stormgate.content.spec import Color, Point
from stormgate.screens.bastion.panels.places import Places
from stormgate.ui.fitting import SQUEEZE, one_line, style_for
from stormgate.ui.painter import Painter, Tip
from stormgate.ui.plates import PLATE_ALPHA
from stormgate.ui.rect import Rect
from stormgate.ui.symbols import Symbol


def paint_plate(
    painter: Painter,
    name: str,
    rect: Rect,
    places: Places,
    look: Symbol,
    tip: Tip,
    aside: float = 0,
    urgent: bool = False,
) -> tuple[Rect, Rect]:
    """It is headed by the tip's title. Returns the `aside` units at the heading's right, and the body."""
    painter.control(f"{name} plate", rect)
    words = rect.split_top(places.head)[0].inset(places.padding, 0).split_right(aside)[0]
    painter.control(name, words, tip=tip, label=tip.title)
    return paint_frame(painter, rect, places, look, tip.title, aside, urgent)


def paint_frame(
    painter: Painter, rect: Rect, places: Places, look: Symbol, title: str, aside: float, urgent: bool
) -> tuple[Rect, Rect]:
    """A plate without its controls."""
    colors, padding = painter.colors, places.padding
    border = colors.outline.towards(look.color, 0.85 if urgent else 0.12)
    painter.box(rect, colors.backdrop, border, alpha=PLATE_ALPHA, corner=9, glow=10 * urgent)
    head, body = rect.split_top(places.head)
    painter.box(head.inset(2).split_bottom(1)[0], look.color, alpha=0.09, corner=7)
    words, rest = head.inset(padding, 0).split_right(aside)
    middle, room, styles = head.centre[1], words.width - 25, painter.styles
    painter.icon(look.icon, (words.x + 9, middle), 15, look.color)
    style = style_for(painter.kit, title, room, styles.button, styles.caption)
    title = one_line(painter.kit, title, style, room * SQUEEZE)
    painter.text(title, (words.x + 22, middle), style, look.color if urgent else colors.text, room=room)
    inside = Rect(body.x + padding, body.y + 1, body.width - 2 * padding, body.height - padding - 1)
    return rest.inset(0, 3 if places.low else 5), inside


def paint_medallion(painter: Painter, centre: Point, size: float, look: Symbol) -> None:
    dark, disc = painter.colors.ink.towards(look.color, 0.16), Rect.around(centre, size, size)
    painter.box(disc, dark, look.color, corner=size / 2, thickness=1 + size / 60, glow=size / 5)
    if size >= 40:
        painter.box(disc.inset(4), None, dark.towards(look.color, 0.35), corner=size / 2 - 4)
    painter.icon(look.icon, disc.centre, size * 0.6, look.color)


def paint_line(painter: Painter, words: str, row: Rect, color: Color, strong: bool = False) -> float:
    """From the left of the row, in a smaller style or cut if it must be. Returns its width."""
    kit, styles = painter.kit, painter.styles
    choice = (styles.strong, styles.caption) if strong else (styles.small, styles.tiny)
    style = style_for(kit, words, row.width, *choice)
    words = one_line(kit, words, style, row.width * SQUEEZE)
    return painter.text(words, (row.x, row.centre[1]), style, color, room=row.width)
