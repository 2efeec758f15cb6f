"""The storm: its colours for the scenario or the boss, the rift, and how it bends in slow motion."""

from msgspec.structs import replace
from panda3d.core import PTA_LVecBase4f, UnalignedLVecBase4f

from stormgate.content.spec import Point
from stormgate.modes.bastion import moving, plans
from stormgate.modes.bastion.grid import CELL
from stormgate.modes.bastion.run import Run
from stormgate.modes.bastion.state import Phase
from stormgate.render import instances
from stormgate.render.effects import Effects
from stormgate.render.sky_scene import SkyScene
from stormgate.render.specs import Glow
from stormgate.render.weather import Weather
from stormgate.screens.bastion.field.board_look import BoardLook, SkyLook
from stormgate.screens.bastion.field.ramparts import spires
from stormgate.screens.bastion.field.shapes import BOX, or_first

# How far the rift gapes.
_GAPES = {Phase.BUILD: 0.4, Phase.FIGHT: 0.85, Phase.VICTORY: 0.0, Phase.DEFEAT: 1.0}
_RIFT_DROP, _RIFT_REACH = 16, 42
# Where lightning strikes the hills, in cells beyond the arena and above the wall.
_HILLS = (4, 2.5), (7, 3), (10, 2)


class SkyView:
    def __init__(self, scene: SkyScene, run: Run, look: BoardLook, effects: Effects, seed: int) -> None:
        self._scene, self._run, self._skies, self._slow = scene, run, look.skies, look.slow_motion
        self._usual = or_first(look.skies.scenarios, run.scenario_name)
        self._slowing = PTA_LVecBase4f.empty_array(1)
        self._slowing[0] = UnalignedLVecBase4f(0, 0, 0, 0)
        half_width, height, _ = run.world.arena
        scene.set_inputs(arena=(half_width, run.spec.board.rows * CELL, height), slowing=self._slowing)
        painting = instances.rows([0], state=(self._usual.eclipsed,), seed=seed % 97)
        scene.primer("bastion/cloudscape.frag").show(painting)
        hills = [(side * (half_width + out * CELL), up * CELL) for out, up in _HILLS for side in (-1, 1)]
        self.weather = Weather(scene, effects, [*spires(run), *spires(run), *hills], scene.air)
        self._rift = scene.air.batch("background", "bastion/rift.frag", BOX)
        self._moment: object = None
        self._from = self._to = self._shown = self._usual
        self._gape, self._gapes = 0.0, (0.0, 0.0)
        self._turned = self._slowness = 0.0
        self._show(self._usual)

    def draw(self, seconds: float, focus: Point | None, sudden: bool) -> None:
        """Slow motion bends it about `focus`."""
        state = self._run.state
        if (state.phase, state.wave) != self._moment:
            self._moment, self._turned = (state.phase, state.wave), 0.0
            self._from, self._to, self._gapes = self._shown, self._due(), (self._gape, _GAPES[state.phase])
        if self._turned < 1:
            self._turned = share = (
                1.0 if sudden else min(self._turned + seconds / self._skies.turning_seconds, 1)
            )
            self._gape = self._gapes[0] + (self._gapes[1] - self._gapes[0]) * share
            self._show(_between(self._from, self._to, share))
        self._slow_down(seconds, focus, sudden)
        self.weather.update()

    def _due(self) -> SkyLook:
        run, phase = self._run, self._run.state.phase
        if phase in (Phase.VICTORY, Phase.DEFEAT):
            return self._skies.won if phase is Phase.VICTORY else self._skies.lost
        boss = plans.boss_of(run, run.state.wave + (phase is Phase.BUILD))
        return or_first(self._skies.bosses, boss) if boss else self._usual

    def _show(self, sky: SkyLook) -> None:
        self._shown = sky
        self.weather.set_sky(sky)
        self._scene.set_inputs(
            horizon=tuple(sky.horizon), lining=tuple(sky.lining), rift_light=sky.rift.light
        )
        half_width, height, _ = self._run.world.arena
        box = 0, height - _RIFT_DROP, half_width + CELL, _RIFT_REACH
        self._rift.show(instances.row(box, sky.rift.light, state=(self._gape,)))

    def _slow_down(self, seconds: float, focus: Point | None, sudden: bool) -> None:
        look, was = self._slow, self._slowness
        step = 1 if sudden else seconds / look.easing_seconds
        self._slowness = level = min(was + step, 1) if moving.pace(self._run) < 1 else max(was - step, 0)
        eased = level * level * (3 - 2 * level)
        if level or was:
            x, y = focus or (self._slowing[0][0], self._slowing[0][1])
            bend = 0 if self._scene.stage.calm else look.bend * eased
            self._slowing[0] = UnalignedLVecBase4f(x, y, bend, look.drain * eased)
        self._scene.air.advance(1 + (self._run.spec.powers.focus.speed - 1) * eased)


def _between(one: SkyLook, other: SkyLook, share: float) -> SkyLook:
    """The wind and the rain change at once: a wind that grew would whirl every drop about."""

    def glow(first: Glow, second: Glow) -> Glow:
        return Glow(first.color.towards(second.color, share), first.glow + (second.glow - first.glow) * share)

    return replace(
        other,
        cloud=glow(one.cloud, other.cloud),
        accent=glow(one.accent or one.cloud, other.accent or other.cloud),
        rift=glow(one.rift, other.rift),
        background=one.background.towards(other.background, share),
        horizon=one.horizon.towards(other.horizon, share),
        lining=one.lining.towards(other.lining, share),
    )
