"""Where a piece fires, and where the Overload would."""

import math
from collections.abc import Iterator

from stormgate.combat.siege.world import Arena, Barrel
from stormgate.content.spec import Point
from stormgate.modes.bastion import grid
from stormgate.modes.bastion.grid import CELL
from stormgate.modes.bastion.run import Run
from stormgate.modes.bastion.state import Piece
from stormgate.render.scene import RIBBON, Scene
from stormgate.screens.bastion.field.board_look import MarksLook
from stormgate.screens.bastion.field.carving import Carver
from stormgate.screens.bastion.field.shapes import strip, table

_MOST_BOUNCES = 4
# As in shaders/overlay/dashes.frag.
_CHEVRONS, _DASHES_WIDTH = 1, 5.0
_ZONE_FILL, _ZONE_DASHES = 1.6, 36
# Of the Overload's lane, until it is being aimed.
_IDLE = 0.22


def flight(arena: Arena, barrel: Barrel, bounces: int) -> Iterator[tuple[Point, Point]]:
    """The straight stretches of a shot, to the top of the sky or its last wall."""
    x, y, dx, dy = barrel
    for _ in range(bounces + 1):
        to_wall = (math.copysign(arena.half_width, dx) - x) / dx if dx else math.inf
        to_top = (arena.height - y) / dy if dy else math.inf
        end = x + dx * min(to_wall, to_top), y + dy * min(to_wall, to_top)
        yield (x, y), end
        if to_top <= to_wall:
            return
        (x, y), dx = end, -dx


class AimView:
    def __init__(self, scene: Scene, run: Run, look: MarksLook, carver: Carver) -> None:
        self._run, self._look, self._carver = run, look, carver
        self._zones = scene.batch("junctions", "overlay/circle.frag")
        self._lanes = scene.batch("junctions", "bastion/lane.frag", RIBBON)
        self._lines = scene.batch("junctions", "overlay/dashes.frag", RIBBON)

    def show(self, piece: Piece | None, overload: int | None, aiming: bool) -> None:
        """`overload` is a column."""
        run, arena, board = self._run, self._run.world.arena, self._run.spec.board
        zones, lanes, lines = [], [], []
        if overload is not None:
            x, girth = grid.point(board, (overload, 0))[0], run.spec.powers.overload.width * CELL / 2
            lanes.append(
                strip((x, 0), (x, arena.height), girth, self._look.overload.light, 1 if aiming else _IDLE)
            )
        if piece and (spot := piece.spot):
            shape, (red, green, blue) = run.spec.pieces.shapes[piece.shape], self._carver.light(piece.type)
            # Paler than the piece, so that it shows on any sky.
            gain = self._look.aim_glow
            light = (red + 0.2) * gain, (green + 0.2) * gain, (blue + 0.2) * gain
            if shape.fires == "homing":
                (x, y), (across, up) = grid.muzzle(board, shape, spot), shape.aims[spot.turns].zone
                centre = x + across * CELL, y + up * CELL
                zones.append((*centre, shape.range * CELL, 0, *light, 1, _ZONE_FILL, _ZONE_DASHES, *[0] * 6))
                lines.append(strip((x, y), centre, _DASHES_WIDTH, light, seed=_CHEVRONS))
            for barrel in grid.barrels(board, shape, spot) if shape.fires != "homing" else ():
                if shape.fires == "beams":
                    lanes += [strip(*ends, shape.girth * CELL, light) for ends in flight(arena, barrel, 0)]
                else:
                    legs = enumerate(flight(arena, barrel, _MOST_BOUNCES))
                    lines += [strip(*ends, _DASHES_WIDTH, light, 0.7**leg, _CHEVRONS) for leg, ends in legs]
        for batch, rows in ((self._zones, zones), (self._lanes, lanes), (self._lines, lines)):
            batch.show(table(rows))
