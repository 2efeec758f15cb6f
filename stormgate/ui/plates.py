"""The plates on which panels float over a field."""

from stormgate.ui.painter import Action, Painter, Tip
from stormgate.ui.rect import Rect
from stormgate.ui.symbols import Symbol

# Of a plate: the field shows through, and text still stands out on snow.
PLATE_ALPHA = 0.88


def plate(painter: Painter, name: str, rect: Rect) -> None:
    """It keeps the mouse from the field beneath."""
    painter.control(f"{name} plate", rect)
    painter.box(rect, painter.colors.backdrop, painter.colors.outline, alpha=PLATE_ALPHA)


def paint_plate_head(painter: Painter, name: str, head: Rect, look: Symbol, tip: Tip, fold: Action) -> None:
    """It shows the tip's title, and a click folds the plate away."""
    colors, middle, hover = painter.colors, head.centre[1] + 1, painter.control(name, head, fold, tip)
    painter.icon(look.icon, (head.x + 16, middle), 13, look.color)
    painter.text(tip.title, (head.x + 30, middle), painter.styles.label, colors.secondary)
    painter.icon("up", (head.right - 14, middle), 11, colors.muted.towards(colors.charge, hover))
