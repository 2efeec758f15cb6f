"""The row of games on the title. The menu below it is about the one that is lit."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from stormgate.screens.menus.title_look import Emblem
from stormgate.ui import widgets
from stormgate.ui.fitting import style_for
from stormgate.ui.painter import Painter
from stormgate.ui.rect import Rect

TALL, LOW = 80, 38
_GAP = 8
# Each is for a low card, then a tall one.
_MARGIN, _MEDAL = (7, 9), (24, 26)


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
        _paint(painter, place, card, cards, choose)


def _paint(
    painter: Painter, rect: Rect, card: GameCard, row: Sequence[GameCard], choose: Callable[[str], None]
) -> None:
    """The whole `row` is lettered alike."""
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
    size, inside = _MEDAL[tall], rect.inset(_MARGIN[tall], 0)
    medal = Rect(inside.x, rect.y + 8 if tall else middle - size / 2, size, size)
    painter.box(medal, colors.backdrop, colors.outline.towards(color, 0.5 + lit / 2), corner=size / 2)
    painter.icon(card.emblem.icon, medal.centre, size * 0.6, color)
    left = medal.right + _MARGIN[tall] - 2
    room = inside.right - left
    style = style_for(painter.kit, [each.name for each in row], room, styles.heading, styles.button)
    painter.text(card.name, (left, medal.centre[1]), style, colors.text, room=room)
    if not tall:
        return
    below = medal.bottom + (12 if card.progress else 19)
    style = style_for(painter.kit, [each.kind for each in row], inside.width, styles.small, styles.tiny)
    painter.text(
        card.kind, (inside.x, below), style, colors.secondary.towards(colors.text, lit), room=inside.width
    )
    if card.progress:
        painter.icon("play", (inside.x + 4, below + 17), 9, colors.energy)
        painter.text(
            card.progress, (inside.x + 13, below + 17), styles.tiny, colors.energy, room=inside.width - 13
        )
