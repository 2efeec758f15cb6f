"""What a key, a button or a gesture does, painted in a row."""

from collections.abc import Iterable
from typing import NamedTuple

from stormgate.content.spec import Point
from stormgate.ui.badges import Badge, badge_width, paint_badge
from stormgate.ui.painter import Painter
from stormgate.ui.rect import Rect

_ICON, _GAP, _BETWEEN_BADGES = 15, 6, 3
_BETWEEN_LEGENDS, _PILL_END = 18, 12


class Legend(NamedTuple):
    what: str
    badges: tuple[Badge, ...] = ()
    # For a gesture.
    icon: str = ""
    how: str = ""
    unlocked: bool = True


def legend_width(painter: Painter, legend: Legend) -> float:
    kit, styles = painter.kit, painter.styles
    badges = sum(badge_width(painter, badge) + _BETWEEN_BADGES for badge in legend.badges) - _BETWEEN_BADGES
    how = badges if legend.badges else _ICON + _GAP + kit.width(legend.how, styles.small)
    return how + _GAP + kit.width(legend.what, styles.strong)


def paint_legend(painter: Painter, legend: Legend, at: Point) -> None:
    """From `at` rightwards."""
    (x, y), colors, styles, lit = at, painter.colors, painter.styles, legend.unlocked
    if legend.badges:
        for badge in legend.badges:
            x += paint_badge(painter, badge, (x, y)) + _BETWEEN_BADGES
        x -= _BETWEEN_BADGES
    else:
        icon, tint = (legend.icon, colors.charge) if lit else ("lock", colors.muted)
        painter.icon(icon, (x + _ICON / 2, y), _ICON, tint)
        x += _ICON + _GAP
        x += painter.text(legend.how, (x, y), styles.small, colors.secondary if lit else colors.muted)
    painter.text(legend.what, (x + _GAP, y), styles.strong, colors.text if lit else colors.muted)


def fitting(
    painter: Painter, legends: Iterable[Legend], room: float, gap: float = _BETWEEN_LEGENDS
) -> list[tuple[Legend, float]]:
    """Those that fit in one row, the first first, each with its width."""
    shown: list[tuple[Legend, float]] = []
    for legend in legends:
        if (width := legend_width(painter, legend)) <= room:
            shown.append((legend, width))
            room -= width + gap
    return shown


def in_lines(painter: Painter, legends: list[Legend], width: float) -> list[list[Legend]]:
    """As few as will hold them, evenly filled."""
    for count in range(1, len(legends)):
        each = -(-len(legends) // count)
        lines = [legends[start : start + each] for start in range(0, len(legends), each)]
        if all(line_width(painter, line) <= width for line in lines):
            return lines
    return [[legend] for legend in legends]


def line_width(painter: Painter, line: list[Legend]) -> float:
    return sum(legend_width(painter, legend) + _BETWEEN_LEGENDS for legend in line) - _BETWEEN_LEGENDS


def paint_line(painter: Painter, rect: Rect, line: list[Legend]) -> None:
    x = rect.centre[0] - line_width(painter, line) / 2
    for legend in line:
        paint_legend(painter, legend, (x, rect.centre[1]))
        x += legend_width(painter, legend) + _BETWEEN_LEGENDS


def paint_pill(painter: Painter, room: Rect, legends: Iterable[Legend]) -> None:
    """As many as fit, in the middle of `room` and on a ground of their own."""
    if shown := [legend for legend, _ in fitting(painter, legends, room.width - 2 * _PILL_END)]:
        rect = Rect.around(room.centre, round(line_width(painter, shown)) + 2 * _PILL_END, room.height)
        painter.box(rect, painter.colors.backdrop, painter.colors.outline, corner=room.height / 2)
        paint_line(painter, rect, shown)
