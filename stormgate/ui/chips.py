"""A row of small plates, each with a symbol and perhaps a figure."""

from collections.abc import Sequence
from typing import NamedTuple

from stormgate.ui.measure import row_length
from stormgate.ui.painter import Action, Painter, Tip
from stormgate.ui.plates import PLATE_ALPHA
from stormgate.ui.rect import Rect
from stormgate.ui.symbols import Symbol

_GAP, _ICON, _AFTER_LABEL = 3, 17, 6


class Chip(NamedTuple):
    name: str
    symbol: Symbol
    label: str
    tip: Tip


def paint_chips(
    painter: Painter, row: Rect, chips: Sequence[Chip], action: Action | None = None, from_right: bool = False
) -> None:
    """Where the labels do not fit, the tooltips must do."""
    colors, style = painter.colors, painter.styles.caption
    widths = [
        row.height + (round(painter.kit.width(chip.label, style)) + _AFTER_LABEL - 3) * bool(chip.label)
        for chip in chips
    ]
    labelled = row_length(widths, _GAP) <= row.width
    if not labelled:
        widths = [min(row.height, (row.width + _GAP) // len(chips) - _GAP)] * len(chips)
    left = row.right - row_length(widths, _GAP) if from_right else row.x
    for chip, width in zip(chips, widths, strict=True):
        rect, left = Rect(left, row.y, width, row.height), left + width + _GAP
        hover = painter.control(chip.name, rect, action, chip.tip, label=chip.tip.title)
        border = colors.outline.towards(chip.symbol.color, 0.35 + 0.65 * hover)
        painter.box(
            rect, colors.backdrop.towards(colors.raised, hover), border, alpha=PLATE_ALPHA, glow=7 * hover
        )
        square = min(width, row.height)
        painter.icon(
            chip.symbol.icon, (rect.x + square / 2, rect.centre[1]), min(_ICON, square - 4), chip.symbol.color
        )
        if labelled and chip.label:
            painter.text(chip.label, (rect.x + square - 3, rect.centre[1]), style, colors.text)
