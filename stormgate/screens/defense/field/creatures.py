"""Enemies, alive and dying, with their health bars. Each kind is one batch."""

import math

import numpy as np

from stormgate.combat.arcs import ARC
from stormgate.combat.table import Floats, Ints
from stormgate.combat.units import STEPS_PER_PIXEL, TICK_RATE, ticks
from stormgate.modes.defense import events
from stormgate.render import instances
from stormgate.render.bodies import Role
from stormgate.render.effects import Effects
from stormgate.render.instances import ALPHA, COLOR, SEED, SIZE, STATE, Rows
from stormgate.render.scene import Scene
from stormgate.render.specs import SpriteSpec
from stormgate.render.sprites import lamps, sprites
from stormgate.screens.defense.field.look import DefenseLook, EnemyLook
from stormgate.screens.defense.field.omens import OmenView
from stormgate.screens.defense.field.stamps import Stamps
from stormgate.screens.defense.field.statuses import StatusView
from stormgate.screens.defense.session import Session

# Under steady fire a creature is lit for one part in this many.
_STRUCK_CYCLE = 3
_BEYOND_THE_FIELD = 1e6
_TICKS_BETWEEN_STAINS = ticks(0.4)
# A crowd's lamps and stains merge into one anyway.
_MOST_LAMPS, _MOST_STAINS = 120, 30
# Of a giant and any creature. In a thicker crowd nobody can tell who stands behind whom.
_MOST_PAIRS = 5000
# Shares of its size: from its middle to its feet, and how softly it begins to hide another.
_GIANTS_BODY, _GIANTS_EDGE = 0.65, 0.25


