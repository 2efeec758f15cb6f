"""The Storm Gate, with what its prestige tier has added to it."""

import math

import numpy as np

from stormgate.modes.defense import events
from stormgate.modes.defense.commands import Overload
from stormgate.modes.defense.geometry import GATE
from stormgate.render import instances
from stormgate.render.effects import Effects
from stormgate.render.lightning import bolt_batch, bolts
from stormgate.render.scene import Scene
from stormgate.render.sprites import sprites
from stormgate.screens.defense.field.look import DefenseLook, TierLook
from stormgate.screens.defense.session import Session
from stormgate.screens.gate import Gate

_SECONDS_BETWEEN_SURGE_BOLTS = 0.07
_SURGE_REACH = 150, 330
_SECONDS_BETWEEN_CHECKS = 0.1
_CRACKLE_SEGMENTS = 16
# In the model's units, clear of the runes.
_RIM = 1.1


class GateView:
    def __init__(
        self, scene: Scene, session: Session, look: DefenseLook, tier: TierLook, effects: Effects
    ) -> None:
        self._session = session
        self._look = gate = look.gate
        self._tier = tier
        self._stage = scene.stage
        self._effects = effects
        self._surge_bolt = look.effects["surge_bolt"]
        self._aura_look = look.element(session.battle.state.legacy.legendary).aura
        self._storm = scene.body("background", gate.storm)
        scene.body("gate", gate.shadow).show(sprites(gate.shadow, 0, -3))
        self._aura = scene.body("gate", self._aura_look) if self._aura_look else None
        self._gate = Gate(scene, gate, GATE)
        self._crackles = bolt_batch(scene, "gate", gate.crackle.forks, _CRACKLE_SEGMENTS)
        self._ready, self._asked_at = False, -math.inf
        self._fullness = 0.0
        self._health: float | None = None
        self._surges_until = self._next_bolt = 0.0

        subscribe = session.match.bus.subscribe
        subscribe(events.OrbAbsorbed, lambda _: self._swell_by(gate.swell_per_orb))
        for feeding in (events.Purified, events.EnergyPurged, events.Overcharged, events.ElementBought):
            subscribe(feeding, lambda _: self._swell_by(1))
        subscribe(events.GateDamaged, self._on_damage)
        subscribe(events.Prestiged, self._on_prestige)

    def _swell_by(self, share: float) -> None:
        self._gate.swell = min(self._gate.swell + share, 1.0)

    def _on_damage(self, _: events.GateDamaged) -> None:
        self._gate.hurt = 1.0

    def _on_prestige(self, _: events.Prestiged) -> None:
        self._surges_until = self._session.now + self._look.surge_seconds

    def draw(self, seconds: float) -> None:
        battle, look = self._session.battle, self._look
        self._gate.calm_down(seconds)
        if self._stage.calm:
            self._gate.swell = 0.0
        elif self._session.now < self._surges_until:
            self._surge()
        health = battle.state.gate_hp / battle.spec.map.gate.hp
        if self._session.now >= self._asked_at + _SECONDS_BETWEEN_CHECKS:
            self._ready, self._asked_at = self._session.match.check(Overload()).allowed, self._session.now
        # It eases into a swell, so that a stream of orbs is a heave and no flicker.
        self._fullness += min(max(self._gate.swell - self._fullness, -1.0), seconds / look.swelling_seconds)
        self._gate.show(health, self._fullness, self._ready, 1 + (look.swollen_scale - 1) * self._fullness)
        if health != self._health:
            self._health = health
            self._draw_honours(standing=health > 0)
        if self._tier.crackles:
            self._draw_crackles(standing=health > 0)

    def _surge(self) -> None:
        self._gate.swell = 1.0
        if self._session.now >= self._next_bolt:
            self._next_bolt = self._session.now + _SECONDS_BETWEEN_SURGE_BOLTS
            turn, reach = (
                self._effects.random.uniform(0, math.tau),
                self._effects.random.uniform(*_SURGE_REACH),
            )
            self._effects.play(self._surge_bolt, reach * math.cos(turn), reach * math.sin(turn), GATE)

    def _draw_honours(self, standing: bool) -> None:
        look, tier = self._look, self._tier
        self._storm.show(sprites(look.storm, 0, 0) if standing and tier.storm_aura else instances.NOTHING)
        if self._aura and self._aura_look:
            aura = sprites(self._aura_look, 0, 0, scale=look.aura_size / self._aura_look.size)
            self._aura.show(aura if standing and tier.elemental_glow else instances.NOTHING)

    def _draw_crackles(self, standing: bool) -> None:
        """Each leaps from the stone rim to a point that wanders round outside."""
        number, now = np.arange(self._tier.crackles * standing), self._stage.idle_time
        root = math.tau * (number / self._tier.crackles + now * 0.04)
        tip = root + 0.45 * np.sin(now * 1.3 + number * 2.4)
        near, far = (
            self._look.model.size * _RIM,
            self._look.crackle_radius * (1 + 0.12 * np.sin(now * 2.1 + number)),
        )
        # Under fast-forward the lines flicker more, so these keep closer.
        far = near + (far - near) * self._effects.speed**-self._stage.spec.glare.fast_forward_shrink
        ends = near * np.cos(root), near * np.sin(root), far * np.cos(tip), far * np.sin(tip)
        self._crackles.show(bolts(self._look.crackle, ends, number * 0.61))
