"""Small charts with a column for each entry. Each series has a shape as well as a colour."""

from collections.abc import Sequence
from enum import Enum, auto
from itertools import pairwise
from typing import NamedTuple

from stormgate.content.spec import Color, Point
from stormgate.ui.painter import Painter
from stormgate.ui.rect import Rect

_STRIPE, _LEAST_MARKER_GAP = 4, 9


class Pattern(Enum):
    SOLID = auto()
    HOLLOW = auto()
    UPRIGHT = auto()
    LEVEL = auto()


class Series(NamedTuple):
    label: str
    color: Color
    pattern: Pattern = Pattern.SOLID


def axis(painter: Painter, rect: Rect, labels: Sequence[str]) -> None:
    """Evenly spaced lines from the bottom to the top, each named on its left."""
    for place, label in enumerate(labels):
        y = round(rect.bottom - rect.height * place / (len(labels) - 1))
        painter.line((rect.x, y), (rect.right, y), painter.colors.outline, alpha=0.7)
        painter.tick_label(label, (rect.x - 6, y), "right", 50)


def key(painter: Painter, rect: Rect, entries: Sequence[Series], curves: bool = False) -> None:
    x, middle = rect.x, rect.centre[1]
    for series in entries:
        if curves:
            painter.line((x - 2, middle), (x + 16, middle), series.color, _thickness(series))
            _marker(painter, (x + 7, middle), series)
        else:
            patch(painter, Rect(x, middle - 6.5, 13, 13), series)
        x += 36 + painter.text(series.label, (x + 21, middle), painter.styles.small, painter.colors.secondary)


def curve(painter: Painter, rect: Rect, shares: Sequence[float], series: Series) -> None:
    """Each share is of the chart's height."""
    columns = rect.columns([1] * len(shares))
    points = [
        (column.centre[0], rect.bottom - rect.height * share)
        for column, share in zip(columns, shares, strict=True)
    ]
    for start, end in pairwise(points):
        painter.line(start, end, series.color, _thickness(series))
    for point in points[:: int(len(points) * _LEAST_MARKER_GAP / rect.width) + 1]:
        _marker(painter, point, series)


def stacks(
    painter: Painter, rect: Rect, entries: Sequence[Sequence[float]], series: Sequence[Series]
) -> None:
    """Each entry holds a share of the chart's height for each series, from the bottom up."""
    for column, shares in zip(rect.columns([1] * len(entries)), entries, strict=True):
        width, bottom = max(min(column.width * 0.7, 34), 1), rect.bottom
        for share, one in zip(shares, series, strict=True):
            if share > 0:
                height = rect.height * share
                bottom -= height
                patch(painter, Rect(round(column.centre[0] - width / 2), bottom, round(width), height), one)


def patch(painter: Painter, rect: Rect, series: Series) -> None:
    """An area in the series' colour and pattern."""
    dark, pattern = painter.colors.backdrop, series.pattern
    if pattern is Pattern.HOLLOW:
        painter.box(rect, dark, series.color, corner=0, thickness=1.5)
        return
    painter.box(rect, series.color, corner=0)
    if pattern is Pattern.UPRIGHT:
        for x in range(round(rect.x) + 2, round(rect.right) - 1, _STRIPE):
            painter.box(Rect(x, rect.y, 1.5, rect.height), dark, corner=0)
    elif pattern is Pattern.LEVEL:
        for y in range(round(rect.y) + 2, round(rect.bottom) - 1, _STRIPE):
            painter.box(Rect(rect.x, y, rect.width, 1.5), dark, corner=0)


def _thickness(series: Series) -> float:
    return 2.5 if series.pattern is Pattern.SOLID else 1.2


def _marker(painter: Painter, point: Point, series: Series) -> None:
    """A dot on a solid curve, and an open square on any other."""
    x, y = point
    if series.pattern is Pattern.SOLID:
        painter.box(Rect(x - 3, y - 3, 6, 6), series.color, corner=3)
    else:
        painter.box(Rect(x - 3.5, y - 3.5, 7, 7), painter.colors.card, series.color, corner=0, thickness=1.5)
