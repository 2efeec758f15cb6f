"""The Storm Gate, as every mode draws it. It cracks, smokes and gutters as its health runs out."""

from stormgate.content.spec import Point, Positive, Spec
from stormgate.render import instances
from stormgate.render.bodies import Role
from stormgate.render.scene import Scene
from stormgate.render.specs import BodySpec, SpriteSpec
from stormgate.render.sprites import lamps, sprite, sprites

# As in shaders/smoke.vert.
_PUFFS = 14


class BaseGateLook(Spec, frozen=True):
    model: BodySpec
    vortex: BodySpec
    gauge: BodySpec
    smoke: SpriteSpec
    smokes_below: Positive
    calming_seconds: Positive


class Gate:
    def __init__(self, scene: Scene, look: BaseGateLook, point: Point) -> None:
        self._look, self._point = look, point
        self._model = scene.body("gate", look.model)
        self._vortex = scene.body("gate", look.vortex, Role.WAKEFUL)
        self._gauge = scene.body("gate", look.gauge)
        self._smoke = scene.batch("gate", look.smoke.shader, "smoke.vert", _PUFFS)
        self._lamp = scene.lamps()
        # From 1, just after, down to 0.
        self.hurt = self.swell = 0.0
        self._drawn: object = None
        self._health: float | None = None

    def calm_down(self, seconds: float) -> None:
        calming = seconds / self._look.calming_seconds
        self.hurt, self.swell = max(self.hurt - calming, 0.0), max(self.swell - calming, 0.0)

    def show(self, health: float, swell: float, rippling: bool, scale: float = 1.0) -> None:
        """`health` is a share."""
        look, point, state = self._look, self._point, (health, swell, self.hurt, rippling)
        if (state, scale) != self._drawn:
            self._drawn = state, scale
            self._model.show(sprite(look.model, *point, scale))
            self._vortex.show(sprite(look.vortex, *point, scale, state))
            self._gauge.show(sprite(look.gauge, *point, scale, state))
        if health != self._health:
            self._health, burning = health, 1 - health / look.smokes_below
            self._lamp.show(lamps(look.vortex.lamp, *point, (0.4 + 0.6 * health) if health else 0.15))
            self._smoke.show(
                sprites(look.smoke, *point, state=(burning,)) if burning > 0 else instances.NOTHING
            )
