"""Lays a card's words and marks over its art. The card's centre is the origin."""

from typing import NamedTuple

from msgspec.structs import replace

from stormgate.content.spec import Color, Point
from stormgate.ui.drawings import Picture
from stormgate.ui.fitting import SQUEEZE, even_lines, one_line, style_for
from stormgate.ui.painter import Painter
from stormgate.ui.rect import Rect
from stormgate.ui.symbols import Symbol
from stormgate.ui.theme import TextStyle

# Canvas units. A large card has all its rules on it, and a smaller one only their gist.
LARGE, SMALL, SMALLEST = 200, 124, 100
TALLNESS = 1.4
# In hundredths of the width, as shaders/cards/frame.frag has them.
_NAME, _WORDS, _SEAL, _SIDE = Rect(-44, -64.5, 88, 12.6), Rect(-43, 15.5, 86, 49), 9.0, Rect(-47, -49, 94, 56)
_EMBLEM, _EMBLEM_AT = 40, -23
_LEADING = 1.2
_DIMMED, _WHITE = Color(0.56, 0.56, 0.62), Color(1, 1, 1)


class Cost(NamedTuple):
    symbol: Symbol
    amount: int
    resource: str
    lacking: bool = False


class Face(NamedTuple):
    """All that a card shows."""

    kind: str
    name: str
    sort: str
    gist: str
    rules: tuple[str, ...]
    ground: str
    color: Color
    # Its elements, or else its category.
    seals: tuple[Symbol, ...]
    stats: tuple[tuple[Symbol, str], ...]
    cost: tuple[Cost, ...]
    plays: int | None = None
    dimmed: bool = False
    held: bool = False
    # Others lie over its right side.
    crowded: bool = False
    # Of a reward, a project or a boss. Its `kind` is then the name of its scene.
    emblem: Symbol | None = None


def card_rect(centre: Point, width: float) -> Rect:
    return Rect(centre[0] - width / 2, centre[1] - width * TALLNESS / 2, width, width * TALLNESS)


def letter(painter: Painter, face: Face, art: Picture, width: float) -> None:
    large, unit, colors = width >= LARGE, width / 100, painter.colors
    painter.picture(art, card_rect((0, 0), width), _DIMMED if face.dimmed else _WHITE)
    name, words, side = (Rect(*(value * unit for value in rect)) for rect in (_NAME, _WORDS, _SIDE))
    if face.emblem:
        paint_emblem(painter, face.emblem, (0, _EMBLEM_AT * unit), _EMBLEM * unit)
    _name(painter, face, name, large)
    _seal(painter, face, round(_SEAL * unit), large)
    if large:
        _rules(painter, face, words)
    elif not face.crowded:
        _gist(painter, face, words.moved(0, 2).inset(-unit, 0))
    height = 22 if large else 17
    for number, cost in enumerate(face.cost):
        paint_cost(painter, cost, (side.x, side.y + (height + 2) * (number + 0.5)), height)
    marks = [(Symbol("held", colors.energy), "")] * face.held
    marks += [(Symbol("hourglass", colors.warning), str(face.plays))] * (face.plays is not None)
    for number, (symbol, figure) in enumerate([*marks, *face.stats * large]):
        style, tall = painter.styles.caption, 19 if large else height
        across = _pill_width(painter, figure, style, tall)
        pill = Rect(side.right - across, side.y + 1 + (tall + 2) * number, across, tall)
        _pill(painter, pill, symbol, figure, style, colors.text, colors.outline)


def paint_emblem(painter: Painter, symbol: Symbol, at: Point, size: float) -> None:
    disc = Rect(at[0] - size / 2, at[1] - size / 2, size, size)
    painter.box(
        disc, painter.colors.backdrop, symbol.color, alpha=0.72, corner=size / 2, thickness=2, glow=size / 5
    )
    painter.icon(symbol.icon, at, size * 0.62, symbol.color)


def cost_width(painter: Painter, cost: Cost, height: float) -> float:
    return _pill_width(painter, painter.kit.whole(cost.amount), _cost_style(painter, height), height)


def paint_cost(painter: Painter, cost: Cost, at: Point, height: float) -> float:
    """From `at` rightwards. Returns its width."""
    colors, figure, style = painter.colors, painter.kit.whole(cost.amount), _cost_style(painter, height)
    pill = Rect(at[0], at[1] - height / 2, cost_width(painter, cost, height), height)
    if cost.lacking:
        # Filled where the others are hollow, so that it is not red alone that says so.
        _pill(
            painter,
            pill,
            Symbol(cost.symbol.icon, colors.ink),
            figure,
            style,
            colors.ink,
            colors.danger,
            colors.danger,
        )
    else:
        rim = cost.symbol.color.towards(colors.backdrop, 0.35)
        _pill(painter, pill, cost.symbol, figure, style, cost.symbol.color, rim)
    return pill.width


