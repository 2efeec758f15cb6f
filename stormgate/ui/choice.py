"""A row of options, one of which is lit."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import TypeVar

from stormgate.ui.painter import Painter
from stormgate.ui.rect import Rect

T = TypeVar("T")


def choice(
    painter: Painter, name: str, rect: Rect, labels: Mapping[T, str], chosen: T, choose: Callable[[T], object]
) -> None:
    """Each option is a control called `<name> <option>`."""
    colors = painter.colors
    cells = dict(zip(labels, rect.inset(3).columns([1] * len(labels), gap=2), strict=True))
    painter.box(rect, colors.backdrop, colors.outline)
    lit = cells[chosen]._replace(x=rect.x + painter.ease(name, cells[chosen].x - rect.x))
    painter.box(lit, colors.charge, colors.charge, corner=5, glow=6)
    for option, cell in cells.items():
        hover = painter.control(f"{name} {option}", cell, partial(choose, option))
        if option != chosen:
            painter.box(cell, colors.raised, alpha=hover, corner=5)
        ink = colors.secondary.towards(colors.text, hover)
        ink = ink.towards(colors.ink, painter.ease(f"{name} {option} lit", option == chosen))
        painter.text(labels[option], cell.centre, painter.styles.strong, ink, "centre", cell.width - 10)
