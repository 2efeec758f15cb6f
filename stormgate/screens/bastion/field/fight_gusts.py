"""A gust that is on its way: its wind, and where it will carry each enemy."""

import math

from stormgate.combat.units import TICK_RATE
from stormgate.modes.bastion.grid import CELL
from stormgate.screens.bastion.field.fight_labels import Labels
from stormgate.screens.bastion.field.fight_look import GustLook
from stormgate.screens.bastion.field.fight_strips import Strips
from stormgate.screens.bastion.session import Session
from stormgate.screens.sightings import Sightings

# In field pixels, from the middle of the band to the foot of its words.
_ABOVE = 25
# At low quality the wind blows only this far to either side of the band.
_LOW_WIND = 2 * CELL


class GustView:
    def __init__(self, session: Session, look: GustLook, lines: Strips) -> None:
        self._session, self._run, self._look, self._lines = session, session.run, look, lines
        gusts = (foe.gusts for foe in self._run.spec.waves.foes.values())
        self._warning_ticks = max((one.warning_seconds for one in gusts if one), default=1.0) * TICK_RATE

    def drift(self, tick: float) -> float:
        """How far it has carried them. The slide ends just as the rules move them."""
        gust = self._run.state.fight.gust
        if gust is None:
            return 0.0
        slid = self._slid(gust.lands_at - tick)
        return gust.columns * CELL * slid * slid * (3 - 2 * slid)

    def draw(self, tick: float, seen: Sightings, labels: Labels) -> None:
        if (gust := self._run.state.fight.gust) is None:
            return
        look, (half_width, height, _), left = self._look, self._run.world.arena, gust.lands_at - tick
        state = min(max(1 - left / self._warning_ticks, 0.0), 1.0), self._slid(left), 0.0
        high = self._session.services.stage.quality == "high"
        downwind, middle = math.copysign(half_width, gust.columns), height / 2
        self._lines.add(
            look.wind, (-downwind, middle, downwind, middle), state, scale=middle if high else _LOW_WIND
        )
        labels.add(
            self._session.text("bastion.fight.gust", count=abs(gust.columns)), 0, middle + _ABOVE, look.words
        )
        way = gust.columns * CELL - self.drift(tick)
        for x, y in zip(seen.x.tolist(), seen.y.tolist(), strict=True):
            if abs(goal := x + way) > half_width:
                self._lines.add(look.arrow, (-downwind, y, goal - 2 * downwind, y), state)
                goal = downwind
            self._lines.add(look.arrow, (x, y, goal, y), state)

    def _slid(self, ticks_left: float) -> float:
        return min(max(1 - ticks_left / (self._look.slide_seconds * TICK_RATE), 0.0), 1.0)
