"""The numbers that float up from a fight. They keep a readable size at any zoom."""

from typing import Any

from msgspec.structs import replace

from stormgate.render.floating_text import FloatingText
from stormgate.render.scene import Scene
from stormgate.render.specs import NumberSpec
from stormgate.screens.match_session import MatchSession

# In a bar's units: from a health bar to the foot of a number, clear of a shield's bar.
ABOVE_BAR = 8.0


class FightNumbers:
    """They are drawn over the enemies, and under the bars."""

    def __init__(self, scene: Scene, session: MatchSession[Any]) -> None:
        self._session = session
        self._floating = FloatingText(scene)
        self._unit = 1.0

    def adapt(self, speed: float, unit: float) -> None:
        """`unit` is the field pixels in one of a number's size."""
        self._floating.speed, self._unit = speed, unit

    def has_room(self, style: NumberSpec) -> bool:
        return self._floating.has_room(style)

    def add(self, key: str, value: float, x: float, y: float, style: NumberSpec, above: float = 0) -> None:
        session, unit = self._session, self._unit
        words = session.text(key, value=session.kit.whole(value))
        sized = replace(style, size=style.size * unit, rise=style.rise * unit)
        self._floating.add(words, x, y + above * unit, sized)
