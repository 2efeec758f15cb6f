"""Turns real time into whole ticks. Speed changes how many run, never their length."""

from stormgate.combat.units import TICK_RATE

# A frame longer than this is a stall. Its excess is dropped, or catching up would cause the next one.
LONGEST_FRAME = 0.25


class Clock:
    def __init__(self) -> None:
        self.speed = 1.0
        self.paused = False
        self._owed = 0.0

    def advance(self, seconds: float) -> int:
        """How many ticks are due after that much real time."""
        if self.paused:
            return 0
        self._owed += min(seconds, LONGEST_FRAME) * self.speed * TICK_RATE
        due = int(self._owed + 1e-9)
        self._owed -= due
        return due

    @property
    def blend(self) -> float:
        """How far the picture is from the last tick but one to the last."""
        return max(self._owed, 0.0)
