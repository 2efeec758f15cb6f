"""The codex's pictures: a shape's four aims, two types side by side, and the chart of synergies."""

import math
from collections.abc import Callable, Iterator, Sequence

from stormgate.content.spec import Point
from stormgate.modes.bastion import grid, network
from stormgate.modes.bastion.grid import CELL, TURNS, Cell
from stormgate.modes.bastion.state import Spot
from stormgate.screens.bastion import describe
from stormgate.screens.bastion.codex.author import Author
from stormgate.screens.bastion.symbols import paint_piece
from stormgate.screens.pages import Plate
from stormgate.ui.painter import Painter
from stormgate.ui.rect import Rect
from stormgate.ui.symbols import Symbol

Figure = Callable[[Painter, Rect], None]

_GAP, _CAPTION = 8, 38
# A narrower plate has its turns in two rows, and a narrower cell of the chart has no room for a name.
_NARROWEST_FOR_A_ROW, _NARROWEST_FOR_A_NAME = 560, 78
# In cells: the least sky that is shown about a muzzle.
_SKY = Rect(-6, -4, 12, 12)
_CHART_ROW, _CHART_HEAD = 46, 30
_TEE: tuple[Cell, ...] = (0, 0), (1, 0), (2, 0), (1, 1)
# Two pieces that share three edges, in one box.
_LEFT: tuple[Cell, ...] = (0, 0), (0, 1), (0, 2), (1, 0)
_RIGHT: tuple[Cell, ...] = (1, 1), (2, 1), (2, 0), (2, 2)


def aims(author: Author, id_: str) -> Plate:
    ways = [describe.aim(author.text, author.spec, id_, turns) for turns in range(TURNS)]

    def across(width: float) -> int:
        return TURNS if width >= _NARROWEST_FOR_A_ROW else TURNS // 2

    def side(width: float) -> int:
        return int((width + _GAP) / across(width) - _GAP)

    def height(width: float) -> float:
        return TURNS // across(width) * (side(width) + _CAPTION + _GAP) - _GAP

    def paint(painter: Painter, rect: Rect) -> None:
        size = side(rect.width)
        for turns in range(TURNS):
            row, column = divmod(turns, across(rect.width))
            box = Rect(rect.x + column * (size + _GAP), rect.y + row * (size + _CAPTION + _GAP), size, size)
            _paint_aim(painter, box, author, id_, turns)
            words, under = ways[turns], box.moved(0, size + 4)
            style, ink = painter.styles.small, painter.colors.secondary
            painter.paragraph(words, under._replace(height=0), style, ink, "centre")

    return Plate(height, paint, author.say("turns", aims=author.text.listed(dict.fromkeys(ways))))


def _paint_aim(painter: Painter, box: Rect, author: Author, id_: str, turns: int) -> None:
    """All four turns are to one scale, with the muzzle in one place."""
    board, shape, look = author.spec.board, author.spec.pieces.shapes[id_], author.symbol("shape", id_)
    shown, homing = _SKY, shape.fires == "homing"
    for x, y in (aim.zone for aim in shape.aims if homing):
        shown = shown.joined(Rect(x - shape.range, y - shape.range, 2 * shape.range, 2 * shape.range))
    inside, spot = box.inset(_GAP), Spot(0, 0, turns)
    cell, muzzle = inside.width / max(shown.width, shown.height), grid.muzzle(board, shape, spot)

    def placed(x: float, y: float) -> Point:
        across, up = (x - muzzle[0]) / CELL - shown.centre[0], (y - muzzle[1]) / CELL - shown.centre[1]
        return box.centre[0] + across * cell, box.centre[1] - up * cell

    glow = painter.colors.energy
    painter.box(box, painter.colors.backdrop, painter.colors.outline)
    if homing:
        (across, up), reach = shape.aims[turns].zone, shape.range * cell
        middle = placed(muzzle[0] + across * CELL, muzzle[1] + up * CELL)
        painter.box(Rect.around(middle, 2 * reach, 2 * reach), glow, glow, alpha=0.13, corner=reach)
        painter.icon("range", middle, 14, glow)
    cells = grid.cells_at(shape, spot)
    corners = [placed(*grid.point(board, each)) for each in cells]
    centre = [(min(axis) + max(axis)) / 2 for axis in zip(*corners, strict=True)]
    for barrel in () if homing else grid.barrels(board, shape, spot):
        start, way = placed(barrel.x, barrel.y), (barrel.dx, -barrel.dy)
        _paint_way(painter, start, way, inside, shape.fires == "beams")
    paint_piece(
        painter,
        Rect.around((centre[0], centre[1]), box.width, box.height),
        cells,
        Symbol("block", look.color),
        cell,
    )


