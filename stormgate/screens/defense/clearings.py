"""Finds places on the field where a toast, a hint or a tag covers no Ley Line, junction or Gate."""

from collections.abc import Sequence

import numpy as np

from stormgate.combat.table import Floats
from stormgate.combat.units import steps
from stormgate.content.spec import Point
from stormgate.modes.defense.battle import Battle
from stormgate.screens.defense.layout import Layout
from stormgate.ui.rect import Rect

# In field pixels.
_LINE_ROOM, _JUNCTION_ROOM, _GATE_ROOM, _SAMPLE_GAP = 20, 24, 80, 20
# In canvas units.
_GRID, _MARGIN = 12, 8


def line_samples(battle: Battle, line: int, gap: float) -> tuple[Floats, Floats]:
    """Points along a Ley Line, `gap` pixels apart."""
    routes = battle.world.routes
    progress = np.arange(0, routes.length[line], steps(gap), dtype=np.int64)
    return routes.points(np.full(len(progress), line, np.int64), progress)


def obstacles(battle: Battle) -> Floats:
    """Rows of x, y and radius, in field pixels."""
    discs = [(0.0, 0.0, _GATE_ROOM)] + [(*site.point, _JUNCTION_ROOM) for site in battle.board.junctions]
    for line in range(len(battle.board.lines)):
        discs += [(x, y, _LINE_ROOM) for x, y in zip(*line_samples(battle, line, _SAMPLE_GAP), strict=True)]
    return np.array(discs, np.float64)


class Clearings:
    def __init__(self, battle: Battle, layout: Layout) -> None:
        self._field = layout.field
        self._discs = [
            (layout.to_canvas((x, y)), radius * layout.scale) for x, y, radius in obstacles(battle)
        ]
        self._grids: dict[Point, tuple[Floats, Floats, Floats]] = {}

    def nearest(self, size: Point, near: Point, avoid: Sequence[Rect] = (), detour: float = 1e6) -> Rect:
        """The free rectangle nearest to a canvas point. It goes `detour` further to uncover one obstacle."""
        x, y, covered = self._grid(size)
        across = np.maximum(np.abs(x - near[0]) - size[0] / 2, 0)
        down = np.maximum(np.abs(y - near[1]) - size[1] / 2, 0)
        cost = covered * detour + np.hypot(across, down) + np.hypot(x - near[0], y - near[1]) / 4
        for rect in avoid:
            reach = rect.inset(-size[0] / 2, -size[1] / 2)
            cost += 1e9 * ((x > reach.x) & (x < reach.right) & (y > reach.y) & (y < reach.bottom))
        column, row = np.unravel_index(cost.argmin(), cost.shape)
        return Rect.around((float(x[column, 0]), float(y[0, row])), *size)

    def _grid(self, size: Point) -> tuple[Floats, Floats, Floats]:
        """The possible centres, and how many obstacles each would cover. Like sizes share a grid."""
        width, height = key = -(-size[0] // _GRID) * _GRID, size[1]
        if key not in self._grids:
            room = self._field.inset(width / 2 + _MARGIN, height / 2 + _MARGIN)
            x = np.arange(room.x, max(room.right, room.x) + 1, _GRID, dtype=np.float64)[:, None]
            y = np.arange(room.y, max(room.bottom, room.y) + 1, _GRID, dtype=np.float64)[None, :]
            covered = np.zeros((x.size, y.size))
            for (disc_x, disc_y), radius in self._discs:
                across = np.maximum(np.abs(x - disc_x) - width / 2, 0)
                down = np.maximum(np.abs(y - disc_y) - height / 2, 0)
                covered += across * across + down * down < radius * radius
            self._grids[key] = x, y, covered
        return self._grids[key]
