"""Enemies, alive and dying, with their health bars. Each kind is one batch."""

import numpy as np

from stormgate.combat.arcs import ARC
from stormgate.combat.units import STEPS_PER_PIXEL, ticks
from stormgate.modes.defense import events
from stormgate.render import instances
from stormgate.render.bodies import Role
from stormgate.render.effects import Effects
from stormgate.render.scene import Scene
from stormgate.render.sprites import lamps, sprites
from stormgate.screens.defense.field.look import DefenseLook
from stormgate.screens.defense.field.stamps import Stamps
from stormgate.screens.defense.field.statuses import StatusView
from stormgate.screens.defense.session import Session

# Under steady fire a creature is lit for one part in this many.
_STRUCK_CYCLE = 3
_BLINK_WARNING = ticks(0.45)
_TICKS_BETWEEN_STAINS = ticks(0.4)
# A crowd's lamps and stains merge into one anyway.
_MOST_LAMPS, _MOST_STAINS = 120, 30


class CreatureView:
    def __init__(self, scene: Scene, session: Session, look: DefenseLook, effects: Effects) -> None:
        self._session = session
        self._world = world = session.battle.world
        self._look = look
        self._effects = effects
        self._looks = [look.enemy(kind) for kind in world.kinds]
        self._arrival_ticks = [max(ticks(spec.arrival_seconds), 1) for spec in world.spec.enemies.values()]
        self._dying = [
            scene.pool(scene.body("entities", enemy.sprite, Role.CREATURE), lambda budget: budget.flares)
            for enemy in self._looks
        ]
        # Large ones first, so that a Titan cannot hide its minions.
        by_size = sorted(range(len(self._looks)), key=lambda kind: -self._looks[kind].sprite.size)
        self._living = {
            kind: scene.body("entities", self._looks[kind].sprite, Role.CREATURE) for kind in by_size
        }
        for batch in self._living.values():
            scene.show_through_effects(batch, look.through_effects)
        self._statuses = StatusView(scene, world, look)
        self._bars = scene.batch("overlay", look.markers.health_bar.shader)
        self._lamps = scene.lights()
        self._struck = Stamps(scene.stage)
        self._stained_at = 0
        session.match.bus.subscribe(events.EnemiesHit, self._on_hit)
        session.match.bus.subscribe(events.EnemyKilled, self._on_kill)

    def _on_hit(self, hits: events.EnemiesHit) -> None:
        # A Link's burn lands every tick, and would leave a creature plain white.
        if hits.cause != ARC:
            calm = self._struck.freshness(hits.enemy, _STRUCK_CYCLE * self._look.struck_seconds) == 0
            self._struck.mark(hits.enemy[calm])

    def _on_kill(self, kill: events.EnemyKilled) -> None:
        kind = self._world.kinds.index(kill.type)
        look = self._looks[kind]
        state = kill.progress / STEPS_PER_PIXEL, -np.sign(kill.x), 0.3, 1.0
        row = sprites(look.sprite, kill.x, kill.y + look.lift, state=state, seed=kill.enemy % 61)
        self._dying[kind].add(row, self._session.now, look.dying_seconds)

    def draw(self) -> None:
        world, seen = self._world, self._session.sightings
        enemies = world.enemies
        tick = world.tick + self._session.clock.blend
        staining = world.tick - self._stained_at >= _TICKS_BETWEEN_STAINS
        if staining:
            self._stained_at = world.tick
        # From the top of the screen down, so that nearer ones stand in front.
        order = np.argsort(-seen.y)
        kinds = seen.kind[order]
        bars, lights = [], []
        for kind, batch in self._living.items():
            rows, look = order[kinds == kind], self._looks[kind]
            if not len(rows):
                batch.show(instances.NOTHING)
                continue
            x, y, ids = seen.x[rows], seen.y[rows], seen.id[rows]
            health = enemies.hp[rows] / enemies.max_hp[rows]
            grown = np.clip(1 - (enemies.arrives_at[rows] - tick) / self._arrival_ticks[kind], 0.05, 1.0)
            flickering = enemies.blinks_at[rows] - world.tick < _BLINK_WARNING
            # They look towards the Gate, which is steadier than every corner of a jagged line.
            facing = np.clip(x / -40, -1.0, 1.0)
            state = (
                seen.progress[rows] / STEPS_PER_PIXEL,
                facing,
                self._struck.freshness(ids, self._look.struck_seconds),
                1 - health,
            )
            solid = 1 - flickering * (0.3 + 0.25 * np.sin(tick * 1.3))
            bodies = sprites(
                look.sprite, x, y + look.lift, scale=grown, alpha=solid, state=state, seed=ids % 61
            )
            stacks = enemies.status_stacks[rows]
            self._statuses.dress(bodies, stacks)
            batch.show(bodies)

            hurt = health < 1
            above = np.minimum(y[hurt] + look.bar_height, self._session.layout.ceiling)
            bar = self._look.markers.health_bar
            bars.append(sprites(bar, x[hurt], above, scale=look.bar_width, state=(health[hurt],)))
            lit = slice(None, None, 1 + len(rows) // _MOST_LAMPS)
            lights.append(lamps(look.sprite.lamp, x[lit], y[lit]))
            if staining:
                for trail, leaving in self._statuses.trails(look.trail, stacks).items():
                    some = self._effects.random.permutation(leaving)[:_MOST_STAINS]
                    self._effects.play(self._look.effects[trail], x[some], y[some])
        self._statuses.draw()
        self._bars.show(instances.joined(bars))
        self._lamps.show(instances.joined(lights))
