"""Enemies that pound the ground: their lift, their shadow, the reach of the coming pound, and its impact."""

import numpy as np

from stormgate.combat.table import Floats, Ints
from stormgate.combat.tables import Fighters
from stormgate.combat.units import TICK_RATE
from stormgate.combat.world import World
from stormgate.modes.defense import events
from stormgate.render import instances
from stormgate.render.effects import Effects
from stormgate.render.instances import ALPHA, COLOR, SIZE, Rows
from stormgate.render.scene import Scene
from stormgate.render.specs import EffectSpec
from stormgate.render.sprites import sprites
from stormgate.screens.defense.field.look import DefenseLook
from stormgate.screens.defense.field.stamps import Stamps
from stormgate.screens.defense.session import Session

# More would be a tangle, and each is a large quad. Those that are nearest to pounding are shown.
_MOST_REACHES = 6
# shaders/overlay/reach.frag draws its rim this far inside its quad.
_RIM = 2.5


class PoundView:
    def __init__(self, scene: Scene, session: Session, look: DefenseLook, effects: Effects) -> None:
        self._stage = scene.stage
        self._world = session.battle.world
        self._look = pounding = look.pounding
        self._repertoire = look.effects
        self._effects = effects
        self._reaches = scene.batch("ley_lines", pounding.reach.shader)
        self._shadows = scene.body("junctions", pounding.shadow)
        self._landed = Stamps(scene.stage)
        subscribe = session.match.bus.subscribe
        subscribe(events.EnemyPounded, self._on_pound)
        subscribe(events.EnemiesMerged, self._on_merge)

    def _on_pound(self, event: events.EnemyPounded) -> None:
        impacts = self._look.impacts
        effect = self._repertoire[impacts[min(event.size, len(impacts) - 1)]]
        self._effects.play(effect, event.x, event.y, scale=filling(effect, event.radius))
        self._landed.mark(event.enemy)

    def _on_merge(self, event: events.EnemiesMerged) -> None:
        effect, spec = self._repertoire[self._look.merge], self._world.spec.enemies[event.type]
        scale = spec.at_size(event.size).radius / spec.at_size(1).radius
        self._effects.play(effect, event.x, event.y, (event.from_x, event.from_y), scale)

    def clear(self) -> None:
        if len(self._shadows.rows):
            self._shadows.show(instances.NOTHING)
            self._reaches.show(instances.NOTHING)

    def lift(self, own: Ints, rows: Ints, y: Floats, tick: float, bodies: Rows, *riders: Rows) -> None:
        """`own` are their places in `bodies` and the `riders`, which rise too; `rows` are the table's."""
        look, world = self._look, self._world
        seconds_left = (world.enemies.attacks_at[rows] - tick) / TICK_RATE
        awake = seconds_awake(world, world.enemies, rows, tick)
        nearness = np.maximum(1 - seconds_left / look.rising_seconds, 0.0)
        # After a stun it starts from the ground, and makes the height up within its wind-up.
        wound_up = awake * TICK_RATE / np.maximum(world.wind_ups[world.enemies.kind[rows]], 1)
        nearness = np.minimum(nearness, np.minimum(wound_up, 1.0))
        fallen = np.maximum(1 - np.maximum(seconds_left, 0.0) / look.falling_seconds, 0.0)
        # With reduced motion it stays down, and its reach and its glow do the warning.
        height = nearness * nearness * (3 - 2 * nearness) * (1 - fallen * fallen) * (not self._stage.calm)
        x, size = bodies[own, 0], bodies[own, SIZE]
        rise = height * look.rise * size
        for each in (bodies, *riders):
            each[own, 1] += rise
        bodies[own, COLOR] *= 1 + (look.glow - 1) * (nearness * nearness)[:, None]
        shadows = sprites(look.shadow, x, y, scale=size * (1 - 0.15 * height), state=(height,))
        shadows[:, ALPHA] = bodies[own, ALPHA]
        self._shadows.show(shadows)
        self._show_reaches(rows, x, y, nearness)

    def _show_reaches(self, rows: Ints, x: Floats, y: Floats, nearness: Floats) -> None:
        look, world = self._look, self._world
        landed = self._landed.freshness(world.enemies.id[rows], look.reach_fading_seconds)
        urgency = np.maximum(nearness, landed)
        shown = np.argsort(-urgency)[: min(np.count_nonzero(urgency), _MOST_REACHES)]
        attacks = (world.enemy_spec(row).attack for row in rows[shown].tolist())
        radii = np.array([attack.range if attack else 0.0 for attack in attacks])
        state = nearness[shown], landed[shown], self._stage.calm
        # At speed they come and go quickly, and must not flicker.
        reaches = sprites(
            look.reach, x[shown], y[shown], scale=radii, state=state, alpha=self._effects.speed**-0.5
        )
        reaches[:, SIZE] += _RIM
        self._reaches.show(reaches)


def seconds_awake(world: World, fighters: Fighters, rows: Ints | slice, tick: float) -> Floats:
    """Since each one's last stun ended, which is 0 while it lasts. What a stun cut short starts afresh."""
    slots = [slot for slot, status in enumerate(world.spec.statuses.values()) if status.stuns]
    last_tick = fighters.status_until[rows][:, slots].max(axis=1, initial=-(1 << 40))
    awake: Floats = np.maximum(tick - 1 - last_tick, 0.0) / TICK_RATE
    return awake


def filling(effect: EffectSpec, radius: float) -> float:
    """The scale at which its widest flare has that radius."""
    return radius / max((flare.size for flare in effect.flares), default=radius)
