"""Finds places on the field where a toast or a hint covers no Ley Line, junction or Gate."""

from collections.abc import Sequence

import numpy as np

from stormgate.combat.table import Floats
from stormgate.combat.units import steps
from stormgate.content.spec import Point
from stormgate.modes.defense.battle import Battle
from stormgate.screens.defense.layout import Layout
from stormgate.ui.rect import Rect

# In field pixels.
_LINE_ROOM, _JUNCTION_ROOM, _GATE_ROOM, _SAMPLE_GAP = 22, 26, 84, 20
_GRID = 12


def line_samples(battle: Battle, line: int, gap: float) -> tuple[Floats, Floats]:
    """Points along a Ley Line, `gap` pixels apart."""
    routes = battle.world.routes
    progress = np.arange(0, routes.length[line], steps(gap), dtype=np.int64)
    return routes.points(np.full(len(progress), line, np.int64), progress)


def obstacles(battle: Battle) -> Floats:
    """Rows of x, y and radius."""
    discs = [
        (0.0, 0.0, _GATE_ROOM),
        *((*junction.point, _JUNCTION_ROOM) for junction in battle.board.junctions),
    ]
    for line in range(len(battle.board.lines)):
        discs += [(x, y, _LINE_ROOM) for x, y in zip(*line_samples(battle, line, _SAMPLE_GAP), strict=True)]
    return np.array(discs, np.float64)


def clearing(battle: Battle, layout: Layout, size: Point, near: Point, avoid: Sequence[Rect] = ()) -> Rect:
    """The free rectangle nearest to a canvas point or, where none is free, the one that covers least."""
    discs = obstacles(battle)
    discs[:, :2] = [layout.to_canvas((x, y)) for x, y in discs[:, :2]]
    discs[:, 2] *= layout.scale
    half_width, half_height = size[0] / 2, size[1] / 2
    room = layout.field.inset(half_width + 8, half_height + 8)
    x = np.arange(room.x, room.right + 1, _GRID)[:, None]
    y = np.arange(room.y, room.bottom + 1, _GRID)[None, :]
    across = np.maximum(np.abs(x[..., None] - discs[:, 0]) - half_width, 0)
    down = np.maximum(np.abs(y[..., None] - discs[:, 1]) - half_height, 0)
    covered = (across**2 + down**2 < discs[:, 2] ** 2).sum(axis=2)
    for rect in avoid:
        reach = rect.inset(-half_width - 8, -half_height - 8)
        covered += len(discs) * ((x > reach.x) & (x < reach.right) & (y > reach.y) & (y < reach.bottom))
    cost = covered * 1e6 + np.hypot(x - near[0], y - near[1])
    column, row = np.unravel_index(cost.argmin(), cost.shape)
    return Rect.around((float(x[column, 0]), float(y[0, row])), *size)
