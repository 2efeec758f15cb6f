"""Monsters, alive and dying. Each kind is one batch."""

import numpy as np

from stormgate.combat.table import Floats, Ints
from stormgate.combat.units import STEPS_PER_PIXEL
from stormgate.modes.expedition.fight import events
from stormgate.render.bodies import Role
from stormgate.render.instances import ALPHA, SEED, SIZE, STATE
from stormgate.render.scene import Scene
from stormgate.render.sprites import sprites
from stormgate.render.stamps import Stamps
from stormgate.screens.expedition.field.fight_look import FightLook, MonsterLook
from stormgate.screens.expedition.field.stomps import StompView
from stormgate.screens.expedition.field.trappings import TrappingView
from stormgate.screens.expedition.session import Session
from stormgate.screens.fights.crowd import SEEDS, Crowd
from stormgate.screens.fights.debuffs import DebuffView
from stormgate.screens.sightings import sight_enemies

_BEYOND_THE_FIELD = 1e6
_REVEALING_SECONDS = 0.35
# Zoomed out, a monster grows by this power of the distance, so that its shape still reads.
_GROWTH = 0.3
_SMALLEST = 0.05


class MonsterView(Crowd[MonsterLook]):
    def __init__(self, scene: Scene, session: Session, look: FightLook) -> None:
        run = session.run
        self._session, self._stage, self._world, self._look = session, scene.stage, run.world, look
        looks = [look.monster(run.spec, kind) for kind in run.world.kinds]
        super().__init__(run.world, looks, look.health_bar, look.lane)
        self._stomps = StompView(scene, run.world, look.stomp)
        corpses = [scene.body("entities", one.sprite, Role.CREATURE) for one in looks]
        self._dying = [scene.pool(batch, lambda budget: budget.flares) for batch in corpses]
        self._living = [scene.body("entities", one.sprite, Role.CREATURE) for one in looks]
        for batch in (*corpses, *(self._living[kind] for kind in self._bosses_first)):
            scene.raise_over_effects(batch)
        self._debuffs = DebuffView(scene, run.world, look)
        self._trappings = TrappingView(scene, session, look)
        self._lamps = scene.lamps()
        self.struck, self._revealed = Stamps(scene.stage), Stamps(scene.stage)
        self.shielded = self._trappings.bars.struck
        self._kills: list[events.EnemyKilled] = []
        subscribe = session.match.bus.subscribe
        subscribe(events.EnemyKilled, self._kills.append)
        subscribe(events.EnemyRevealed, lambda event: self._revealed.mark(event.enemy))

    def forget(self) -> None:
        self._kills.clear()

    def _fell(self, kill: events.EnemyKilled, usual: float) -> None:
        kind, seed, routes = self._world.kinds.index(kill.type), kill.enemy % SEEDS, self._world.routes
        look, scale = self.looks[kind], usual * self._look.elite.scale**kill.elite
        heading = routes.segment_dx[routes.segment_at(routes.start[kill.route] + kill.progress)]
        state = kill.progress / STEPS_PER_PIXEL * (not self._stage.calm), np.sign(heading), 0.0, 1.0
        y = kill.y + self._lanes[seed] + look.lift * scale
        row = sprites(look.sprite, kill.x, y, scale=scale, state=state, seed=seed)
        self._dying[kind].add(row, self._stage.now, look.dying_seconds)

    def draw(self, speed: float, unit: float) -> None:
        """`unit` is the field pixels in one of a bar."""
        world, enemies, look = self._world, self._world.enemies, self._look
        # A racing crowd flickers all along its road, so it is made to take less room.
        usual = max(unit, 1.0) ** _GROWTH * speed**-self._stage.spec.glare.creatures_shrink
        while self._kills:
            self._fell(self._kills.pop(), usual)
        if self._stays_empty():
            return
        self.seen = seen = sight_enemies(world, self._session.clock.blend)
        tick = world.tick + self._session.clock.blend
        seeds = seen.id % SEEDS
        y = seen.y + self._lanes[seeds]
        # By kind, and then from the top of the screen down, so that nearer ones stand in front.
        order = np.argsort(seen.kind * _BEYOND_THE_FIELD - y)
        kinds, ids, progress, routes = (
            seen.kind[order],
            seen.id[order],
            seen.progress[order],
            enemies.route[order],
        )

        grown = self._presence(order, kinds, world.routes.length[routes] - progress, tick)
        scale = grown * np.where(enemies.elite[order], usual * look.elite.scale, usual)
        parts = self._templates.take(kinds, axis=1)
        parts[:, :, 1:3] *= scale[:, None]
        parts[:, :, 0] = seen.x[order]
        parts[:, :, 1] += y[order]
        bodies, bars, lights = parts
        # With reduced motion they glide, in one pose.
        if not self._stage.calm:
            bodies[:, STATE] = progress / STEPS_PER_PIXEL
        segments = world.routes.segment_at(world.routes.start[routes] + progress)
        bodies[:, STATE + 1] = np.where(world.routes.segment_dx[segments] < 0, -1.0, 1.0)
        bodies[:, STATE + 2] = self.struck.freshness(ids, look.struck_seconds)
        bars[:, STATE] = health = (enemies.hp / enemies.max_hp)[order]
        bodies[:, STATE + 3] = 1 - health
        bodies[:, SEED] = seeds[order]
        if np.count_nonzero(enemies.stealthy):
            unseen = np.maximum(enemies.hidden[order], self._revealed.freshness(ids, _REVEALING_SECONDS))
            parts[:, :, ALPHA] = 1 - unseen * (1 - look.hidden_solidity)

        self._stomps.draw(order, bodies, bars, lights, tick, speed)
        self._debuffs.draw(order, ids, bodies, bars, lights, speed)
        self._trappings.draw(order, ids, self._bosses[kinds], bodies, bars, unit)
        self._show_by_kind(self._living, kinds, bodies)
        self._lamps.show(lights[lights[:, SIZE] > 0])

    def _presence(self, order: Ints, kinds: Ints, way_left: Floats, tick: float) -> Floats:
        """The share of its size that each has, as it grows out of its rift and shrinks into the Gate."""
        coming = self._still_to_come(order, kinds, tick)
        going = np.maximum(1 - way_left / (self._look.swallowed_within * STEPS_PER_PIXEL), 0)
        presence: Floats = np.maximum(1 - np.maximum(coming, going) ** 2, _SMALLEST)
        return presence
