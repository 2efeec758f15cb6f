"""The Gate that the keeper has planted. It cracks, smokes and gutters as its lives run out."""

from stormgate.modes.expedition import events
from stormgate.modes.expedition.run import Run
from stormgate.render import instances
from stormgate.render.bodies import Role
from stormgate.render.effects import Effects
from stormgate.render.scene import Scene
from stormgate.render.sprites import lamps, sprite, sprites
from stormgate.screens.expedition.field.land_look import GateLook

# As in shaders/smoke.vert.
_PUFFS = 14


class GateView:
    def __init__(self, scene: Scene, run: Run, look: GateLook, effects: Effects) -> None:
        self._run = run
        self._look = look
        self._point = point = run.grid.points[run.land.base]
        scene.body("gate", look.shadow).show(sprite(look.shadow, *point))
        scene.body("gate", look.model).show(sprite(look.model, *point))
        self._vortex = scene.body("gate", look.vortex, Role.WAKEFUL)
        self._gauge = scene.body("gate", look.gauge)
        self._smoke = scene.batch("gate", look.smoke.shader, "smoke.vert", _PUFFS)
        self._lamp = scene.lamps()
        self._hurt = self._swell = 0.0
        self._drawn: object = None
        run.bus.subscribe(events.GateDamaged, self._on_damage)
        run.bus.subscribe(events.LevelGained, self._on_level)
        run.bus.subscribe(events.GateDestroyed, lambda _: effects.play(look.fallen, *point))

    def _on_damage(self, event: events.GateDamaged) -> None:
        if event.damage:
            self._hurt = 1.0

    def _on_level(self, _: events.LevelGained) -> None:
        self._swell = 1.0

    def draw(self, seconds: float) -> None:
        look, point, run = self._look, self._point, self._run
        calming = seconds / look.calming_seconds
        self._hurt, self._swell = max(self._hurt - calming, 0.0), max(self._swell - calming, 0.0)
        health = min(max(run.state.lives / (run.spec.progress.lives * run.tier.lives), 0.0), 1.0)
        # A ripple runs out from it while it is fortified.
        state = health, self._swell, self._hurt, run.state.fortification > 0
        if state != self._drawn:
            self._drawn, burning = state, 1 - health / look.smokes_below
            self._vortex.show(sprite(look.vortex, *point, state=state))
            self._gauge.show(sprite(look.gauge, *point, state=state))
            self._lamp.show(lamps(look.vortex.lamp, *point, (0.4 + 0.6 * health) if health else 0.15))
            self._smoke.show(
                sprites(look.smoke, *point, state=(burning,)) if burning > 0 else instances.NOTHING
            )
