"""The row of games on the title. The menu below it is about the one that is lit."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from stormgate.screens.menus.title_look import Emblem
from stormgate.ui import widgets
from stormgate.ui.fitting import style_for
from stormgate.ui.painter import Painter
from stormgate.ui.rect import Rect

TALL, LOW = 76, 38
_GAP, _MARGIN = 8, 12


class GameCard(NamedTuple):
    mode: str
    name: str
    # What kind of game it is, and how its run stands if one is in progress.
    kind: str
    progress: str
    emblem: Emblem
    chosen: bool


def paint_game_cards(
    painter: Painter, rect: Rect, cards: Sequence[GameCard], choose: Callable[[str], None]
) -> None:
    for card, place in zip(cards, rect.columns([1] * len(cards), _GAP), strict=True):
        _paint(painter, place, card, choose)


def _paint(painter: Painter, rect: Rect, card: GameCard, choose: Callable[[str], None]) -> None:
    colors, styles, color, name = painter.colors, painter.styles, card.emblem.color, f"game {card.mode}"
    spoken = ", ".join(filter(None, (card.name, card.kind, card.progress)))
    rect = widgets.card(
        painter, name, rect, colors.outline, partial(choose, card.mode), label=spoken, chosen=card.chosen
    )
    tall, middle = rect.height >= TALL, rect.centre[1]
    if lit := painter.ease(name, card.chosen):
        opacity, painter.opacity = painter.opacity, painter.opacity * lit
        painter.box(rect, colors.card.towards(color, 0.16), color, thickness=2, glow=14)
        # It points at the menu that belongs to it.
        painter.box(Rect(rect.centre[0] - 22, rect.bottom - 3, 44, 5), color, color, corner=2.5, glow=8)
        painter.opacity = opacity
    size = 46 if tall else 26
    medal = Rect(rect.x + _MARGIN - 4 * (not tall), middle - size / 2, size, size)
    painter.box(medal, colors.backdrop, colors.outline.towards(color, 0.5 + lit / 2), corner=size / 2)
    painter.icon(card.emblem.icon, medal.centre, size * 0.58, color)
    left = medal.right + 10
    room = rect.right - _MARGIN - left
    style = style_for(painter.kit, card.name, room, styles.heading, styles.button)
    if not tall:
        painter.text(card.name, (left, middle), style, colors.text, room=room)
        return
    top = middle - (18 if card.progress else 10)
    painter.text(card.name, (left, top), style, colors.text, room=room)
    painter.text(
        card.kind, (left, top + 21), styles.small, colors.secondary.towards(colors.text, lit), room=room
    )
    if card.progress:
        painter.icon("play", (left + 4, top + 38), 9, colors.energy)
        painter.text(card.progress, (left + 14, top + 38), styles.tiny, colors.energy, room=room - 14)
