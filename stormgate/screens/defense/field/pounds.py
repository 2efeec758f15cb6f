"""Enemies that pound the ground: their lift, their shadow, the reach of the coming pound, and its impact."""

from stormgate.combat.table import Floats, Ints
from stormgate.combat.tables import NEVER, Fighters
from stormgate.combat.units import TICK_RATE
from stormgate.combat.world import World
from stormgate.modes.defense import events
from stormgate.render import instances
from stormgate.render.effects import Effects
from stormgate.render.instances import ALPHA, Rows
from stormgate.render.scene import Scene
from stormgate.render.specs import EffectSpec
from stormgate.render.sprites import sprite
from stormgate.screens.defense.field.look import DefenseLook
from stormgate.screens.defense.field.stamps import Stamps
from stormgate.screens.defense.session import Session

# More would be a tangle, and each is a large quad. Those that are nearest to pounding are shown.
_MOST_REACHES = 6
# shaders/overlay/reach.frag draws its rim this far inside its quad.
_RIM = 2.5
# Of a shadow, at the top of the lift.
_SHRINKING = 0.15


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
        self._stuns = stun_slots(self._world)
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

    def lift(self, own: Ints, rows: Ints, y: Floats, tick: float, bodies: Rows, bars: Rows) -> None:
        """`own` are their places in `bodies` and `bars`, and `rows` the table's. Too few for numpy to pay."""
        look, world, calm = self._look, self._world, self._stage.calm
        enemies, shadows, reaches = world.enemies, [], []
        landings = self._landed.freshness(enemies.id[rows], look.reach_fading_seconds).tolist()
        for place, row, ground, landed in zip(own.tolist(), rows.tolist(), y.tolist(), landings, strict=True):
            body, seconds_left = bodies[place], max(enemies.attacks_at.item(row) - tick, 0) / TICK_RATE
            # After a stun it starts from the ground, and makes the height up within its wind-up.
            wind_up = max(world.wind_ups.item(enemies.kind.item(row)), 1)
            wound_up = ticks_awake(enemies, row, self._stuns, tick) / wind_up
            nearness = max(min(1 - seconds_left / look.rising_seconds, wound_up), 0.0)
            fallen = max(1 - seconds_left / look.falling_seconds, 0.0)
            # With reduced motion it stays down, and its reach and its glow do the warning.
            height = 0.0 if calm else eased(nearness) * (1 - fallen * fallen)
            x, middle, size, _, red, green, blue = body[:ALPHA].tolist()
            rise, glow = height * look.rise * size, 1 + (look.glow - 1) * nearness * nearness
            body[1:ALPHA] = middle + rise, size, 0, red * glow, green * glow, blue * glow
            bars[place, 1] += rise
            shadows.append(sprite(look.shadow, x, ground, size * (1 - _SHRINKING * height), (height,)))
            if nearness or landed:
                reaches.append((max(nearness, landed), row, x, ground, (nearness, landed, calm)))
        self._shadows.show(instances.joined(shadows))
        nearest = sorted(reaches, reverse=True)[:_MOST_REACHES]
        self._reaches.show(instances.joined([self._reach(*each[1:]) for each in nearest]))

    def _reach(self, row: int, x: float, y: float, state: tuple[float, ...]) -> Rows:
        look, attack = self._look.reach, self._world.enemy_spec(row).attack
        size = look.size * (attack.range if attack else 0) + _RIM
        # At speed they come and go quickly, and must not flicker.
        return instances.row((x, y, size), look.light, self._effects.speed**-0.5, state)


def stun_slots(world: World) -> list[int]:
    return [slot for slot, status in enumerate(world.spec.statuses.values()) if status.stuns]


def ticks_awake(fighters: Fighters, row: int, slots: list[int], tick: float) -> float:
    """Since its last stun ended, which is 0 while one lasts. What a stun cut short starts afresh."""
    last_tick: int = max((fighters.status_until.item(row, slot) for slot in slots), default=-NEVER)
    return max(tick - 1 - last_tick, 0.0)


def eased(share: float) -> float:
    return share * share * (3 - 2 * share)


def filling(effect: EffectSpec, radius: float) -> float:
    """The scale at which its widest flare has that radius."""
    return radius / max((flare.size for flare in effect.flares), default=radius)
