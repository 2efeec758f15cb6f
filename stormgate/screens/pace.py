"""When the ticks of a mode that takes turns run: through a wave, and for a moment after each command."""

from typing import Any

from stormgate.combat.units import TICK_RATE
from stormgate.match.clock import Clock
from stormgate.match.match import Match
from stormgate.match.mode import Bot, play_tick
from stormgate.screens.turn_session import TurnSession


class Pace:
    """A replay so shows each step in turn, and none of the thinking between them."""

    def __init__(self, session: TurnSession[Any]) -> None:
        self.bot: Bot[Any] | None = None
        self._session = session
        self._between_waves = Clock()

    def advance(self, seconds: float) -> None:
        session, match = self._session, self._session.match
        if self.bot:
            for _ in range(0 if session.dialog else session.clock.advance(seconds)):
                play_tick(match, self.bot)
        elif not session.fighting:
            for _ in range(min(self._between_waves.advance(seconds), self._owed())):
                match.step()
        elif session.running:
            for _ in range(session.clock.advance(seconds * session.time_scale)):
                match.step()
                if not session.running:
                    break

    def _owed(self) -> int:
        match: Match = self._session.match
        beat = round(self._session.controls.seconds_a_command * TICK_RATE)
        return (match.log[-1][0] if match.log else 0) + beat - match.tick