class CreatureView:
    def __init__(self, scene: Scene, session: Session, look: DefenseLook, effects: Effects) -> None:
        self._session = session
        self._stage = scene.stage
        self._world = world = session.battle.world
        self._look = look
        self._effects = effects
        self._looks = [look.enemy(kind) for kind in world.kinds]
        specs = world.spec.enemies.values()
        self._arrival_ticks = np.array([max(ticks(spec.arrival_seconds), 1) for spec in specs])
        self._blinks = [spec.blink is not None for spec in specs]
        self._kind_numbers = np.arange(len(specs) + 1)
        self._templates = np.stack([_templates(one, look.markers.health_bar) for one in self._looks], axis=1)
        self._omens = OmenView(scene, session, look)
        self._empty = True
        self._dying = [
            scene.pool(scene.body("entities", enemy.sprite, Role.CREATURE), lambda budget: budget.flares)
            for enemy in self._looks
        ]
        # Large ones first, so that a Titan cannot hide its minions.
        by_size = sorted(range(len(self._looks)), key=lambda kind: -self._looks[kind].sprite.size)
        self._giant = by_size[0]
        self._living = {
            kind: scene.body("entities", self._looks[kind].sprite, Role.CREATURE) for kind in by_size
        }
        for batch in self._living.values():
            scene.show_through_effects(batch, look.through_effects)
        self._statuses = StatusView(scene, world, look)
        self._bars = scene.batch("overlay", look.markers.health_bar.shader)
        self._lamps = scene.lights()
        self._struck, self._blinked, self._brooded = (Stamps(scene.stage) for _ in range(3))
        self._stained_at = 0
        subscribe = session.match.bus.subscribe
        subscribe(events.EnemiesHit, self._on_hit)
        subscribe(events.EnemyKilled, self._on_kill)
        subscribe(events.EnemyBlinked, lambda event: self._blinked.mark(event.enemy))
        subscribe(events.MinionsReleased, lambda event: self._brooded.mark(event.enemy))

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
        """All kinds are worked out together, since the cost is in the number of numpy calls."""
        world, seen = self._world, self._session.sightings
        tick = world.tick + self._session.clock.blend
        self._omens.draw()
        if not len(seen.id) and self._empty:
            return
        self._empty = not len(seen.id)
        # By kind, and then from the top of the screen down, so that nearer ones stand in front.
        order = np.argsort(seen.kind * _BEYOND_THE_FIELD - seen.y)
        kinds, ids, x, y = seen.kind[order], seen.id[order], seen.x[order], seen.y[order]
        health = (world.enemies.hp / world.enemies.max_hp)[order]
        bodies, bars, lights = self._templates.take(kinds, axis=1)
        for rows in (bodies, bars, lights):
            rows[:, 0] = x
            rows[:, 1] += y
        # With reduced motion they glide, in one pose.
        bodies[:, STATE] = 0 if self._stage.calm else seen.progress[order] / STEPS_PER_PIXEL
        # They look towards the Gate, which is steadier than every corner of a jagged line.
        bodies[:, STATE + 1] = np.minimum(np.maximum(x / -40, -1.0), 1.0)
        bodies[:, STATE + 2] = self._struck.freshness(ids, self._look.struck_seconds)
        bodies[:, STATE + 3] = 1 - health
        bodies[:, SEED] = ids % 61
        coming = np.maximum(world.enemies.arrives_at[order] - tick, 0) / self._arrival_ticks[kinds]
        # A racing crowd flickers all along its line, so it is made to take less room.
        hurried = self._effects.speed**-self._stage.spec.glare.creatures_shrink
        bodies[:, SIZE] *= np.maximum(1 - coming, 0.05) * hurried
        self._pulse(bodies, ids)

        ends = kinds.searchsorted(self._kind_numbers).tolist()
        self._dim_behind(slice(ends[self._giant], ends[self._giant + 1]), bodies, x, y)
        for kind, batch in self._living.items():
            own = slice(ends[kind], ends[kind + 1])
            if self._blinks[kind] and own.start < own.stop:
                bodies[own, ALPHA] *= self._solidity(order[own], ids[own], coming[own], tick)
            batch.show(bodies[own])
        stacks = world.enemies.status_stacks[order]
        self._statuses.draw(bodies, stacks)
        bars[:, 1] = np.minimum(bars[:, 1], self._session.layout.ceiling)
        bars[:, STATE] = health
        self._bars.show(bars[health < 1])
        self._lamps.show(lights[:: 1 + len(ids) // _MOST_LAMPS].copy())
        if world.tick - self._stained_at >= _TICKS_BETWEEN_STAINS:
            self._stained_at = world.tick
            for look, own in zip(self._looks, map(slice, ends, ends[1:]), strict=True):
                self._stain(look.trail, x[own], y[own], stacks[own])

    def _dim_behind(self, giants: slice, bodies: Rows, x: Floats, y: Floats) -> None:
        """Small creatures are drawn over giants, so at full strength one behind would seem to climb it."""
        if 0 < (giants.stop - giants.start) * len(x) <= _MOST_PAIRS:
            look = self._looks[self._giant]
            across, up = np.abs(x - x[giants, None]), np.abs(y - look.lift - y[giants, None])
            within = _GIANTS_BODY - np.maximum(across, up).min(axis=0) / look.sprite.size
            hidden = np.minimum(np.maximum(within / _GIANTS_EDGE, 0.0), 1.0)
            hidden[giants] = 0
            bodies[:, ALPHA] = 1 - (1 - self._look.through_giants) * hidden

    def _solidity(self, rows: Ints, ids: Ints, coming: Floats, tick: float) -> Floats:
        """One that blinks flickers as it arrives and before it goes, fades out, and fades in further on."""
        look = self._look.blink
        seconds_left = (self._world.enemies.blinks_at[rows] - tick) / TICK_RATE
        unsteady = (seconds_left < look.warning_seconds) | (coming > 0)
        there = np.minimum(
            seconds_left / look.fading_seconds, 1 - self._blinked.freshness(ids, look.fading_seconds)
        )
        # By the stage's clock, which fast-forward does not turn into a strobe.
        flicker = 0.5 if self._stage.calm else 0.3 + 0.25 * math.sin(self._session.now * 39)
        solidity: Floats = np.maximum(there, 0.0) * (1 - unsteady * flicker)
        return solidity

    def _pulse(self, bodies: Rows, ids: Ints) -> None:
        """One that lets its minions go swells and burns."""
        look = self._look.brood_pulse
        if self._brooded.any_within(look.seconds):
            pulse = np.sin(np.pi * self._brooded.freshness(ids, look.seconds) ** 2)
            if not self._stage.calm:
                bodies[:, SIZE] *= 1 + (look.scale - 1) * pulse
            bodies[:, COLOR] *= 1 + (look.glow - 1) * pulse[:, None]

    def _stain(self, usual: str | None, x: Floats, y: Floats, stacks: Ints) -> None:
        if len(x):
            for trail, leaving in self._statuses.trails(usual, stacks).items():
                some = self._effects.random.permutation(leaving)[:_MOST_STAINS]
                self._effects.play(self._look.effects[trail], x[some], y[some])


def _templates(look: EnemyLook, bar: SpriteSpec) -> Rows:
    """Its body, its health bar and its lamp, as they would stand at the origin."""
    lamp = lamps(look.sprite.lamp, 0, 0) if look.sprite.lamp else instances.rows([0])
    body, health = sprites(look.sprite, 0, look.lift), sprites(bar, 0, look.bar_height, scale=look.bar_width)
    return instances.joined([body, health, lamp])
