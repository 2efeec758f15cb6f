"""Finds places on the field where a toast, a hint or a tag covers no Ley Line, junction or Gate."""

from collections.abc import Sequence

import numpy as np

from stormgate.combat.table import Floats
from stormgate.content.spec import Point
from stormgate.modes.defense.battle import Battle
from stormgate.modes.defense.progress_specs import LEY_LINE_EXPANSION
from stormgate.screens.defense.layout import Layout
from stormgate.ui.rect import Rect

# In field pixels.
_LINE_ROOM, _JUNCTION_ROOM, _GATE_ROOM, _SAMPLE_GAP = 20, 24, 80, 20
# In canvas units. A cramped field halves them.
_GRID, _MARGIN = 12, 8
# What an obstacle counts for until it appears. A branch is sure to come; an expansion may never be bought.
_COMING_BRANCH, _COMING_EXPANSION = 1e-2, 1e-5


def lie_of_the_land(battle: Battle) -> tuple[int, ...]:
    """Changes whenever a line or a junction may have come or gone, and is cheap to ask every frame."""
    state = battle.state
    return state.waves_done, state.legacy.perks.get(LEY_LINE_EXPANSION, 0), len(state.conduits)


def along(path: Sequence[Point], distances: Floats) -> tuple[Floats, Floats]:
    """The points that far along a path."""
    x, y = np.array(path).T
    corners = np.append(0, np.hypot(np.diff(x), np.diff(y)).cumsum())
    return np.interp(distances, corners, x), np.interp(distances, corners, y)


def length_of(path: Sequence[Point]) -> float:
    return float(np.hypot(*np.diff(path, axis=0).T).sum())


def samples(path: Sequence[Point], gap: float) -> tuple[Floats, Floats]:
    """Points along a path, `gap` pixels apart."""
    return along(path, np.arange(0, length_of(path), gap, dtype=np.float64))


def obstacles(battle: Battle) -> Floats:
    """Rows of x, y and radius in field pixels, and a weight, which is below 1 for what is yet to appear."""
    discs = [(0.0, 0.0, _GATE_ROOM, 1.0)]
    for index, site in enumerate(battle.board.junctions):
        coming = _COMING_EXPANSION if site.expansion else _COMING_BRANCH
        discs.append((*site.point, _JUNCTION_ROOM, 1.0 if battle.junction_exists(index) else coming))
    for index, line in enumerate(battle.board.lines):
        weight = 1.0 if battle.line_is_shown(index) else _COMING_BRANCH
        x, y = samples(line.own_path, _SAMPLE_GAP)
        discs += [(*point, _LINE_ROOM, weight) for point in zip(x, y, strict=True)]
    return np.array(discs, np.float64)


class Clearings:
    def __init__(self, battle: Battle, layout: Layout) -> None:
        self._battle = battle
        self._layout = layout
        self._surveyed: object = None
        self._discs: Floats = np.zeros((0, 4))
        self._grids: dict[tuple[float, float, bool], tuple[Floats, Floats, Floats]] = {}

    def nearest(
        self,
        size: Point,
        near: Point,
        avoid: Sequence[Rect] = (),
        detour: float = 1e6,
        standing: bool = False,
    ) -> Rect:
        """The free rectangle nearest to a canvas point. It goes `detour` further to uncover one obstacle.

        A `standing` place also keeps off branches to come, if it can.
        """
        self._survey()
        x, y, covered = self._grid(size, standing)
        across = np.maximum(np.abs(x - near[0]) - size[0] / 2, 0)
        down = np.maximum(np.abs(y - near[1]) - size[1] / 2, 0)
        cost = covered * detour + np.hypot(across, down) + np.hypot(x - near[0], y - near[1]) / 4
        for rect in avoid:
            reach = rect.inset(-size[0] / 2, -size[1] / 2)
            cost += 1e9 * ((x > reach.x) & (x < reach.right) & (y > reach.y) & (y < reach.bottom))
        column, row = np.unravel_index(cost.argmin(), cost.shape)
        return Rect.around((float(x[column, 0]), float(y[0, row])), *size)

    def _survey(self) -> None:
        if (land := lie_of_the_land(self._battle)) != self._surveyed:
            self._surveyed = land
            if not np.array_equal(discs := obstacles(self._battle), self._discs):
                self._discs = discs
                self._grids.clear()

    def _grid(self, size: Point, standing: bool) -> tuple[Floats, Floats, Floats]:
        """The possible centres, and how many obstacles each would cover. Like sizes share a grid."""
        width, height, _ = key = -(-size[0] // _GRID) * _GRID, size[1], standing
        if key not in self._grids:
            layout = self._layout
            step, margin = (_GRID / 2, _MARGIN / 2) if layout.cramped else (_GRID, _MARGIN)
            room = layout.field.inset(width / 2 + margin, height / 2 + margin)
            x = np.arange(room.x, max(room.right, room.x) + 1, step, dtype=np.float64)[:, None]
            y = np.arange(room.y, max(room.bottom, room.y) + 1, step, dtype=np.float64)[None, :]
            covered = np.zeros((x.size, y.size))
            for *point, radius, weight in self._discs[standing | (self._discs[:, 3] == 1)].tolist():
                disc_x, disc_y = layout.to_canvas((point[0], point[1]))
                across = np.maximum(np.abs(x - disc_x) - width / 2, 0)
                down = np.maximum(np.abs(y - disc_y) - height / 2, 0)
                covered += weight * (across * across + down * down < (radius * layout.scale) ** 2)
            self._grids[key] = x, y, covered
        return self._grids[key]
