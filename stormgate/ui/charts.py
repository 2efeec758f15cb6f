"""Small charts: one column for each entry, from left to right."""

from collections.abc import Sequence
from itertools import pairwise

from stormgate.content.spec import Color
from stormgate.ui.painter import Painter
from stormgate.ui.rect import Rect


def axis(painter: Painter, rect: Rect, labels: Sequence[str]) -> None:
    """Evenly spaced lines from the bottom to the top, each named on its left."""
    for place, label in enumerate(labels):
        y = round(rect.bottom - rect.height * place / (len(labels) - 1))
        painter.line((rect.x, y), (rect.right, y), painter.colors.outline, alpha=0.7)
        painter.text(label, (rect.x - 6, y), painter.styles.tiny, painter.colors.muted, "right", 46)


def curve(painter: Painter, rect: Rect, shares: Sequence[float], color: Color) -> None:
    """Each share is of the chart's height."""
    columns = rect.columns([1] * len(shares))
    points = [
        (column.centre[0], rect.bottom - rect.height * share)
        for column, share in zip(columns, shares, strict=True)
    ]
    for start, end in pairwise(points):
        painter.line(start, end, color, 2)
    for x, y in points:
        painter.box(Rect(x - 2.5, y - 2.5, 5, 5), color, corner=2.5)


def stacks(painter: Painter, rect: Rect, entries: Sequence[Sequence[float]], colors: Sequence[Color]) -> None:
    """Each entry holds a share of the chart's height for each colour, from the bottom up."""
    for column, shares in zip(rect.columns([1] * len(entries)), entries, strict=True):
        width, bottom = max(min(column.width * 0.7, 34), 1), rect.bottom
        for share, color in zip(shares, colors, strict=True):
            if share > 0:
                height = rect.height * share
                bottom -= height
                painter.box(Rect(column.centre[0] - width / 2, bottom, width, height), color, corner=0)
