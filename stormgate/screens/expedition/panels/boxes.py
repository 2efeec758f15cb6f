"""The titled boxes of the Wave Cleared panel and the summary."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from stormgate.screens.expedition.panels.base import Voice
from stormgate.screens.expedition.panels.dossier import Line, heights, paint_dossier
from stormgate.ui import widgets
from stormgate.ui.figures import Figure, paint_figures
from stormgate.ui.fitting import SQUEEZE, one_line
from stormgate.ui.painter import Painter
from stormgate.ui.rect import Rect
from stormgate.ui.sheet import GAP

_HEAD, _FOOT, _PADDING, _FIGURE, _DEALER = 30, 8, 12, 22, 30
# Of the towers, those that get a row of their own.
_MOST_DEALERS = 5


class Box(NamedTuple):
    title: str
    # For the width inside it.
    height: Callable[[float], float]
    paint: Callable[[Rect], None]
    # Whether it takes all the height that its neighbours give the row.
    stretches: bool = False


class Dealer(NamedTuple):
    # Of the tower. With none, it stands for several.
    kind: str | None
    name: str
    damage: float


def _rows(boxes: Sequence[Box], rect: Rect, across: int) -> list[tuple[Box, Rect]]:
    places = []
    for row in (boxes[first : first + across] for first in range(0, len(boxes), across)):
        columns = rect.columns([1] * len(row), GAP)
        height = _HEAD + max(box.height(columns[0].width - 2 * _PADDING) for box in row) + _FOOT
        places += [(box, column._replace(height=height)) for box, column in zip(row, columns, strict=True)]
        rect = rect.moved(0, height + GAP)
    return places


def boxes_height(boxes: Sequence[Box], width: float, across: int) -> float:
    return _rows(boxes, Rect(0, 0, width, 0), across)[-1][1].bottom


def paint_boxes(painter: Painter, rect: Rect, boxes: Sequence[Box], across: int) -> None:
    for box, place in _rows(boxes, rect, across):
        painter.box(place, painter.colors.card)
        head, body = place.inset(_PADDING, 0).split_top(_HEAD)
        painter.text(
            box.title,
            (head.x, head.centre[1] + 1),
            painter.styles.label,
            painter.colors.secondary,
            room=head.width,
        )
        box.paint(body._replace(height=body.height - _FOOT if box.stretches else box.height(body.width)))


def figures_box(painter: Painter, title: str, figures: Sequence[Figure]) -> Box:
    return Box(title, lambda _: _FIGURE * len(figures), lambda rect: paint_figures(painter, rect, figures))


def dossier_box(painter: Painter, title: str, lines: Sequence[Line]) -> Box:
    return Box(
        title,
        lambda width: sum(heights(painter, lines, width)),
        lambda rect: paint_dossier(painter, rect, lines),
    )


def dealers_box(painter: Painter, voice: Voice, title: str, dealers: Sequence[Dealer]) -> Box:
    """The most damage first. Past the first few, they are counted together."""
    ranked = sorted(dealers, key=lambda dealer: -dealer.damage)
    if len(ranked) > _MOST_DEALERS:
        rest = sum(dealer.damage for dealer in ranked[_MOST_DEALERS - 1 :])
        ranked[_MOST_DEALERS - 1 :] = [Dealer(None, voice.say("others"), rest)]
    most = max([1.0, *(dealer.damage for dealer in ranked)])

    def paint(rect: Rect) -> None:
        colors, styles = painter.colors, painter.styles
        for place, ((kind, name, damage), row) in enumerate(
            zip(ranked, rect.rows([1] * len(ranked)), strict=True)
        ):
            left, y, look = row.x + 32, row.y + 8, voice.card_symbol(kind) if kind else voice.symbol("tower")
            if kind:
                voice.paint_model(painter, kind, Rect(row.x - 2, row.y - 1, 29, 29))
            else:
                painter.icon(look.icon, (row.x + 12, row.y + 13), 18, look.color)
            room = row.right - left - 6
            room -= painter.text(
                painter.kit.whole(damage), (row.right, y), styles.caption, colors.text, "right"
            )
            painter.text(
                one_line(painter.kit, name, styles.small, room * SQUEEZE),
                (left, y),
                styles.small,
                colors.text,
                room=room,
            )
            share = painter.ease(f"dealer {place}", damage / most, 2 * painter.theme.seconds.count, start=0)
            widgets.bar(painter, Rect(left, row.y + 17, row.right - left, 6), (share, look.color))

    return Box(title, lambda _: _DEALER * len(ranked), paint)
