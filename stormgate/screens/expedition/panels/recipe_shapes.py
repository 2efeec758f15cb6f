"""A recipe's arrangement, drawn as little hexes."""

import math

from stormgate.content.library import Library
from stormgate.modes.expedition.specs import RecipeSpec
from stormgate.screens.expedition.symbols import symbol
from stormgate.ui.painter import Painter
from stormgate.ui.rect import Rect

# From a hex's centre to a corner.
_LARGEST = 19
_ACROSS = math.sqrt(3)


def paint_shape(painter: Painter, library: Library, recipe: RecipeSpec, rect: Rect) -> None:
    """As large as fits, and the same way up as on the map."""
    points = [(_ACROSS * (q + r / 2), -1.5 * r) for q, r, _ in recipe.shape]
    (left, right), (top, bottom) = ((min(axis), max(axis)) for axis in zip(*points, strict=True))
    size = min(rect.width / (right - left + _ACROSS), rect.height / (bottom - top + 2), _LARGEST)
    for (x, y), (*_, terrain) in zip(points, recipe.shape, strict=True):
        icon, color = (look := symbol(library, terrain)).icon, look.color
        at = (
            rect.centre[0] + (x - (left + right) / 2) * size,
            rect.centre[1] + (y - (top + bottom) / 2) * size,
        )
        painter.icon("tile", at, 2 * size, color.towards(painter.colors.backdrop, 0.1))
        painter.icon("tile", at, 2 * size - 3, color.towards(painter.colors.backdrop, 0.72))
        painter.icon(icon, at, size * 1.05, color)
