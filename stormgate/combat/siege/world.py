"""The state of a siege. Enemies come from above, and its towers are made of square blocks."""

from enum import IntEnum
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from stormgate.combat.gear import GearedEnemies, GearedTowers, GearedWorld
from stormgate.combat.routes import Routes
from stormgate.combat.siege.specs import SiegeSpec
from stormgate.combat.table import Bools, Floats, Ints, Table, bools, floats, ints
from stormgate.combat.tables import NEVER, NO_STATUS
from stormgate.combat.units import ticks


class Fire(IntEnum):
    HOMING = 0  # at an enemy in its range
    BOLTS = 1  # one along each barrel, whenever it is loaded
    BEAMS = 2  # through all that stand along a barrel


class SiegeEnemies(GearedEnemies):
    # A factor of the damage that it does to towers.
    might: Floats = floats(1.0)
    blocked: Bools = bools()
    hovering: Bools = bools()
    hovers_for: Ints = ints()
    barrage_at: Ints = ints(NEVER)


class SiegeTowers(GearedTowers):
    fires: Ints = ints(Fire.HOMING)
    # The centre of its range, from the tower.
    watch_dx: Floats = floats()
    watch_dy: Floats = floats()
    # Half the width of a beam, or the radius of a bolt.
    girth: Floats = floats()
    # The damage that it takes is divided by this.
    toughness: Floats = floats(1.0)
    # Damage a second to whatever gnaws at it.
    thorns: Floats = floats()
    # Until then it neither fires, stops anything nor is hit.
    away_until: Ints = ints()


class Bolts(Table):
    tower: Ints = ints()
    x: Floats = floats()
    y: Floats = floats()
    previous_x: Floats = floats()
    previous_y: Floats = floats()
    # Pixels a tick.
    dx: Floats = floats()
    dy: Floats = floats()
    radius: Floats = floats()
    damage: Floats = floats()
    ends_at: Ints = ints()


class Threats(Table):
    """The places that barrages are about to hit."""

    enemy: Ints = ints()
    kind: Ints = ints()
    x: Floats = floats()
    y: Floats = floats()
    shown_at: Ints = ints()
    lands_at: Ints = ints()
    damage: Floats = floats()
    status: Ints = ints(NO_STATUS)
    falls: Bools = bools()


class Arena(NamedTuple):
    """Bolts come back off its sides, and end at its top."""

    half_width: float
    height: float
    block: float


class Blocks(NamedTuple):
    row: Ints  # of the tower
    x: Floats
    y: Floats


class Barrel(NamedTuple):
    x: float
    y: float
    # Of length 1.
    dx: float
    dy: float


# The blocks in an enemy's way, from the highest down: the heights between which each holds it, and its tower.
Wall = list[tuple[float, float, int]]

NO_BLOCKS = Blocks(np.zeros(0, np.int64), np.zeros(0, np.float64), np.zeros(0, np.float64))


class SiegeWorld(GearedWorld):
    """Each route runs straight down."""

    spec: SiegeSpec
    enemies: SiegeEnemies
    towers: SiegeTowers

    def __init__(self, spec: SiegeSpec, routes: Routes, arena: Arena) -> None:
        super().__init__(spec, routes)
        self.enemies = SiegeEnemies(len(spec.statuses))
        self.towers = SiegeTowers(len(spec.statuses))
        self.bolts = Bolts()
        self.threats = Threats()
        self.arena = arena
        # Like the routes, these two are the mode's to give, and to give again after any change of towers.
        self.blocks = NO_BLOCKS
        self.barrels: dict[int, tuple[Barrel, ...]] = {}
        self._walls_of: tuple[Blocks, bytes] = NO_BLOCKS, b""
        self._walls: dict[tuple[int, int], Wall] = {}
        kinds = spec.enemies.values()
        self.radii = np.array([kind.radius for kind in kinds], np.float64)
        self.gnaws = np.array([kind.gnaw for kind in kinds], np.float64)
        self.solid = np.array([not kind.phases for kind in kinds], np.bool_)
        self.hover_shares = np.array([kind.hover.at if kind.hover else 1.0 for kind in kinds], np.float64)

    def watched(self) -> tuple[Floats, Floats]:
        towers = self.towers
        return towers.x + towers.watch_dx, towers.y + towers.watch_dy

    def enemy_points(self, rows: Ints | slice = slice(None)) -> tuple[Floats, Floats]:
        route, routes = self.enemies.route[rows], self.routes
        fallen = routes.segment_dy[route] * self.enemies.progress[rows]
        return routes.segment_x[route], routes.segment_y[route] + fallen

    def halted(self) -> Bools:
        return self.enemies.blocked | self.enemies.hovering

    def standing_towers(self) -> Bools:
        """Those that stop enemies and can be hit. A stunned one does."""
        return (self.towers.hp > 0) & (self.towers.away_until <= self.tick)

    def working_towers(self) -> Bools:
        return self.standing_towers() & ~self.towers.stunned

    def standing_blocks(self) -> Blocks:
        row, x, y = self.blocks
        standing = self.standing_towers()[row]
        return Blocks(row[standing], x[standing], y[standing])

    def walls(self) -> list[Wall]:
        """For each enemy. They are kept for as long as the same blocks stand."""
        standing = self.standing_towers().tobytes()
        if self._walls_of[0] is not self.blocks or self._walls_of[1] != standing:
            self._walls_of, self._walls = (self.blocks, standing), {}
        known, ways = self._walls, zip(self.enemies.kind.tolist(), self.enemies.route.tolist(), strict=True)
        return [known[way] if way in known else known.setdefault(way, self._wall(*way)) for way in ways]

    def _wall(self, kind: int, route: int) -> Wall:
        (row, x, y), half, radius = self.standing_blocks(), self.arena.block / 2, float(self.radii[kind])
        beside = (np.abs(x - self.routes.segment_x[route]) < max(radius, half)) & self.solid[kind]
        blocks = zip(y[beside].tolist(), row[beside].tolist(), strict=True)
        return sorted(
            ((height + half + radius, height - half, tower) for height, tower in blocks), reverse=True
        )

    def spawn(self, kind: str, route: ArrayLike, hp: ArrayLike, progress: ArrayLike = 0) -> Ints:
        ids, spec, enemies = super().spawn(kind, route, hp, progress), self.spec.enemies[kind], self.enemies
        new = slice(len(enemies) - len(ids), None)
        if spec.hover:
            enemies.hovers_for[new] = ticks(spec.hover.seconds)
        if spec.barrage:
            enemies.barrage_at[new] = enemies.arrives_at[new] + ticks(spec.barrage.every_seconds / 2)
        return ids

    def stand_down(self) -> None:
        super().stand_down()
        for table in (self.bolts, self.threats):
            table.remove(np.ones(len(table), np.bool_))
        self.towers.away_until[:] = 0
