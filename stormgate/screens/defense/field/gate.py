"""The Storm Gate."""

from stormgate.modes.defense import events
from stormgate.modes.defense.commands import Overload
from stormgate.render.scene import Scene
from stormgate.render.sprites import lamps, sprites
from stormgate.screens.defense.field.look import GateLook
from stormgate.screens.defense.session import Session


class GateView:
    def __init__(self, scene: Scene, session: Session, gate: GateLook) -> None:
        self._session = session
        self._look = gate
        scene.batch("gate", gate.shadow.shader).show(sprites(gate.shadow, 0, -3))
        scene.models("gate", gate.model).show(sprites(gate.model, 0, 0))
        self._vortex = scene.batch("gate", gate.vortex.shader)
        self._gauge = scene.batch("gate", gate.gauge.shader)
        self._lamp = scene.lights()
        self._swell = self._hurt = 0.0
        self._drawn: object = None
        session.match.bus.subscribe(events.OrbAbsorbed, self._on_orb)
        session.match.bus.subscribe(events.GateDamaged, self._on_damage)

    def _on_orb(self, _: events.OrbAbsorbed) -> None:
        self._swell = min(self._swell + self._look.swell_per_orb, 1.0)

    def _on_damage(self, _: events.GateDamaged) -> None:
        self._hurt = 1.0

    def draw(self, seconds: float) -> None:
        battle, look = self._session.battle, self._look
        self._swell, self._hurt = (
            max(level - seconds / look.calming_seconds, 0.0) for level in (self._swell, self._hurt)
        )
        health = battle.state.gate_hp / battle.spec.map.gate.hp
        state = health, self._swell, self._hurt, self._session.match.check(Overload()).allowed
        if state != self._drawn:
            self._drawn = state
            self._vortex.show(sprites(look.vortex, 0, 0, state=state))
            self._gauge.show(sprites(look.gauge, 0, 0, state=state))
            self._lamp.show(lamps(look.vortex.lamp, 0, 0, (0.55 + 0.45 * health) if health else 0.15))
