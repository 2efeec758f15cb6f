"""The notes beside a card that is being read: what its marks mean, and why it cannot be played."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from stormgate.content.library import Library
from stormgate.modes.expedition.specs import ExpeditionSpec
from stormgate.screens.device_text import AnyText
from stormgate.screens.expedition import describe
from stormgate.screens.expedition.cards.lettering import Face
from stormgate.screens.expedition.session import Session
from stormgate.screens.expedition.symbols import symbol
from stormgate.ui.drawings import Pose
from stormgate.ui.numbers import decimal
from stormgate.ui.painter import Painter
from stormgate.ui.rect import Rect
from stormgate.ui.symbols import Symbol
from stormgate.ui.theme import Palette

WIDTH = 190
_PADDING, _INDENT, _GAP = 8, 20, 5


class Note(NamedTuple):
    symbol: Symbol
    words: str
    warns: bool = False


def card_notes(session: Session, colors: Palette, face: Face) -> list[Note]:
    text, spec, library = session.text, session.run.spec, session.services.library
    meanings = (text(f"expedition.hand.{stat}") for stat in ("damage", "rate", "range"))
    notes = [Note(mark, words) for (mark, _), words in zip(face.stats, meanings, strict=False)]
    if face.stats:
        elements = spec.deck.cards[face.kind].elements
        notes.append(
            Note(Symbol("upgrade", colors.success), text("expedition.hand.stacks", count=len(elements) or 1))
        )
    if not face.emblem:
        notes += _explanations(text, spec, library, face.kind)
    if face.plays:
        notes.append(
            Note(Symbol("hourglass", colors.warning), text("expedition.hand.exhausts", count=face.plays))
        )
    return notes


def _explanations(text: AnyText, spec: ExpeditionSpec, library: Library, kind: str) -> Iterator[Note]:
    """Of what its face only names: a terrain's recipe, and the damage of a tower's stacks."""
    for name, recipe in spec.land.recipes.items():
        if all(tile == kind for _, _, tile in recipe.shape):
            about, cells = describe.recipe(text, spec, name), [(q, r) for q, r, _ in recipe.shape]
            straight = any(
                len(set(axis)) == 1 for axis in zip(*((q, r, q + r) for q, r in cells), strict=True)
            )
            key = f"expedition.hand.recipe_{'line' if straight else 'cluster'}"
            yield Note(
                symbol(library, "recipe"), text(key, name=about.name, count=len(cells), effect=about.body)
            )
    for status in spec.towers.towers[kind].debuffs if kind in spec.towers.towers else ():
        if (grade := spec.combat.statuses[status].grade).decay and grade.damage_per_second:
            words = text("expedition.status.hurts", damage=decimal(grade.damage_per_second))
            yield Note(symbol(library, status), words)


def paint_notes(painter: Painter, notes: Sequence[Note], card: Rect, floor: float) -> None:
    """Level with the card's top, on the side with more room, and above `floor` if they can be."""
    sketch, colors, style = painter.sketch(), painter.colors, painter.styles.tiny
    y, room = float(_PADDING), WIDTH - 2 * _PADDING - _INDENT
    for mark, words, warns in notes:
        sketch.icon(mark.icon, (_PADDING + 7, y + 7.5), 13, mark.color)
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
