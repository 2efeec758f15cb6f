"""A column of headings, prose, facts and gauges: the body of a card that tells of one thing."""

from collections.abc import Sequence
from typing import NamedTuple

from stormgate.content.spec import Color
from stormgate.screens.device_text import AnyText
from stormgate.ui import widgets
from stormgate.ui.fitting import SQUEEZE, one_line, style_for
from stormgate.ui.painter import Painter
from stormgate.ui.rect import Rect
from stormgate.ui.scrolling import scrolled
from stormgate.ui.symbols import Symbol

_HEADING, _RULE, _FACT, _GAUGE, _AFTER_PROSE = 24, 7, 17, 26, 3
_INDENT, _FOR_THE_BAR = 19, 3


class Heading(NamedTuple):
    symbol: Symbol
    title: str
    tag: str = ""


class Prose(NamedTuple):
    words: str
    warning: bool = False


class Fact(NamedTuple):
    """One without a symbol is a part of the fact above it."""

    symbol: Symbol | None
    name: str
    value: str = ""


class Gauge(NamedTuple):
    name: str
    value: str
    share: float
    color: Color


Line = Heading | Prose | Fact | Gauge


def in_words(text: AnyText, lines: Sequence[Line]) -> str:
    def sentence(line: Line) -> str:
        return text.listed(part for part in line if isinstance(part, str) and part).rstrip(".") + "."

    return " ".join(map(sentence, lines))


def heights(painter: Painter, lines: Sequence[Line], width: float) -> list[float]:
    def height(place: int, line: Line) -> float:
        match line:
            case Heading():
                return _HEADING + _RULE * bool(place)
            case Prose():
                return painter.kit.height(line.words, painter.styles.small, width) + _AFTER_PROSE
            case Fact():
                return _FACT
            case Gauge():
                return _GAUGE

    return [height(place, line) for place, line in enumerate(lines)]


def abridged(painter: Painter, lines: Sequence[Line], width: float, room: float) -> list[Line]:
    """What fits without scrolling. Prose goes first, then the parts of facts, each from the end."""
    kept = list(lines)
    while sum(heights(painter, kept, width)) > room and len(kept) > 1:
        del kept[max(range(1, len(kept)), key=lambda place: (_needless(kept[place]), place))]
    return kept


def _needless(line: Line) -> int:
    return 2 if isinstance(line, Prose) else isinstance(line, Fact) and line.symbol is None


def paint_dossier(painter: Painter, rect: Rect, lines: Sequence[Line]) -> None:
    colors, styles = painter.colors, painter.styles
    for place, (line, height) in enumerate(zip(lines, heights(painter, lines, rect.width), strict=True)):
        row, rect = rect.split_top(height)
        match line:
            case Heading():
                if place:
                    painter.line((row.x, row.y + 4), (row.right, row.y + 4), colors.outline)
                _paint_heading(painter, row.split_bottom(_HEADING)[1], line)
            case Prose():
                ink = colors.warning if line.warning else colors.secondary
                painter.paragraph(line.words, row, styles.small, ink)
            case Fact():
                _paint_fact(painter, row, line)
            case Gauge():
                _paint_pair(painter, row.split_top(_FACT)[0], line.name, line.value, colors.secondary)
                widgets.bar(painter, Rect(row.x, row.y + _FACT, row.width, 7), (line.share, line.color))


def _paint_heading(painter: Painter, row: Rect, heading: Heading) -> None:
    kit, styles, middle, look = painter.kit, painter.styles, row.centre[1], heading.symbol
    painter.icon(look.icon, (row.x + 9, middle), 18, look.color)
    room = row.width - 24
    if heading.tag:
        room -= 6 + painter.text(
            heading.tag, (row.right, middle), styles.caption, painter.colors.text, "right"
        )
    style = style_for(kit, heading.title, room, styles.button, styles.strong)
    title = one_line(kit, heading.title, style, room * SQUEEZE)
    painter.text(title, (row.x + 24, middle), style, look.color, room=room)


def _paint_fact(painter: Painter, row: Rect, fact: Fact) -> None:
    colors = painter.colors
    if fact.symbol:
        painter.icon(fact.symbol.icon, (row.x + 7, row.centre[1]), 13, fact.symbol.color)
        _paint_pair(painter, row.split_left(_INDENT)[1], fact.name, fact.value, colors.text)
    else:
        _paint_pair(painter, row.split_left(_INDENT + 8)[1], fact.name, fact.value, colors.secondary, True)


def _paint_pair(painter: Painter, row: Rect, name: str, value: str, ink: Color, minor: bool = False) -> None:
    styles, middle = painter.styles, row.centre[1]
    style, bold = (styles.tiny, styles.tiny) if minor else (styles.small, styles.caption)
    color = painter.colors.success if minor else painter.colors.text
    room = row.width - (6 + painter.text(value, (row.right, middle), bold, color, "right") if value else 0)
    painter.text(one_line(painter.kit, name, style, room * SQUEEZE), (row.x, middle), style, ink, room=room)


def paint_scrolling(painter: Painter, name: str, view: Rect, lines: Sequence[Line]) -> None:
    """The bar takes its room from the view, if one is needed."""
    if sum(heights(painter, lines, view.width)) > view.height:
        view = view._replace(width=view.width - _FOR_THE_BAR)
    with scrolled(painter, name, view, (view.width, sum(heights(painter, lines, view.width)))) as content:
        paint_dossier(painter, content, lines)
