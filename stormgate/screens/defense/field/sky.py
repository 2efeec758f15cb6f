"""The tier's weather, and how it turns in the Overflow."""

from msgspec.structs import replace

from stormgate.modes.defense.state import DefenseState
from stormgate.render.specs import Glow, SkySpec
from stormgate.render.weather import Weather
from stormgate.screens.defense.field.look import OverflowLook


class SkyView:
    def __init__(self, weather: Weather, state: DefenseState, calm: SkySpec, look: OverflowLook) -> None:
        self._weather = weather
        self._state = state
        self._calm = calm
        self._look = look
        # From 0 to 1. It moves slowly, or the whole screen would flash red.
        self.dread = float(state.in_overflow)
        self._show()

    def draw(self, seconds: float) -> None:
        if self.dread != self._state.in_overflow:
            step = seconds / self._look.turning_seconds
            self.dread = min(max(self.dread + (step if self._state.in_overflow else -step), 0.0), 1.0)
            self._show()
        self._weather.update()

    def _show(self) -> None:
        calm, dire, dread = self._calm, self._look, self.dread
        sky = replace(
            calm,
            cloud=_between(calm.cloud, dire.cloud, dread),
            background=calm.background.towards(dire.background, dread),
            rain=_between(calm.rain, dire.rain, dread),
            accent=_between(calm.accent or calm.cloud, dire.accent, dread),
            motes=_between(calm.motes or replace(dire.motes, glow=0), dire.motes, dread),
            swirl=calm.swirl + (max(dire.swirl, calm.swirl) - calm.swirl) * dread,
            lightning=calm.lightning + (max(dire.lightning, calm.lightning) - calm.lightning) * dread,
        )
        self._weather.set_sky(sky, dread)


def _between(one: Glow, other: Glow, share: float) -> Glow:
    return Glow(one.color.towards(other.color, share), one.glow + (other.glow - one.glow) * share)
