"""The word that shows for a moment in a corner after an autosave."""

import math

from stormgate.content.text import Text
from stormgate.render.stage import Stage
from stormgate.ui.canvas import hud_height
from stormgate.ui.painter import Painter
from stormgate.ui.panel import Panel
from stormgate.ui.rect import Rect

_SECONDS = 2.0
_HEIGHT, _MARGIN = 15, 12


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
        left, colors, style = painter.since(model, _SECONDS), painter.colors, painter.styles.small
        painter.opacity = min(4 * left, 6 * (1 - left), 1.0)
        word = self._text("run.saved")
        width = round(painter.kit.width(word, style)) + 30
        # On the HUD's lower edge, between its buttons and the toasts.
        top = hud_height(painter.canvas) - _HEIGHT // 2
        pill = Rect(painter.canvas.right - _MARGIN - width, top, width, _HEIGHT)
        painter.box(pill, colors.bar, colors.outline)
        painter.icon("done", (pill.x + 12, pill.centre[1]), 10, colors.success)
        painter.text(word, (pill.x + 22, pill.centre[1]), style, colors.secondary)
