"""The words that show for a moment when the sound is switched off or on by its key."""

import math

from stormgate.content.text import Text
from stormgate.render.stage import Stage
from stormgate.ui.painter import Painter
from stormgate.ui.panel import Panel
from stormgate.ui.rect import Rect

_SECONDS = 2.5
# Clear of the HUD, and of the warnings that hang from it.
_TOP, _HEIGHT, _MARGIN = 98, 30, 18


class MuteMark(Panel[tuple[float, bool, str]]):
    def __init__(self, stage: Stage, text: Text) -> None:
        self._stage = stage
        self._text = text
        self._shown = -math.inf, False, ""

    def show(self, muted: bool, hotkey: str) -> None:
        self._shown = self._stage.now, muted, hotkey

    def model(self) -> tuple[float, bool, str] | None:
        return self._shown if self._stage.now < self._shown[0] + _SECONDS else None

    def paint(self, painter: Painter, model: tuple[float, bool, str]) -> None:
        (shown_at, muted, hotkey), colors, style = model, painter.colors, painter.styles.strong
        left = painter.since(shown_at, _SECONDS)
        painter.opacity = min(5 * left, 16 * (1 - left), 1.0)
        words = self._text("settings.now_muted" if muted else "settings.now_audible", hotkey=hotkey)
        width = round(painter.kit.width(words, style)) + 2 * _MARGIN
        pill = Rect(round(painter.canvas.centre[0] - width / 2), _TOP, width, _HEIGHT)
        painter.box(pill, colors.bar, colors.warning if muted else colors.charge, glow=8)
        painter.text(words, pill.centre, style, colors.text, "centre")
