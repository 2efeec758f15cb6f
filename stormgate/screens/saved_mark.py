"""The word that shows for a moment in a corner after an autosave."""

import math

from stormgate.content.text import Text
from stormgate.render.stage import Stage
from stormgate.ui.painter import Painter
from stormgate.ui.panel import Panel

_SECONDS = 2.0
# Under the HUD, on the side that popups leave free.
_PLACE = 22, 64


class SavedMark(Panel[float]):
    def __init__(self, stage: Stage, text: Text) -> None:
        self._stage = stage
        self._text = text
        self._shown_at = -math.inf

    def show(self) -> None:
        self._shown_at = self._stage.now

    def hide(self) -> None:
        self._shown_at = -math.inf

    def model(self) -> float | None:
        return self._shown_at if self._stage.now < self._shown_at + _SECONDS else None

    def paint(self, painter: Painter, model: float) -> None:
        left, color = painter.since(model, _SECONDS), painter.colors.secondary
        painter.opacity = min(4 * left, 6 * (1 - left), 0.9)
        painter.icon("done", _PLACE, 11, color)
        painter.text(self._text("run.saved"), (_PLACE[0] + 11, _PLACE[1]), painter.styles.small, color)
