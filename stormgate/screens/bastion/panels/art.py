"""The picture on an offer: a piece as it fires, or the emblem of a mutation."""

import math

from stormgate.content.spec import Color, Point
from stormgate.modes.bastion import grid
from stormgate.modes.bastion.specs import ShapeSpec
from stormgate.modes.bastion.state import Offer, Piece
from stormgate.screens.bastion.panels.base import Voice
from stormgate.screens.bastion.panels.trim import paint_medallion
from stormgate.screens.bastion.symbols import cells_of, paint_piece
from stormgate.ui.painter import Painter
from stormgate.ui.rect import Rect
from stormgate.ui.symbols import Symbol

# In a lower picture a piece lies flat and holds its fire.
_LEAST_SCENE = 60
_GLOWS, _STARS, _SHOTS = 5, 11, 5


def paint_art(painter: Painter, voice: Voice, rect: Rect, offer: Offer, look: Symbol) -> None:
    scene = rect.height >= _LEAST_SCENE
    painter.box(rect, painter.colors.ink.towards(look.color, 0.07), corner=5)
    if scene:
        _paint_sky(painter, rect, look.color)
    if offer.shape is None:
        size = min(rect.width, rect.height)
        paint_medallion(painter, rect.centre, min(size - 4, max(size * 0.62, 30)), look)
    elif scene:
        _paint_firing(painter, rect.inset(5), voice.spec.pieces.shapes[offer.shape], look)
    else:
        paint_piece(painter, rect.inset(2), cells_of(voice.spec, Piece(offer.shape, "")), look, 14)


def _paint_sky(painter: Painter, rect: Rect, color: Color) -> None:
    for step in range(1, _GLOWS + 1):
        painter.box(rect.split_bottom(rect.height * step / (_GLOWS + 1))[1], color, alpha=0.035, corner=5)
    for star in range(1, _STARS + 1):
        # Irrational steps scatter them evenly.
        x, y = (
            rect.x + 4 + (rect.width - 9) * (star * 0.755 % 1),
            rect.y + 4 + rect.height * 0.7 * (star * 0.57 % 1),
        )
        painter.box(Rect(x, y, 1.6, 1.6), color, alpha=0.25 + 0.12 * (star % 3), corner=0.8)


def _paint_firing(painter: Painter, rect: Rect, shape: ShapeSpec, look: Symbol) -> None:
    cells = grid.turned(shape.cells, 0)
    columns, rows = (max(axis) + 1 for axis in zip(*cells, strict=True))
    side = int(min(rect.height / (rows + 1.5), rect.width / columns, 19))
    box = paint_piece(painter, rect.split_bottom(rows * side + 2)[1], cells, look, side)
    tops = [column + 0.5 for column, row in cells if row == rows - 1]
    muzzle, aim = (box.x + side * sum(tops) / len(tops), box.y), shape.aims[0]
    bright = look.color.towards(painter.colors.text, 0.5)
    if shape.fires == "homing":
        _paint_lob(painter, rect, muzzle, aim.zone[0], bright)
    for across, up in aim.ways:
        end = _leaving(rect, muzzle, across, up)
        if shape.fires == "beams":
            painter.line(muzzle, end, look.color, 8, alpha=0.3)
            painter.line(muzzle, end, bright, 2.5)
            continue
        painter.line(muzzle, end, look.color, 1, alpha=0.3)
        for share in (0.3, 0.62, 0.92):
            painter.line(_between(muzzle, end, share - 0.12), _between(muzzle, end, share), bright, 2.4)


def _paint_lob(painter: Painter, rect: Rect, muzzle: Point, across: float, color: Color) -> None:
    target = rect.inset(9).nearest((muzzle[0] + across * rect.width / 3, rect.y))
    for shot in range(1, _SHOTS):
        share = shot / _SHOTS
        x, y = _between(muzzle, target, share * share)[0], _between(muzzle, target, math.sqrt(share) * 0.8)[1]
        painter.box(Rect(x - 1.5, y - 1.5, 3, 3), color, alpha=0.4 + share / 2, corner=1.5)
    painter.icon("zap", target, 17, color)


def _leaving(rect: Rect, start: Point, across: float, up: float) -> Point:
    """Where a shot that way meets the picture's edge."""
    sideways = ((rect.right if across > 0 else rect.x) - start[0]) / across if across else math.inf
    length = min(sideways, (start[1] - rect.y) / up if up else math.inf)
    return start[0] + across * length, start[1] - up * length


def _between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share