def _cost_style(painter: Painter, height: float) -> TextStyle:
    return painter.styles.small_number if height > 20 else painter.styles.caption


def _pill_width(painter: Painter, figure: str, style: TextStyle, height: float) -> float:
    return height + (round(painter.kit.width(figure, style)) + 5 if figure else 0)


def _pill(
    painter: Painter,
    rect: Rect,
    symbol: Symbol,
    figure: str,
    style: TextStyle,
    ink: Color,
    rim: Color,
    fill: Color | None = None,
) -> None:
    painter.box(rect, fill or painter.colors.backdrop, rim, alpha=0.94, corner=rect.height / 2)
    middle = rect.centre[1]
    painter.icon(
        symbol.icon, (rect.x + rect.height / 2 + bool(figure), middle), rect.height - 6, symbol.color
    )
    painter.text(figure, (rect.x + rect.height, middle), style, ink)


def _name(painter: Painter, face: Face, rect: Rect, large: bool) -> None:
    kit, styles = painter.kit, painter.styles
    sizes = (17, 15, 13) if large else (12, 11)
    style = style_for(kit, face.name, rect.width, *(replace(styles.strong, size=size) for size in sizes))
    name = one_line(kit, face.name, style, rect.width * SQUEEZE)
    ink = painter.colors.secondary if face.dimmed else painter.colors.text.towards(_WHITE, 0.6)
    at = (rect.x + 1, rect.centre[1]) if face.crowded else rect.centre
    painter.text(name, at, style, ink, "left" if face.crowded else "centre", rect.width)


def _seal(painter: Painter, face: Face, y: float, large: bool) -> None:
    """On the line between the picture and the words."""
    style, height = painter.styles.tiny, 19 if large else 17
    size = height - 5
    sort = one_line(painter.kit, face.sort, style, 120) if large else ""
    words = round(painter.kit.width(sort, style)) + 5 if sort else 0
    rect = Rect.around((0, y), len(face.seals) * (size + 1) + words + 10, height)
    painter.box(rect, painter.colors.backdrop, face.color, corner=height / 2)
    for number, seal in enumerate(face.seals):
        painter.icon(
            seal.icon, (rect.x + 5.5 + (size + 1) * number + size / 2, rect.centre[1]), size, seal.color
        )
    painter.text(sort, (rect.right - 7, rect.centre[1]), style, painter.colors.secondary, "right")


def _rules(painter: Painter, face: Face, rect: Rect) -> None:
    """In the largest type that fits, each sentence on lines of its own if it can be. The ground is last."""
    kit, styles, colors = painter.kit, painter.styles, painter.colors
    apart, run_on = face.rules, [" ".join(face.rules)]
    ways = (styles.body, apart), (styles.small, apart), (styles.tiny, apart), (styles.tiny, run_on)
    for style, sentences in ways:
        ground = even_lines(kit, face.ground, style, rect.width) if face.ground else []
        rules = [line for sentence in sentences for line in even_lines(kit, sentence, style, rect.width)]
        if len(rules) + len(ground) <= _lines_in(rect, style):
            break
    ground = _cut(painter, ground, 2, style, rect.width)
    rules = _cut(painter, rules, _lines_in(rect, style) - len(ground), style, rect.width)
    lines = [*((line, colors.text) for line in rules), *((line, colors.energy) for line in ground)]
    step = style.size * _LEADING
    top = rect.centre[1] - step * (len(lines) - 1) / 2
    for number, (line, color) in enumerate(lines):
        painter.text(line, (0, top + step * number), style, color, "centre")


def _gist(painter: Painter, face: Face, rect: Rect) -> None:
    """From the top, since a card in the hand hangs off the screen."""
    style = painter.styles.tiny
    lines = even_lines(painter.kit, face.gist, style, rect.width)
    ink = painter.colors.secondary if face.dimmed else painter.colors.text
    for number, line in enumerate(_cut(painter, lines, _lines_in(rect, style), style, rect.width)):
        painter.text(line, (0, rect.y + style.size * _LEADING * (number + 0.5)), style, ink, "centre")


def _lines_in(rect: Rect, style: TextStyle) -> int:
    return int(rect.height / (style.size * _LEADING))


def _cut(painter: Painter, lines: list[str], most: int, style: TextStyle, room: float) -> list[str]:
    """A pack's words can be of any length."""
    if len(lines) <= most:
        return lines
    return [*lines[: most - 1], one_line(painter.kit, " ".join(lines[most - 1 :]), style, room)]
