"""The land: bare ground, the terrains on it, the crags about it, and the ghost of a terrain that is held."""

from collections.abc import Mapping

import numpy as np
from numpy.typing import NDArray

from stormgate.combat.table import Floats
from stormgate.modes.expedition.hexes import DIRECTIONS, SIZE, Grid, Hex, grid_of
from stormgate.modes.expedition.state import Land
from stormgate.render import instances
from stormgate.render.batch import Batch
from stormgate.render.effects import Effects
from stormgate.render.instances import STATE
from stormgate.render.painted_scene import PaintedScene
from stormgate.render.sprites import lamps
from stormgate.screens.expedition.field.growth import Growth
from stormgate.screens.expedition.field.land_look import LandLook
from stormgate.screens.expedition.field.terrain_coats import TILE, TILE_QUADS, Coats, Tiles, courses

# As in shaders/hex/motion.glsl, where neighbours fade into each other.
_MOTION_SIZE = SIZE + 3
_BARE, _RIM, _FIRST_TERRAIN = range(3)


class TerrainView:
    """Its hexes are the grid's, and after them those of the rim."""

    def __init__(self, scene: PaintedScene, grid: Grid, look: LandLook, effects: Effects, seed: int) -> None:
        self._scene = scene
        self._grid = grid
        self._look = look
        self._effects = effects
        self._numbers = {name: number for number, name in enumerate(look.terrains, _FIRST_TERRAIN)}
        wider = grid_of(grid.radius + 1)
        rim = [wider.points[place] for place in wider.hexes if wider.on_rim(place)]
        looks = look.bare, look.rim, *look.terrains.values()
        self._tiles = tiles = Tiles(looks, np.array([*grid.points, *rim]), seed)
        beside = [[grid.moved(place, way) for way in DIRECTIONS] for place in grid.hexes]
        # The rim stands in for what is off the map.
        self._beside = np.array([[-1 if other is None else other for other in some] for some in beside])

        scene.primer(look.ground.shader).show(instances.rows([0], look.ground.light, seed=seed % 997))
        self._coats = Coats(tiles, scene.coat)
        self._ghost = Coats(tiles, self._ghostly)
        self._motions = [
            (number, each.motion, scene.batch("background", each.motion.shader, TILE, TILE_QUADS))
            for number, each in enumerate(looks)
            if each.motion
        ]
        self._lamps = scene.lamps()
        self._risen = Growth(np.zeros((len(looks), len(tiles.centres))), look.rising_seconds)
        self._cleared = Growth(np.zeros(len(tiles.centres)), look.rising_seconds)
        self._joins = np.zeros(self._risen.level.shape, np.intp)
        self._haunted: object = None

    def raise_props(self) -> None:
        """Call it once the road's bed is laid, which they stand over."""
        self._coats.raise_props(shadows=True)
        self._ghost.raise_props(shadows=False)

    def follow(self, land: Land, delays: Floats) -> None:
        """`delays`: the seconds until the fog leaves each hex."""
        goal, count = self._table(land.terrain), len(self._grid)
        goal[_RIM, count:] = 1
        goal[_BARE, :count] = ~(goal[:, :count].any(axis=0) | np.array(land.fog))
        goal[_BARE, [land.base, *land.road]] = 0
        for number, place in zip(*(goal > self._risen.goal).nonzero(), strict=True):
            if (effect := self._tiles.looks[number].risen) and not delays[place]:
                self._effects.play(effect, *self._grid.points[place])
        self._risen.aim(goal, np.pad(delays, (0, goal.shape[1] - count)) * goal)
        # What sinks keeps the shape that it had.
        self._joins = np.where(goal > 0, self._joined(goal), self._joins)
        cleared = np.zeros(goal.shape[1])
        cleared[[*land.towers, *land.buildings, *land.sites]] = 1
        self._cleared.aim(cleared)

    def draw(self, seconds: float) -> None:
        if not self._risen.advance(seconds) | self._cleared.advance(seconds):
            return
        tiles, risen = self._tiles, self._risen.level
        self._coats.show(risen, self._joins, self._cleared.level, self._look.clearing)
        for number, coat, batch in self._motions:
            rows = tiles.rows(coat, risen[number], self._joins[number], _MOTION_SIZE)
            rows[:, STATE + 1 : STATE + 3] = courses(rows[:, STATE].astype(np.intp))
            batch.show(rows)
        lights = (
            lamps(look.lamp, tiles.centres[level > 0, 0], tiles.centres[level > 0, 1], level[level > 0])
            for look, level in zip(tiles.looks, risen, strict=True)
        )
        self._lamps.show(instances.joined([*lights]))
        self._scene.stage.ground.repaint()

    def haunt(self, place: Hex | None, terrain: Mapping[Hex, str]) -> None:
        """Shows the ghost of what that hex is in `terrain`, or no ghost."""
        if place is None and self._haunted is None:
            return
        self._haunted, table = place, self._table(terrain)
        only = table * (np.arange(table.shape[1]) == place)
        self._ghost.show(only, self._joined(table), self._cleared.goal, self._look.clearing)

    def _table(self, terrain: Mapping[Hex, str]) -> Floats:
        table = np.zeros_like(self._risen.level)
        if self._numbers:
            table[[self._numbers.get(name, _FIRST_TERRAIN) for name in terrain.values()], [*terrain]] = 1
        return table

    def _joined(self, table: Floats) -> NDArray[np.intp]:
        joins = np.zeros(table.shape, np.intp)
        joins[:, : len(self._grid)] = table[:, self._beside] @ 2 ** np.arange(len(DIRECTIONS))
        return joins

    def _ghostly(self, fragment: str, vertex: str, quads: int, _: bool) -> Batch:
        batch = self._scene.batch("junctions", fragment, vertex, quads)
        batch.path.set_shader_input("ghostly", 1.0)
        return batch
