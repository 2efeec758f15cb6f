"""The notes beside a card that is being read: what its marks mean, and why it cannot be played."""

from collections.abc import Sequence
from typing import NamedTuple

from stormgate.modes.expedition.specs import ExpeditionSpec
from stormgate.screens.device_text import AnyText
from stormgate.screens.expedition.cards.lettering import Face
from stormgate.screens.expedition.symbols import Symbol
from stormgate.ui.drawings import Pose
from stormgate.ui.painter import Painter
from stormgate.ui.rect import Rect
from stormgate.ui.theme import Palette

WIDTH = 190
_PADDING, _INDENT, _GAP = 8, 20, 5


class Note(NamedTuple):
    symbol: Symbol
    words: str
    warns: bool = False


def card_notes(text: AnyText, spec: ExpeditionSpec, colors: Palette, face: Face) -> list[Note]:
    meanings = (text(f"expedition.hand.{stat}") for stat in ("damage", "rate", "range"))
    notes = [Note(symbol, words) for (symbol, _), words in zip(face.stats, meanings, strict=False)]
    if face.stats:
        elements = spec.deck.cards[face.kind].elements
        notes.append(
            Note(Symbol("upgrade", colors.success), text("expedition.hand.stacks", count=len(elements) or 1))
        )
    if face.plays:
        notes.append(
            Note(Symbol("hourglass", colors.warning), text("expedition.hand.exhausts", count=face.plays))
        )
    return notes


def paint_notes(painter: Painter, notes: Sequence[Note], card: Rect, floor: float) -> None:
    """Level with the card's top, on the side with more room, and above `floor` if they can be."""
    sketch, colors, style = painter.sketch(), painter.colors, painter.styles.tiny
    y, room = float(_PADDING), WIDTH - 2 * _PADDING - _INDENT
    for symbol, words, warns in notes:
        sketch.icon(symbol.icon, (_PADDING + 7, y + 7.5), 13, symbol.color)
        ink = colors.warning if warns else colors.text
        y += sketch.paragraph(words, Rect(_PADDING + _INDENT, y, room, 0), style, ink) + _GAP
    height = y - _GAP + _PADDING
    sketch.box(Rect(0, 0, WIDTH, height), colors.bar, colors.outline, alpha=0.97)
    x = card.right + 6 if card.centre[0] <= painter.canvas.centre[0] + 1 else card.x - 6 - WIDTH
    rect = Rect(round(x), round(min(card.y + 4, floor - height)), WIDTH, height).kept_inside(
        painter.canvas.inset(2)
    )
    if notes:
        painter.place(sketch.drawing(), Pose(rect.x, rect.y), rect)
