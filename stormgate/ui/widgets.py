"""Buttons, bars, prices, cards and dialogs, as functions that paint them."""

import math
from typing import NamedTuple

from stormgate.content.spec import Color, Point
from stormgate.match.commands import Price
from stormgate.ui import numbers
from stormgate.ui.painter import Action, Painter, Tip
from stormgate.ui.rect import Rect

NEVER = -math.inf

_PRICE_ICON = 14
_SPARKS = 9
DIALOG_MARGIN = 6


class Reaction(NamedTuple):
    """How the last click on a control went, and when."""

    accepted: bool = True
    moment: float = NEVER


NO_REACTION = Reaction()


class Progress(NamedTuple):
    value: float
    most: float
    label: str


def price_width(painter: Painter, price: Price) -> float:
    return _PRICE_ICON + 2 + painter.kit.width(_price_text(painter, price), painter.styles.small_number)


def price_tag(painter: Painter, price: Price, at: Point, short: bool = False) -> None:
    """From `at` rightwards. `short` marks a price that the player cannot pay."""
    color = painter.theme.currency_color(price.currency)
    painter.icon(price.currency, (at[0] + _PRICE_ICON / 2, at[1]), _PRICE_ICON, color)
    ink = painter.colors.danger if short else color
    left = at[0] + _PRICE_ICON + 2
    width = painter.text(_price_text(painter, price), (left, at[1]), painter.styles.small_number, ink)
    if short:
        # Broken, so that it is not red alone that says so.
        for dash in Rect(left, at[1] + 8, width, 1.5).columns([1] * max(round(width / 5), 2), gap=2):
            painter.box(dash, ink, corner=0)


def _price_text(painter: Painter, price: Price) -> str:
    return ("+" if price.amount < 0 else "") + painter.kit.whole(abs(price.amount))


def card(
    painter: Painter,
    name: str,
    rect: Rect,
    border: Color,
    action: Action | None = None,
    tip: Tip | None = None,
    reaction: Reaction = NO_REACTION,
    glow: float = 0.0,
    *,
    label: str = "",
    chosen: bool | None = None,
) -> Rect:
    """The plate of anything clickable. Returns where its contents go: it shakes when refused."""
    colors = painter.colors
    hover = painter.control(name, rect, action, tip, label=label, chosen=chosen)
    flash = painter.since(reaction.moment)
    if flash and not reaction.accepted and not painter.kit.calm:
        rect = rect.moved(4 * flash * math.sin(flash * 22))
    if action and painter.pressed == name:
        rect = rect.moved(0, 1)
    verdict = colors.success if reaction.accepted else colors.danger
    fill = colors.card.towards(colors.raised, hover).towards(verdict, flash * 0.3)
    border = border.towards(colors.charge, hover * 0.7).towards(verdict, flash)
    painter.box(rect, fill, border, glow=glow or 8 * max(hover, flash))
    if flash and reaction.accepted and not painter.kit.calm:
        _sparks(painter, rect, flash)
    return rect


def _sparks(painter: Painter, rect: Rect, left: float) -> None:
    """They leave the top edge as `left` falls from 1 to 0."""
    for number in range(_SPARKS):
        across = (number + 0.5) / _SPARKS - 0.5
        flown = (1 - left * left) * (16 + 14 * (number * 0.618 % 1))
        x, y = rect.centre[0] + across * (rect.width + 2 * flown), rect.y - flown
        painter.box(Rect(x - 1.5, y - 1.5, 3, 3), painter.colors.success, alpha=left, corner=1.5)


def chip(
    painter: Painter,
    name: str,
    rect: Rect,
    label: str,
    action: Action,
    *,
    chosen: bool,
    color: Color,
    icon: str | None = None,
    enabled: bool = True,
    tip: Tip | None = None,
    reaction: Reaction = NO_REACTION,
) -> None:
    """One of a row of choices."""
    colors, style = painter.colors, painter.styles.caption
    rect = card(painter, name, rect, colors.outline, action, tip, reaction, chosen=chosen)
    if chosen:
        painter.box(rect, color, color, glow=5)
    ink = colors.ink if chosen else colors.text if enabled else colors.muted
    x, y = rect.centre
    if icon:
        width = min(painter.kit.width(label, style), rect.width - 28)
        painter.icon(icon, (x - width / 2 - 2, y), 14, color if enabled and not chosen else ink)
        x += 9
    painter.text(label, (x, y), style, ink, "centre", rect.width - (28 if icon else 8))


