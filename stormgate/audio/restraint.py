"""Turns sounds down as they crowd together. The engine has no compressor, so this works from volumes."""

import math

from stormgate.audio.specs import Allowance


class Restraint:
    """Powers add, so it holds their sum near the allowance however many sounds make it up."""

    def __init__(self, allowance: Allowance) -> None:
        self._allowance = allowance
        self._power = self._at = 0.0

    def admit(self, volume: float, seconds: float, now: float) -> float:
        """The volume for a sound of that length. One that comes alone is never turned down."""
        allowance = self._allowance
        before = self._power * math.exp((self._at - now) / allowance.seconds)
        self._power, self._at = before + volume**2 * seconds / allowance.seconds, now
        return volume if before <= allowance.power else volume * math.sqrt(allowance.power / before)
