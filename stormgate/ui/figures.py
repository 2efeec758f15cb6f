"""Figures with their names, a row for each."""

from collections.abc import Sequence
from typing import NamedTuple

from stormgate.content.spec import Color
from stormgate.ui.painter import Painter
from stormgate.ui.rect import Rect


class Figure(NamedTuple):
    name: str
    value: str
    color: Color


def paint_figures(painter: Painter, rect: Rect, figures: Sequence[Figure]) -> None:
    styles = painter.styles
    for (name, value, color), row in zip(figures, rect.rows([1] * len(figures)), strict=True):
        middle = row.centre[1]
        room = row.width - 6 - painter.text(value, (row.right, middle), styles.small_number, color, "right")
        painter.text(name, (row.x, middle), styles.body, painter.colors.secondary, room=room)
