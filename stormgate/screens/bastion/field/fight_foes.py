"""Enemies, alive and dying. Each kind is one batch."""

import math
from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from stormgate.combat.table import Bools, Floats, Ints
from stormgate.combat.units import STEPS_PER_PIXEL
from stormgate.content.spec import Point
from stormgate.modes.bastion import events, plans
from stormgate.render.bodies import Role
from stormgate.render.instances import ALPHA, SEED, SIZE, STATE, Rows
from stormgate.render.scene import Scene
from stormgate.render.shared_batch import SharedBatch
from stormgate.render.sprites import sprites
from stormgate.render.stamps import Stamps
from stormgate.screens.bastion.field.fight_look import FightLook, FoeLook
from stormgate.screens.bastion.session import Session
from stormgate.screens.fights.bars import HEALTH, BarView
from stormgate.screens.fights.crowd import SEEDS, Crowd
from stormgate.screens.fights.debuffs import DebuffView
from stormgate.screens.sightings import sight_enemies

# In field pixels, to either side of a column's middle.
_LANE = 4.0
# A bar stays this far inside the arena's top.
_HEADROOM = 6.0
# A mark is a multiple of its enemy's size, but a giant's wings are no part of that.
_LARGEST_MARKED = 64.0
_GNAWING = -1.0


class _Roster(NamedTuple):
    """What stays the same until an enemy comes or goes."""

    basis: tuple[bytes, bytes, float]
    # These are in the order of drawing, which is by kind. `order` has the row of each in the table.
    order: Ints
    kinds: Ints
    ids: Ints
    bosses: Bools
    parts: Rows
    sizes: Rows
    lit: Ints
    # These are in the table's order.
    radii: Floats
    lanes: Floats
    ceilings: Floats


class FoeView(Crowd[FoeLook]):
    def __init__(self, scene: Scene, session: Session, look: FightLook) -> None:
        self._session, self._scene, self._look = session, scene, look
        self._world = world = session.run.world
        looks = [look.foe(kind, plans.is_boss(session.run, kind)) for kind in world.kinds]
        super().__init__(world, looks, look.health_bar, _LANE)
        # A boss is far larger than its radius. It hangs clear of the top bar until the rules have caught up.
        self._ceilings = world.arena.height - np.array([one.sprite.size * one.boss for one in looks])
        self._batches = [SharedBatch(scene.body("entities", one.sprite, Role.CREATURE)) for one in looks]
        self._dying = [scene.pool(batch.share(), lambda budget: budget.flares) for batch in self._batches]
        self._living = [batch.share() for batch in self._batches]
        for kind in self._bosses_first:
            scene.raise_over_effects(self._batches[kind].batch)
        self._debuffs = DebuffView(scene, world, look)
        self._bars = BarView(scene, world, look)
        self._lamps = scene.lamps()
        self.struck, self.shielded = Stamps(scene.clock), self._bars.struck
        self._roster: _Roster | None = None
        self._kills: list[events.EnemyKilled] = []
        session.match.bus.subscribe(events.EnemyKilled, self._kills.append)

    def forget(self) -> None:
        self._kills.clear()

    def shown_height(self, kind: int, y: float) -> float:
        """The rules start it at the arena's very top, where half of it would be out of sight."""
        radius = self._world.radii.item(kind)
        return min(y - radius * math.exp((y - self._world.arena.height) / radius), self._ceilings.item(kind))

    def mouth(self, enemy: int) -> Point | None:
        if (row := self._world.enemies.row(enemy)) is None:
            return None
        seen = self.seen
        return seen.x.item(row), seen.y.item(row) + self.looks[seen.kind.item(row)].mouth

    def draw(
        self, tick: float, drift: float, windups: Mapping[int, float], speed: float, unit: float
    ) -> None:
        """`drift` is how far a gust has carried them."""
        enemies, usual = self._world.enemies, speed**-self._scene.stage.spec.glare.creatures_shrink
        while self._kills:
            self._fell(self._kills.pop(), usual)
        if self._stays_empty():
            return
        roster, basis = self._roster, (enemies.id.tobytes(), enemies.kind.tobytes(), usual)
        if roster is None or roster.basis != basis:
            self._roster = roster = self._call_roll(basis, usual)
        self._sight(roster, drift)
        seen, order, kinds, ids = self.seen, roster.order, roster.kinds, roster.ids

        parts = roster.parts.copy()
        bodies, bars, lights = parts
        parts[:, :, 0] = seen.x[order]
        parts[:, :, 1] += seen.y[order]
        np.minimum(bars[:, 1], self._world.arena.height - _HEADROOM, out=bars[:, 1])
        if np.count_nonzero(enemies.arrives_at > tick):
            parts[:, :, ALPHA] = 1 - self._still_to_come(order, kinds, tick)
        if not self._scene.stage.calm:
            bodies[:, STATE] = seen.progress[order] / STEPS_PER_PIXEL
        doing = enemies.blocked * _GNAWING
        for enemy, windup in windups.items():
            if (row := enemies.row(enemy)) is not None:
                doing[row] = windup
        bodies[:, STATE + 1] = doing[order]
        bodies[:, STATE + 2] = self.struck.freshness(ids, self._look.struck_seconds)
        bars[:, HEALTH] = health = (enemies.hp / enemies.max_hp)[order]
        bodies[:, STATE + 3] = 1 - health

        self._debuffs.draw(order, ids, bodies, bars, lights, speed)
        self._bars.draw(order, ids, roster.bosses, bodies, bars, unit)
        bodies[:, SIZE] = roster.sizes
        self._show_by_kind(self._living, kinds, bodies)
        self._lamps.show(lights.take(roster.lit[: self._scene.stage.budget.creature_lamps], axis=0))

    def finish(self) -> None:
        """After the scene's update, which clears the dead away."""
        for batch in self._batches:
            batch.update()

    def _call_roll(self, basis: tuple[bytes, bytes, float], scale: float) -> _Roster:
        id_, kind = self._world.enemies.id, self._world.enemies.kind
        order = kind.argsort(kind="stable")
        kinds, ids = kind[order], id_[order]
        parts = self._templates.take(kinds, axis=1)
        bodies, _, lights = parts
        sizes = bodies[:, SIZE] * scale
        bodies[:, SIZE], bodies[:, SEED] = np.minimum(sizes, _LARGEST_MARKED), ids % SEEDS
        drawn = order, kinds, ids, self._bosses[kinds], parts, sizes, lights[:, SIZE].nonzero()[0]
        return _Roster(basis, *drawn, self._world.radii[kind], self._lanes[id_ % SEEDS], self._ceilings[kind])

    def _sight(self, roster: _Roster, drift: float) -> None:
        world = self._world
        self.seen = seen = sight_enemies(world, self._session.clock.blend)
        (half_width, height, _), radii, x, y = world.arena, roster.radii, seen.x, seen.y
        if drift:
            x[:] = (x + drift + half_width) % (2 * half_width) - half_width
        x += roster.lanes
        np.minimum(y - radii * np.exp((y - height) / radii), roster.ceilings, out=y)

    def _fell(self, kill: events.EnemyKilled, scale: float) -> None:
        kind, seed = self._world.kinds.index(kill.type), kill.enemy % SEEDS
        look, x, y = self.looks[kind], kill.x + self._lanes[seed], self.shown_height(kind, kill.y)
        row = sprites(look.sprite, x, y, scale=scale, state=(0.0, 0.0, 0.0, 1.0), seed=seed)
        self._dying[kind].add(row, self._scene.clock.now, look.dying_seconds)
