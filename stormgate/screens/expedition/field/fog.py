"""The fog over what is hidden. All that it knows is which hexes those are."""

import numpy as np
from panda3d.core import Texture

from stormgate.combat.table import Floats
from stormgate.modes.expedition.hexes import DIRECTIONS, SIZE, Grid, grid_of
from stormgate.modes.expedition.state import Land
from stormgate.render.effects import Effects
from stormgate.render.painted_scene import PaintedScene
from stormgate.screens.expedition.field.growth import Growth
from stormgate.screens.expedition.field.land_look import FogLook

# Its depth about the crags of the rim, which stand out of it. Beyond them it is as deep as can be.
_ON_THE_RIM = 0.12
# It is brightest about the open land, and darkens over this many hexes.
_GLOW_HEXES = 5


class FogView:
    def __init__(self, scene: PaintedScene, grid: Grid, look: FogLook, effects: Effects) -> None:
        self._grid = grid
        self._look = look
        self._effects = effects
        self._depth = Growth(np.ones(len(grid)), look.lifting_seconds)
        wider, middle = grid_of(grid.radius + 1), grid.radius + 2
        self._cells = np.ones((2 * middle + 1,) * 2)
        q, r = np.add(wider.cells, middle).T
        self._cells[r, q] = _ON_THE_RIM
        self._q, self._r = np.add(grid.cells, middle).T
        self._map = Texture("fog")
        self._map.setup_2d_texture(*self._cells.shape, Texture.T_unsigned_byte, Texture.F_rg)
        scene.set_inputs(fog_map=self._map, rim=1.5 * SIZE * wider.radius)

    def follow(self, land: Land) -> Floats:
        """It peels back from the open land. Returns the seconds until it leaves each hex."""
        hidden, delays = np.array(land.fog), np.zeros(len(self._grid))
        lifting = set((~hidden & (self._depth.goal > 0)).nonzero()[0].tolist())
        if lifting:
            self._effects.play(self._look.lifted, *np.take(self._grid.points, [*lifting], axis=0).T)
        reached, wait = set((self._depth.goal == 0).nonzero()[0].tolist()), 0.0
        while lifting:
            # A patch far out in the fog has no open land to peel back from.
            reached = self._grid.around(reached) & lifting or set(lifting)
            lifting -= reached
            delays[[*reached]], wait = wait + self._look.lifting_seconds / 4, wait + self._look.delay_seconds
        self._depth.aim(hidden, np.maximum(delays - self._look.lifting_seconds / 4, 0))
        return delays

    def draw(self, seconds: float) -> None:
        if self._depth.advance(seconds):
            self._cells[self._r, self._q] = self._depth.level
            clear = np.zeros_like(self._cells)
            clear[self._r, self._q] = 1 - self._depth.level
            near = clear
            for _ in range(_GLOW_HEXES):
                near = np.maximum(clear, np.mean([np.roll(near, way, (0, 1)) for way in DIRECTIONS], axis=0))
            self._map.set_ram_image(
                (np.dstack([self._cells, np.sqrt(near)]) * 255).astype(np.uint8).tobytes()
            )