def _paint_way(painter: Painter, start: Point, way: Point, bounds: Rect, beam: bool) -> None:
    """To the edge of the picture: a beam whole, a bolt's way in dashes."""
    limits = (bounds.x, bounds.right), (bounds.y, bounds.bottom)
    length = min(
        (ends[step > 0] - at) / step for at, step, ends in zip(start, way, limits, strict=True) if step
    )

    def along(far: float) -> Point:
        return start[0] + way[0] * far, start[1] + way[1] * far

    glow = painter.colors.energy
    if beam:
        painter.line(start, along(length), glow, 7, alpha=0.25)
        painter.line(start, along(length), glow, 2.5)
        return
    for near in range(6, math.floor(length) - 6, 12):
        painter.line(along(near), along(near + 6), glow, 2)


def stone(author: Author, type_: str) -> Figure:
    def paint(painter: Painter, rect: Rect) -> None:
        paint_piece(painter, rect.inset(_GAP), _TEE, author.symbol("type", type_), rect.width)

    return paint


def touching(author: Author, id_: str) -> Figure:
    """Two pieces, with the synergy's light along the edges that they share."""
    types, glow = author.spec.pieces.synergies[id_].between, author.symbol("synergy", id_).color
    other = (
        types[-1]
        if len(types) > 1
        else next((each for each in author.spec.pieces.types if each != types[0]), types[0])
    )

    def paint(painter: Painter, rect: Rect) -> None:
        side = int(rect.width - 2 * _GAP) // 3
        box = Rect.around(rect.centre, 3 * side, 3 * side)
        paint_piece(painter, box._replace(width=2 * side), _LEFT, author.symbol("type", types[0]), side)
        right = [(column - 1, row) for column, row in _RIGHT]
        paint_piece(painter, box.split_left(side)[1], right, author.symbol("type", other), side)
        for start, end in _seams(box, side):
            painter.line(start, end, glow, side / 4, alpha=0.4)
            painter.line(start, end, painter.colors.text, 2.5)

    return paint


def _seams(box: Rect, side: float) -> Iterator[tuple[Point, Point]]:
    for column, row in _LEFT:
        corner = box.x + (column + 1) * side, box.bottom - (row + 1) * side
        if (column + 1, row) in _RIGHT:
            yield corner, (corner[0], corner[1] + side)
        if (column, row + 1) in _RIGHT:
            yield corner, (corner[0] - side, corner[1])


def chart(author: Author) -> Plate:
    """Each type down the side, against each along the top."""
    types = list(author.spec.pieces.types)

    def paint(painter: Painter, rect: Rect) -> None:
        head, body = rect.split_top(_CHART_HEAD)
        weights = [1.0] * len(types)
        for type_, place in zip(types, head.split_left(_CHART_HEAD)[1].columns(weights, 2), strict=True):
            _paint_type(painter, place, author, type_, named=place.width >= _NARROWEST_FOR_A_NAME)
        for one, row in zip(types, body.rows(weights, 2), strict=True):
            side, rest = row.split_left(_CHART_HEAD)
            _paint_type(painter, side, author, one, named=False)
            for other, place in zip(types, rest.columns(weights, 2), strict=True):
                found = [name for name, _, _ in network.between(author.spec.pieces, one, other)]
                _paint_pair(painter, place, author, found)

    return Plate(lambda _: _CHART_HEAD + _CHART_ROW * len(types), paint)


def _paint_type(painter: Painter, rect: Rect, author: Author, type_: str, named: bool) -> None:
    look, (x, y) = author.symbol("type", type_), rect.centre
    if named:
        words, style, room = author.name("type", type_), painter.styles.caption, rect.width - 24
        x -= (min(painter.kit.width(words, style), room) + 4) / 2
        painter.text(words, (x + 12, y), style, look.color, room=room)
    painter.icon(look.icon, (x, y), 18, look.color)


def _paint_pair(painter: Painter, rect: Rect, author: Author, synergies: Sequence[str]) -> None:
    painter.box(rect, painter.colors.backdrop, alpha=0.9 if synergies else 0.3, corner=4)
    named = rect.width >= _NARROWEST_FOR_A_NAME and len(synergies) == 1
    for id_, place in zip(synergies, rect.columns([1] * len(synergies)) if synergies else (), strict=True):
        look, (x, y) = author.symbol("synergy", id_), place.centre
        painter.icon(look.icon, (x, y - 8 * named), min(20, place.width), look.color)
        if named:
            words = author.name("synergy", id_)
            painter.text(words, (x, y + 12), painter.styles.tiny, look.color, "centre", place.width - 4)
