"""The titled boxes that tell of a wave or a run."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from stormgate.content.spec import Color
from stormgate.screens.hud.dossier import Line, heights, paint_dossier
from stormgate.ui import charts, numbers, widgets
from stormgate.ui.figures import Figure, paint_figures
from stormgate.ui.fitting import SQUEEZE, one_line
from stormgate.ui.painter import Painter
from stormgate.ui.rect import Rect
from stormgate.ui.sheet import GAP
from stormgate.ui.symbols import Symbol

_HEAD, _FOOT, _PADDING, _FIGURE = 30, 8, 12, 22
DEALER = 30
# Those that get a row of their own.
_MOST_DEALERS = 5
# A chart's height, and the least room for each label under it.
_CHART, _WAVE_LABEL = 104, 22


class Box(NamedTuple):
    title: str
    # For the width inside it.
    height: Callable[[float], float]
    paint: Callable[[Rect], None]
    # Whether it takes all the height that its neighbours give the row.
    stretches: bool = False


class Dealer(NamedTuple):
    name: str
    damage: float
    color: Color
    picture: Callable[[Painter, Rect], object]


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


def pictured(look: Symbol) -> Callable[[Painter, Rect], None]:
    """For a dealer that stands for several."""
    return lambda painter, rect: painter.icon(look.icon, rect.centre, 18, look.color)


def dealers_box(painter: Painter, title: str, dealers: Sequence[Dealer], others: str, look: Symbol) -> Box:
    """The most damage first. Past the first few, they are counted together as `others`."""
    ranked = sorted(dealers, key=lambda dealer: -dealer.damage)
    if len(ranked) > _MOST_DEALERS:
        rest = sum(dealer.damage for dealer in ranked[_MOST_DEALERS - 1 :])
        ranked[_MOST_DEALERS - 1 :] = [Dealer(others, rest, look.color, pictured(look))]
    return Box(title, lambda _: DEALER * len(ranked), lambda rect: paint_dealers(painter, rect, ranked))


def paint_dealers(painter: Painter, rect: Rect, dealers: Sequence[Dealer]) -> None:
    colors, styles, most = painter.colors, painter.styles, max([1.0, *(each.damage for each in dealers)])
    for place, (name, damage, color, picture) in enumerate(dealers):
        row, rect = rect.split_top(DEALER)
        left, y = row.x + 32, row.y + 8
        picture(painter, Rect(row.x - 2, row.y - 1, 29, 29))
        room = row.right - left - 6
        room -= painter.text(painter.kit.whole(damage), (row.right, y), styles.caption, colors.text, "right")
        name = one_line(painter.kit, name, styles.small, room * SQUEEZE)
        painter.text(name, (left, y), styles.small, colors.text, room=room)
        share = painter.ease(f"dealer {place}", damage / most, 2 * painter.theme.seconds.count, start=0)
        widgets.bar(painter, Rect(left, row.y + 17, row.right - left, 6), (share, color))


def waves_box(painter: Painter, title: str, values: Mapping[int, int], color: Color) -> Box:
    """A curve of a figure by wave."""
    most = numbers.round_up(max(values.values()))

    def paint(rect: Rect) -> None:
        plot, waves = Rect(rect.x + 26, rect.y + 6, rect.width - 26, rect.height - 6).split_bottom(18)
        charts.axis(painter, plot, [painter.kit.whole(most * share) for share in (0, 0.5, 1)])
        charts.curve(painter, plot, [value / most for value in values.values()], charts.Series("", color))
        every = int(len(values) * _WAVE_LABEL / waves.width) + 1
        for wave, column in list(zip(values, waves.columns([1] * len(values)), strict=True))[::every]:
            painter.tick_label(str(wave), (column.centre[0], column.centre[1] + 3), "centre")

    return Box(title, lambda _: _CHART, paint, stretches=True)
