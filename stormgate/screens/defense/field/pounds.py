"""Enemies that pound the ground: their lift, their shadow, the reach of the coming pound, and its impact."""

import numpy as np

from stormgate.combat.specs import EnemySpec
from stormgate.combat.table import Floats, Ints
from stormgate.combat.tables import NEVER, Fighters
from stormgate.combat.units import TICK_RATE
from stormgate.combat.world import World
from stormgate.modes.defense import events
from stormgate.render import instances
from stormgate.render.effects import Effects
from stormgate.render.instances import COLOR, SIZE, Rows
from stormgate.render.scene import Scene
from stormgate.render.sprites import sprites
from stormgate.render.stamps import Stamps
from stormgate.screens.defense.field.hammer_look import HammerLook
from stormgate.screens.defense.session import Session

# More would be a tangle, and each is a large quad. Those that are nearest to pounding are shown.
_MOST_REACHES = 6
# shaders/overlay/reach.frag draws its rim this far inside its quad.
_RIM = 2.5


class PoundView:
    def __init__(self, scene: Scene, session: Session, look: HammerLook, effects: Effects) -> None:
        self._stage = scene.stage
        self._world = session.battle.world
        self._look = pounding = look.pounding
        self._repertoire = look.effects
        self._effects = effects
        self._reaches = scene.batch("ley_lines", pounding.reach.shader)
        self._shadows = scene.body("junctions", pounding.shadow)
        self._landed = Stamps(scene.stage)
        specs = self._world.spec.enemies.values()
        self._largest = max(len(spec.merged) for spec in specs)
        radii = [[_radius(spec, size) for size in range(self._largest + 1)] for spec in specs]
        self._reach_sizes = np.array(radii) * pounding.reach.size + _RIM
        subscribe = session.match.bus.subscribe
        subscribe(events.EnemyPounded, self._on_pound)
        subscribe(events.EnemiesMerged, self._on_merge)

    def _on_pound(self, event: events.EnemyPounded) -> None:
        impacts = self._look.impacts
        effect = self._repertoire[impacts[min(event.size, len(impacts) - 1)]]
        self._effects.play(effect, event.x, event.y, scale=effect.filling(event.radius))
        self._landed.mark(event.enemy)

    def _on_merge(self, event: events.EnemiesMerged) -> None:
        effect, spec = self._repertoire[self._look.merge], self._world.spec.enemies[event.type]
        scale = spec.at_size(event.size).radius / spec.at_size(1).radius
        self._effects.play(effect, event.x, event.y, (event.from_x, event.from_y), scale)

    def clear(self) -> None:
        if len(self._shadows.rows):
            self._shadows.show(instances.NOTHING)
            self._reaches.show(instances.NOTHING)

    def lift(self, own: Ints, rows: Ints, y: Floats, tick: float, bodies: Rows, bars: Rows) -> None:
        """`own` are their places in `bodies` and `bars`, and `rows` are the table's."""
        look = self._look
        nearness, height = np.array([self._stance(row, tick) for row in rows.tolist()]).T
        lifted = bodies.take(own, axis=0)
        x, size = lifted[:, 0].astype(np.float64), lifted[:, SIZE].astype(np.float64)
        rise = height * look.rise * size
        lifted[:, 1] += rise
        lifted[:, COLOR] *= (1 + (look.glow - 1) * nearness * nearness)[:, None]
        bodies[own] = lifted
        bars[own, 1] += rise
        self._shadows.show(sprites(look.shadow, x, y, scale=size, state=(height,)))
        self._show_reaches(rows, x, y, nearness)

    def _stance(self, row: int, tick: float) -> tuple[float, float]:
        """How near its pound is, and how high it stands, from 0 to 1. They are too few for numpy to pay."""
        look, enemies = self._look, self._world.enemies
        seconds_left = max(enemies.attacks_at.item(row) - tick, 0) / TICK_RATE
        # After a stun it starts from the ground, and makes the height up within its wind-up.
        wind_up = max(self._world.wind_ups.item(enemies.kind.item(row)), 1)
        wound_up = ticks_awake(self._world, enemies, row, tick) / wind_up
        nearness = max(min(1 - seconds_left / look.rising_seconds, wound_up), 0.0)
        fallen = max(1 - seconds_left / look.falling_seconds, 0.0)
        # With reduced motion it stays down, and its reach and its glow do the warning.
        return nearness, 0.0 if self._stage.calm else eased(nearness) * (1 - fallen * fallen)

    def _show_reaches(self, rows: Ints, x: Floats, y: Floats, nearness: Floats) -> None:
        look, enemies = self._look, self._world.enemies
        landed = self._landed.freshness(enemies.id[rows], look.reach_fading_seconds)
        urgency = np.maximum(nearness, landed)
        sizes = self._reach_sizes[enemies.kind[rows], np.minimum(enemies.parts[rows] - 1, self._largest)]
        # At speed they come and go quickly, and must not flicker.
        strength, state = self._effects.speed**-0.5, (nearness, landed, self._stage.calm)
        reaches = instances.rows((x, y, sizes), look.reach.light, strength, state)
        shown = (-urgency).argsort()[: min(np.count_nonzero(urgency), _MOST_REACHES)]
        self._reaches.show(reaches.take(shown, axis=0))


def _radius(spec: EnemySpec, size: int) -> float:
    attack = spec.at_size(spec.size(size + 1)).attack
    return attack.range if attack else 0.0


def ticks_awake(world: World, fighters: Fighters, row: int, tick: float) -> float:
    """Since its last stun ended, which is 0 while one lasts. What a stun cut short starts afresh."""
    last_tick = -NEVER
    for slot in world.stun_slots:
        last_tick = max(last_tick, fighters.status_until.item(row, slot))
    return max(tick - 1 - last_tick, 0.0)


def eased(share: float) -> float:
    return share * share * (3 - 2 * share)
