"""The batches that draw terrain: into the ground's paint, or over the map as a ghost."""

from collections import defaultdict
from collections.abc import Callable, Sequence

import numpy as np
from numpy.typing import NDArray

from stormgate.combat.table import Floats
from stormgate.modes.expedition.hexes import SIZE
from stormgate.render import instances
from stormgate.render.batch import Batch
from stormgate.render.instances import ALPHA, STATE, Rows
from stormgate.screens.expedition.field.land_look import Coat, TerrainLook
from stormgate.screens.expedition.field.terrain_props import Stand, scatter

TILE, PROP = "hex/tile.vert", "hex/prop.vert"
# As in shaders/hex/tile.vert.
TILE_QUADS = 2
# Neighbouring coats overlap a little, so that no seam shows.
_TILE_SIZE = SIZE + 0.6
_WAYS = np.array([(np.cos(turn), np.sin(turn)) for turn in np.arange(6) * np.pi / 3])
# From the middle of a river to what may stand on its bank.
_BANK = 17.0
# In a clearing: how much nearer what is behind may stand, how near the centre the top of what is in front
# may reach, and the least that it is cut down to.
_BEHIND, _FOOTING, _LOWEST = 1.7, 8.0, 9.0

# Makes a batch from a fragment shader, a vertex shader, its quads, and whether it is a cover.
Maker = Callable[[str, str, int, bool], Batch]


class Tiles:
    """What every drawing of a map's terrain shares. Arrays have a row a look, and a column a hex."""

    def __init__(self, looks: Sequence[TerrainLook], centres: Floats, seed: int) -> None:
        random = np.random.default_rng(seed)
        self.looks = looks
        self.centres = centres
        self.seeds = random.uniform(0, 100, len(centres))
        parts = defaultdict(list)
        for number, look in enumerate(looks):
            for prop in look.props:
                parts[prop.shader].append(scatter(prop, number, centres, random))
        self.stands = {shader: Stand.of(stands) for shader, stands in parts.items()}
        self.flows = np.array([look.flows for look in looks])

    def rows(self, coat: Coat, risen: Floats, joins: NDArray[np.intp], size: float = _TILE_SIZE) -> Rows:
        """For each hex of one terrain."""
        places = risen.nonzero()[0]
        placement = *self.centres[places].T, size
        return instances.rows(placement, coat.light, risen[places], (joins[places],), self.seeds[places])


class Coats:
    def __init__(self, tiles: Tiles, make: Maker) -> None:
        self._tiles = tiles
        self._make = make
        self._floors = self._batches([look.floor for look in tiles.looks], False)
        self._covers = self._batches([look.cover for look in tiles.looks], True)
        self._shadows: Batch | None = None
        self._props: dict[str, Batch] = {}

    def raise_props(self, shadows: bool) -> None:
        """Whatever is painted before this lies under them."""
        self._shadows = self._make("hex/shadow.frag", "hex/shadow.vert", 1, False) if shadows else None
        self._props = {shader: self._make(shader, PROP, 1, False) for shader in self._tiles.stands}

    def show(self, risen: Floats, joins: NDArray[np.intp], cleared: Floats, clearing: float) -> None:
        tiles = self._tiles
        for batch, coats in (*self._floors, *self._covers):
            laid = [tiles.rows(coat, risen[number], joins[number]) for number, coat in coats]
            batch.show(instances.joined(laid))
        standing = []
        for shader, stand in tiles.stands.items():
            level = risen[stand.terrain, stand.place]
            rows, terrain, place, offset = stand.some(level > 0)
            level = level[level > 0]
            # What is behind can stand closer. What is in front stays, if it is low enough to hide nothing.
            near = np.hypot(offset[:, 0], offset[:, 1] * np.where(offset[:, 1] > 0, _BEHIND, 1)) < clearing
            lowered = np.minimum(np.maximum(-offset[:, 1] - _FOOTING, _LOWEST) / rows[:, instances.SIZE], 1)
            hides = (offset[:, 1] < 0) & (np.abs(offset[:, 0]) < clearing)
            rows[:, instances.SIZE] *= 1 - cleared[place] * hides * (1 - lowered)
            level = level * (1 - cleared[place] * near)
            level[tiles.flows[terrain] & _in_the_stream(offset, joins[terrain, place])] = 0
            rows[:, ALPHA] = level
            standing.append(rows[level > 0])
            self._props[shader].show(standing[-1])
        if self._shadows:
            rows = instances.joined(standing)
            self._shadows.show(rows[rows[:, STATE + 1] > 0])

    def _batches(self, coats: list[Coat | None], cover: bool) -> list[tuple[Batch, list[tuple[int, Coat]]]]:
        """Terrains that agree in a shader share its batch."""
        users = defaultdict(list)
        for number, coat in enumerate(coats):
            if coat:
                users[coat.shader].append((number, coat))
        return [(self._make(shader, TILE, TILE_QUADS, cover), some) for shader, some in users.items()]


def courses(joins: NDArray[np.intp]) -> Floats:
    """How water runs through each hex: along its arms, and never westwards, so that neighbours agree."""
    ways = _bits(joins) @ (_WAYS * np.sign(_WAYS[:, :1])) + (0.01, 0)
    unit: Floats = ways / np.hypot(*ways.T)[:, None]
    return unit


def _bits(joins: NDArray[np.intp]) -> NDArray[np.bool_]:
    return (joins[:, None] >> np.arange(len(_WAYS)) & 1).astype(bool)


def _in_the_stream(offset: Floats, joins: NDArray[np.intp]) -> NDArray[np.bool_]:
    along, across = offset @ _WAYS.T, offset[:, ::-1] @ (_WAYS * (1, -1)).T
    wet: NDArray[np.bool_] = (_bits(joins) & (along > 0) & (np.abs(across) < _BANK)).any(axis=1)
    return wet
