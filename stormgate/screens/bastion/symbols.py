"""The icon and the colour that stand for each thing of a Bastion, and a piece in small."""

from collections.abc import Sequence

from stormgate.content.library import Library
from stormgate.content.spec import Color
from stormgate.modes.bastion import grid
from stormgate.modes.bastion.grid import Cell
from stormgate.modes.bastion.specs import BastionSpec
from stormgate.modes.bastion.state import Offer, Piece
from stormgate.ui.painter import Painter
from stormgate.ui.rect import Rect
from stormgate.ui.symbols import Symbol, among

SYMBOLS_LOOK = "look/bastion_symbols"
Symbols = dict[str, dict[str, Symbol]]

_WHITE = Color(1, 1, 1)
# In smaller cells a glyph is a smudge.
_LEAST_FOR_A_GLYPH = 9


def symbol(library: Library, section: str, name: str) -> Symbol:
    """One that a pack adds without an entry has its section's `other`."""
    symbols = library.spec(SYMBOLS_LOOK, Symbols).get(section, {})
    return among(symbols, name if name in symbols or "other" not in symbols else "other")


def offer_symbol(library: Library, offer: Offer) -> Symbol:
    if offer.trait:
        return symbol(library, "trait", offer.trait)
    if offer.type:
        return symbol(library, "type", offer.type)
    return symbol(library, "ware", offer.ware)


def cells_of(spec: BastionSpec, piece: Piece) -> tuple[Cell, ...]:
    """As it is turned on the board. Any other lies flat, which suits a row in a list."""
    cells = spec.pieces.shapes[piece.shape].cells
    if piece.spot:
        return grid.turned(cells, piece.spot.turns)
    width, height = (max(axis) - min(axis) for axis in zip(*cells, strict=True))
    return grid.turned(cells, int(height > width))


def paint_piece(
    painter: Painter, rect: Rect, cells: Sequence[Cell], look: Symbol, largest: float = 18
) -> Rect:
    """Carved stones in the middle of `rect`, each with its type's glyph. Returns the box that they take."""
    across, up = (max(axis) + 1 for axis in zip(*cells, strict=True))
    side = max(int(min(rect.width / across, rect.height / up, largest)), 2)
    box = Rect.around(rect.centre, across * side, up * side)
    stones = [Rect(box.x + x * side, box.bottom - (y + 1) * side, side, side) for x, y in cells]
    rim, dark = look.color.towards(painter.colors.ink, 0.35), look.color.towards(painter.colors.ink, 0.72)
    carved = side >= _LEAST_FOR_A_GLYPH
    for stone in stones:
        painter.box(stone, dark, rim, corner=side / 6, glow=side / 3)
    for stone in stones:
        if not carved:
            painter.box(stone.inset(0.5), look.color, corner=1)
            continue
        painter.box(stone, dark, look.color, corner=side / 6, thickness=max(side / 14, 1))
        shine = Rect(stone.x + side / 7, stone.y + side / 9, side * 5 / 7, side / 4)
        painter.box(shine, look.color, alpha=0.22, corner=side / 8)
        painter.icon(look.icon, stone.centre, side * 0.62, look.color.towards(_WHITE, 0.25))
    return box
