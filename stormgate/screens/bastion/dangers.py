"""The three warnings of a barrage, each of which asks something else of the player."""

from typing import Literal

from stormgate.combat.siege.specs import BarrageSpec

Danger = Literal["barrage", "gaze", "lance"]


def danger_of(barrage: BarrageSpec | None) -> Danger:
    """By what it does, so that a pack's enemy has the look and the sound that call for the right answer."""
    return "lance" if barrage and barrage.falls else "gaze" if barrage and barrage.status else "barrage"
