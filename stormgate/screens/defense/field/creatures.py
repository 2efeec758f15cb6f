"""Enemies, alive and dying, with their health bars. Each form is one batch."""

import numpy as np

from stormgate.combat.table import Floats, Ints
from stormgate.combat.units import STEPS_PER_PIXEL, ticks
from stormgate.modes.defense import events
from stormgate.render import instances
from stormgate.render.bodies import Role
from stormgate.render.effects import Effects
from stormgate.render.holds import Holds, set_clocks
from stormgate.render.instances import ALPHA, SEED, SIZE, STATE, Rows
from stormgate.render.scene import Scene
from stormgate.render.specs import SpriteSpec
from stormgate.render.sprites import lamps, sprites
from stormgate.render.stun import StunView
from stormgate.screens.defense.field.forms import Forms
from stormgate.screens.defense.field.gestures import Gestures
from stormgate.screens.defense.field.hammer_look import HammerLook
from stormgate.screens.defense.field.look import DefenseLook, EnemyLook
from stormgate.screens.defense.field.omens import OmenView
from stormgate.screens.defense.field.pounds import PoundView
from stormgate.screens.defense.field.statuses import StatusView
from stormgate.screens.defense.session import Session

_BEYOND_THE_FIELD = 1e6
_TICKS_BETWEEN_STAINS = ticks(0.4)
# A crowd's stains merge into one anyway, as its lamps do.
_MOST_STAINS = 30
# Of a giant and any creature. In a thicker crowd nobody can tell who stands behind whom.
_MOST_PAIRS = 5000
# Shares of its size: from its middle to its feet, and how softly it begins to hide another.
_GIANTS_BODY, _GIANTS_EDGE = 0.65, 0.25


