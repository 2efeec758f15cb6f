"""The Gate that the keeper has planted."""

from stormgate.modes.expedition import events
from stormgate.modes.expedition.run import Run
from stormgate.render.effects import Effects
from stormgate.render.scene import Scene
from stormgate.render.sprites import sprite
from stormgate.screens.expedition.field.land_look import GateLook
from stormgate.screens.gate import Gate


class GateView:
    def __init__(self, scene: Scene, run: Run, look: GateLook, effects: Effects) -> None:
        self._run = run
        point = run.grid.points[run.land.base]
        scene.body("gate", look.shadow).show(sprite(look.shadow, *point))
        self._gate = Gate(scene, look, point)
        run.bus.subscribe(events.GateDamaged, self._on_damage)
        run.bus.subscribe(events.LevelGained, self._on_level)
        run.bus.subscribe(events.GateDestroyed, lambda _: effects.play(look.fallen, *point))

    def _on_damage(self, event: events.GateDamaged) -> None:
        if event.damage:
            self._gate.hurt = 1.0

    def _on_level(self, _: events.LevelGained) -> None:
        self._gate.swell = 1.0

    def draw(self, seconds: float) -> None:
        run, gate = self._run, self._gate
        gate.calm_down(seconds)
        health = min(max(run.state.lives / (run.spec.progress.lives * run.tier.lives), 0.0), 1.0)
        gate.show(health, gate.swell, rippling=run.state.fortification > 0)
