"""A table whose cells wrap when it is short of room."""

from typing import NamedTuple

from stormgate.ui.painter import Painter
from stormgate.ui.rect import Rect

_CELL_GAP, _ROW_PADDING = 16, 3


class Table(NamedTuple):
    """With no heading, it is a list of facts and their values."""

    heading: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]

    @property
    def lines(self) -> tuple[tuple[str, ...], ...]:
        return (self.heading, *self.rows) if self.heading else self.rows


class Grid(NamedTuple):
    widths: list[float]
    heights: list[float]


def least_width(painter: Painter, table: Table) -> float:
    """That at which no word is cut."""
    return sum(_widths(painter, table, by_word=True))


def lay_out(painter: Painter, table: Table, width: float) -> Grid:
    least, most = _widths(painter, table, by_word=True), _widths(painter, table, by_word=False)
    if sum(most) <= width:
        widths = [each * width / sum(most) for each in most]
    else:
        share = max(width - sum(least), 0) / max(sum(most) - sum(least), 1)
        widths = [low + (high - low) * share for low, high in zip(least, most, strict=True)]
    style = painter.styles.strong
    heights = [
        max(
            painter.kit.height(cell, style, room - _CELL_GAP + 1)
            for cell, room in zip(line, widths, strict=True)
        )
        + 2 * _ROW_PADDING
        for line in table.lines
    ]
    return Grid(widths, heights)


def paint_table(painter: Painter, rect: Rect, table: Table, grid: Grid) -> None:
    colors, styles, top = painter.colors, painter.styles, rect.y
    for line, height in zip(table.lines, grid.heights, strict=True):
        heading, left, bottom = line is table.heading, rect.x, top + height
        rule = colors.charge if heading else colors.outline
        painter.line((rect.x, bottom), (rect.right, bottom), rule, alpha=0.55)
        for number, (cell, width) in enumerate(zip(line, grid.widths, strict=True)):
            style = styles.strong if heading or (number and not table.heading) else styles.body
            ink = colors.charge if heading else colors.text if number else colors.secondary
            painter.paragraph(
                cell, Rect(round(left), top + _ROW_PADDING, width - _CELL_GAP + 1, 0), style, ink
            )
            left += width
        top = bottom


def _widths(painter: Painter, table: Table, by_word: bool) -> list[float]:
    def width(cell: str) -> float:
        parts = cell.split(" ") if by_word else [cell]
        return max(painter.kit.width(part, painter.styles.strong) for part in parts)

    return [max(map(width, column)) + _CELL_GAP for column in zip(*table.lines, strict=True)]