class CreatureView:
    def __init__(
        self, scene: Scene, session: Session, look: DefenseLook, hammer: HammerLook, effects: Effects
    ) -> None:
        self._session = session
        self._stage = scene.stage
        self._world = world = session.battle.world
        self._look = look
        self._effects = effects
        self._forms = forms = Forms(world.spec, look)
        self._arrival_ticks = np.array([max(ticks(spec.arrival_seconds), 1) for spec in forms.specs])
        self._pounds_ground = np.array([bool(spec.attack and spec.attack.area) for spec in forms.specs])
        self._form_numbers = np.arange(len(forms.looks) + 1)
        self._templates = np.stack([_templates(one, look.markers.health_bar) for one in forms.looks], axis=1)
        self._omens = OmenView(scene, session, look)
        self._empty = True
        self._dying = [
            scene.pool(scene.body("entities", enemy.sprite, Role.CREATURE), lambda budget: budget.flares)
            for enemy in forms.looks
        ]
        self._living = [scene.body("entities", enemy.sprite, Role.CREATURE) for enemy in forms.looks]
        for batch in self._living:
            scene.show_through_effects(batch, look.through_effects)
        self._statuses = StatusView(scene, world.status_names, look.statuses)
        self._gestures = Gestures(session, look)
        self._pounds = PoundView(scene, session, hammer, effects)
        self._stuns, self._gaits = StunView(scene), Holds()
        # Whether any that is on the field may have been stunned, and so has a clock of its own.
        self._held = False
        self._bars = scene.batch("overlay", look.markers.health_bar.shader)
        self._lamps = scene.lamps()
        self._stained_at = 0
        session.match.bus.subscribe(events.EnemyKilled, self._on_kill)

    def _on_kill(self, kill: events.EnemyKilled) -> None:
        form = self._forms.of_one(kill.type, kill.size, kill.enemy)
        look = self._forms.looks[form]
        state = kill.progress / STEPS_PER_PIXEL, -np.sign(kill.x), 0.3, 1.0
        row = sprites(look.sprite, kill.x, kill.y + look.lift, state=state, seed=kill.enemy % 61)
        self._dying[form].add(row, self._session.now, look.dying_seconds)

    def draw(self) -> None:
        """All forms are worked out together, since the cost is in the number of numpy calls."""
        world, seen = self._world, self._session.sightings
        tick = world.tick + self._session.clock.blend
        self._omens.draw()
        if not len(seen.id) and self._empty:
            self._held = False
            return
        self._empty = not len(seen.id)
        # By form, and then from the top of the screen down, so that nearer ones stand in front.
        forms = self._forms.of(seen.kind, seen.parts, seen.id)
        order = np.argsort(forms * _BEYOND_THE_FIELD - seen.y)
        forms, ids, x, y = forms[order], seen.id[order], seen.x[order], seen.y[order]
        health = (world.enemies.hp / world.enemies.max_hp)[order]
        bodies, bars, lights = self._templates.take(forms, axis=1)
        for rows in (bodies, bars, lights):
            rows[:, 0] = x
            rows[:, 1] += y
        bodies[:, STATE] = seen.progress[order] / STEPS_PER_PIXEL
        # They look towards the Gate, which is steadier than every corner of a jagged line.
        bodies[:, STATE + 1] = np.minimum(np.maximum(x / -40, -1.0), 1.0)
        bodies[:, STATE + 2] = self._gestures.struck(ids)
        bodies[:, STATE + 3] = 1 - health
        bodies[:, SEED] = ids % 61
        self._held = self._held or bool(np.count_nonzero(world.enemies.stunned))
        if self._held:
            self._hold_stunned(order, ids, bodies, bars)
        # With reduced motion they glide, in one pose.
        if self._stage.calm:
            bodies[:, STATE] = 0
        coming = np.maximum(world.enemies.arrives_at[order] - tick, 0) / self._arrival_ticks[forms]
        # A racing crowd flickers all along its line, so it is made to take less room.
        glare = self._stage.spec.glare
        hurried = self._effects.speed**-glare.creatures_shrink
        bodies[:, SIZE] *= np.maximum(1 - coming, 0.05) * hurried
        self._gestures.swell(bodies, ids)

        ends = forms.searchsorted(self._form_numbers).tolist()
        self._dim_behind(ends[self._forms.giants], bodies, x, y)
        if len(pounders := self._pounds_ground[forms].nonzero()[0]):
            self._pounds.lift(pounders, order[pounders], y[pounders], tick, bodies, bars)
        else:
            self._pounds.clear()
        groups = list(map(slice, ends, ends[1:]))
        for spec, batch, own in zip(self._forms.specs, self._living, groups, strict=True):
            if own.start < own.stop:
                if spec.blink:
                    bodies[own, ALPHA] *= self._gestures.solidity(order[own], ids[own], coming[own], tick)
                batch.show(bodies[own])
            elif len(batch.rows):
                batch.show(instances.NOTHING)
        drawn_in = self._effects.speed**-glare.fast_forward_shrink
        self._statuses.draw(world.enemies.status_stacks, bodies, order, drawn_in)
        bars[:, 1] = np.minimum(bars[:, 1], self._session.layout.ceiling)
        bars[:, STATE] = health
        self._bars.show(bars[health < 1])
        self._lamps.show(lights[:: 1 + len(ids) // max(self._stage.budget.creature_lamps, 1)].copy())
        # A replay may have gone back.
        if abs(world.tick - self._stained_at) >= _TICKS_BETWEEN_STAINS:
            self._stained_at = world.tick
            moving, stacks = ~world.enemies.stunned[order], world.enemies.status_stacks[order]
            for look, own in zip(self._forms.looks, groups, strict=True):
                if own.start < own.stop:
                    rows_moving = own.start + moving[own].nonzero()[0]
                    self._stain(look.trail, x[rows_moving], y[rows_moving], stacks[rows_moving])

    def _hold_stunned(self, order: Ints, ids: Ints, bodies: Rows, bars: Rows) -> None:
        """Their gait stops as their clock does, even if they are pushed along."""
        stunned = self._world.enemies.stunned[order]
        set_clocks(bodies, stunned, self._stuns.clocks(ids, stunned))
        bodies[:, STATE] = self._gaits.values(ids, stunned, bodies[:, STATE].astype(np.float64))
        own = stunned.nonzero()[0]
        if len(own):
            self._gestures.interrupt(ids[own])
        # Under fast-forward stuns come and go quickly, so their markers are made smaller.
        x, top, girth = bars[own, :3].T
        self._stuns.mark(ids[own], x, top, girth / self._effects.speed, self._session.layout.ceiling)

    def _dim_behind(self, giants: int, bodies: Rows, x: Floats, y: Floats) -> None:
        """Small creatures are drawn over giants, so at full strength one behind would seem to climb it."""
        if 0 < giants * len(x) <= _MOST_PAIRS:
            across, up = np.abs(x - x[:giants, None]), np.abs(y - bodies[:giants, 1, None])
            within = _GIANTS_BODY - (np.maximum(across, up) / bodies[:giants, SIZE, None]).min(axis=0)
            hidden = np.minimum(np.maximum(within / _GIANTS_EDGE, 0.0), 1.0)
            hidden[:giants] = 0
            bodies[:, ALPHA] = 1 - (1 - self._look.through_giants) * hidden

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
