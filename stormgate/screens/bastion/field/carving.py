"""The rows that draw one piece: its cells, and the glyph, muzzle, level and traits that are set into them."""

import math
from functools import lru_cache
from typing import NamedTuple, get_args

from stormgate.content.spec import Point
from stormgate.modes.bastion import grid
from stormgate.modes.bastion.grid import CELL
from stormgate.modes.bastion.specs import BastionSpec
from stormgate.modes.bastion.state import Piece, Spot
from stormgate.render.instances import Rows
from stormgate.screens.bastion.field.board_look import Material, PiecesLook
from stormgate.screens.bastion.field.fittings import PACKING, Fitting, Glyphs, fitting
from stormgate.screens.bastion.field.shapes import Light, Row, middle, neighbours, or_first, table

_HEART, _MUZZLE, _BARREL, _PIPS, _TRAIT, _SHARED_TRAIT = 13.5, 9.0, 24.0, 11.0, 11.5, 9.0
_MOST_PIPS = 9
# As in shaders/bastion/piece.frag.
_NEIGHBOUR_BITS, _MATERIALS, _SHADE_STEPS = 256, 8, 16
_REMEMBERED = 256


class Carving(NamedTuple):
    cells: Rows
    fittings: Rows
    points: tuple[Point, ...]
    light: Light
    # The way that it fires, of length 1.
    aim: Point


class Carver:
    def __init__(self, spec: BastionSpec, look: PiecesLook, glyphs: Glyphs) -> None:
        self._spec, self._look, self._glyphs = spec, look, glyphs
        self._carved = lru_cache(maxsize=_REMEMBERED)(self._carve)

    def carve(self, piece: Piece, spot: Spot, petrified: bool = False, shade: float = 1.0) -> Carving:
        """Its rows are shared, so copy them before any change."""
        return self._carved(piece.shape, piece.type, piece.level, piece.traits, spot, petrified, shade)

    def light(self, type_: str) -> Light:
        own = self._look.types.get(type_)
        if own and own.color:
            return own.color.linear(own.glow)
        return self._glyphs.light("type", type_, own.glow if own else 1.0)

    def _carve(
        self,
        name: str,
        type_: str,
        level: int,
        traits: tuple[str, ...],
        spot: Spot,
        petrified: bool,
        shade: float,
    ) -> Carving:
        board, shape, light = self._spec.board, self._spec.pieces.shapes[name], self.light(type_)
        cells, muzzle = grid.cells_at(shape, spot), grid.muzzle(board, shape, spot)
        points = tuple(grid.point(board, cell) for cell in cells)
        material = get_args(Material).index(or_first(self._look.types, type_).material)
        # Each shape is cut from its own part of the rock.
        vein = 3 * list(self._spec.pieces.shapes).index(name) % (PACKING // 2)
        stones = []
        for cell, point in zip(cells, points, strict=True):
            place = cell[0] - spot.column + vein + PACKING * (cell[1] - spot.row + material)
            kind = neighbours(cell, cells) + _NEIGHBOUR_BITS * (
                material + _MATERIALS * round(shade * _SHADE_STEPS)
            )
            stones.append((*point, CELL / 2, 0, *light, 1, 1, 1, 0, 0, 0, 0, place, kind))

        aim = shape.aims[spot.turns]
        angles = [math.atan2(y, x) for x, y in ([aim.zone] if shape.fires == "homing" else aim.ways)]
        heart, *others = _seats(points, muzzle)
        glyph = self._glyphs.place(*(("status", "petrified") if petrified else ("type", type_)))
        fittings = [
            *(fitting(Fitting.BARREL, muzzle, _BARREL, light, angle=angle) for angle in angles),
            fitting(Fitting.MUZZLE, muzzle, _MUZZLE, light),
            fitting(Fitting.HEART, heart, _HEART, light, glyph),
            *self._honours(level, traits, others or [(heart[0], heart[1] - _HEART)], light),
        ]
        way = middle([(math.cos(angle), math.sin(angle)) for angle in angles])
        return Carving(table(stones), table(fittings), points, light, way)

    def _honours(self, level: int, traits: tuple[str, ...], seats: list[Point], light: Light) -> list[Row]:
        """Pips for its level, and a badge for each trait. Traits that lack a cell each share the last."""
        rows = [fitting(Fitting.PIPS, seats[0], _PIPS, light, min(level, _MOST_PIPS))] if level > 1 else []
        seats = seats[len(rows) :] or seats
        if len(traits) <= len(seats):
            return rows + [
                self._glyphs.badge("trait", *pair, _TRAIT) for pair in zip(traits, seats, strict=False)
            ]
        x, y = seats[-1]
        for number, trait in enumerate(traits):
            aside = (2 * number / (len(traits) - 1) - 1) * _SHARED_TRAIT * 0.7
            rows.append(self._glyphs.badge("trait", trait, (x + aside, y - aside), _SHARED_TRAIT))
        return rows


def _seats(points: tuple[Point, ...], muzzle: Point) -> list[Point]:
    """The cells that the muzzle leaves free, the most central first. Those that it only touches come last."""
    centre = middle(points)
    free = [point for point in points if math.dist(point, muzzle) > 1] or [*points]
    return sorted(free, key=lambda point: (math.dist(point, muzzle) < CELL * 0.75, math.dist(point, centre)))