def button(
    painter: Painter,
    name: str,
    rect: Rect,
    label: str,
    action: Action,
    *,
    icon: str | None = None,
    price: Price | None = None,
    short: bool = False,
    border: Color | None = None,
    enabled: bool = True,
    tip: Tip | None = None,
    reaction: Reaction = NO_REACTION,
    spoken: str = "",
) -> None:
    """One that is not enabled still acts, so that the action can say why. `spoken` names a bare icon."""
    colors = painter.colors
    rect = card(painter, name, rect, border or colors.outline, action, tip, reaction, label=spoken).inset(
        7, 0
    )
    ink, middle = colors.text if enabled else colors.muted, rect.centre[1]
    left, right = rect.x, rect.right
    if icon:
        painter.icon(icon, (left + 7, middle) if label or price else rect.centre, 15, ink)
        left += 20
    if price:
        right -= price_width(painter, price)
        price_tag(painter, price, (right, middle), short)
        right -= 4
    if icon or price:
        painter.text(label, (left, middle), painter.styles.strong, ink, room=max(right - left, 1))
    else:
        painter.text(label, rect.centre, painter.styles.button, ink, "centre", room=rect.width)


def main_button(
    painter: Painter, name: str, rect: Rect, label: str, action: Action, color: Color, tip: Tip | None = None
) -> None:
    hover = painter.control(name, rect, action, tip)
    rect = rect.moved(0, painter.pressed == name)
    painter.box(rect, color.towards(painter.colors.text, hover * 0.3), color, glow=-9)
    painter.text(
        label, rect.centre, painter.styles.button, painter.colors.ink, "centre", room=rect.width - 16
    )


def switch(
    painter: Painter, name: str, rect: Rect, label: str, on: bool, action: Action, tip: Tip | None = None
) -> None:
    colors, middle = painter.colors, rect.centre[1]
    hover = painter.control(name, rect, action, tip, chosen=on)
    position = painter.ease(name, on)
    track = Rect(rect.x, middle - 9, 34, 18)
    painter.box(
        track, colors.raised.towards(colors.success, position), colors.muted, corner=9, glow=6 * hover
    )
    painter.box(Rect(track.x + 3 + 16 * position, track.y + 3, 12, 12), colors.text, corner=6)
    painter.text(label, (track.right + 10, middle), painter.styles.body, colors.text, room=rect.width - 44)


def bar(painter: Painter, rect: Rect, *fills: tuple[float, Color]) -> None:
    """Each fill is a share and a colour. Later ones lie on top."""
    painter.box(rect, painter.colors.backdrop, painter.colors.outline, corner=4)
    inner = rect.inset(1)
    for share, color in fills:
        if share > 0:
            painter.box(inner._replace(width=max(inner.width * min(share, 1.0), 2.0)), color, corner=3)


def progress(painter: Painter, name: str, rect: Rect, towards: Progress) -> None:
    """Red, orange or green by how far it has come, and dim enough to read its label on."""
    colors = painter.colors
    share = min(towards.value / towards.most, 1.0) if towards.most else 1.0
    color = painter.theme.health_color(share).towards(colors.backdrop, 0.58)
    bar(painter, rect, (painter.ease(f"{name} progress", share, painter.theme.seconds.count), color))
    # The percentage is the first to go when room is short.
    label = f"{numbers.with_percent_sign(int(100 * share))} | {towards.label}"
    if painter.kit.width(label, painter.styles.tiny) > rect.width - 20:
        label = towards.label
    painter.text(label, rect.centre, painter.styles.tiny, colors.text, "centre", rect.width - 6)


def pips(painter: Painter, rect: Rect, filled: int, total: int, color: Color) -> None:
    if total > rect.width / 5:
        bar(painter, rect, (filled / total, color))
    elif total:
        for number, pip in enumerate(rect.columns([1] * total, gap=2)):
            painter.box(pip, color if number < filled else painter.colors.outline, corner=1.5)


def dialog(painter: Painter, name: str, size: Point, accent: Color, on_outside: Action | None = None) -> Rect:
    """Dims everything else and takes the whole mouse. Returns its rectangle, kept on the canvas."""
    room = painter.canvas.inset(DIALOG_MARGIN)
    size = min(size[0], int(room.width)), min(size[1], int(room.height))
    shown = painter.opacity = painter.ease("appear", 1, painter.theme.seconds.count, start=0)
    painter.backdrop(name, on_outside)
    painter.box(painter.canvas.inset(-2), painter.colors.backdrop, alpha=0.72, corner=0)
    rect = Rect.around(painter.canvas.centre, *size).moved(0, 18 * (1 - shown))
    painter.control(name, rect)
    painter.box(rect, painter.colors.bar, accent, corner=14, thickness=1.5, glow=26)
    return rect
