"""What shows for a moment after a rewind: streaks that run backwards, and where it has led."""

import math

from stormgate.render.stage import Stage
from stormgate.screens.replays.look import replay_look
from stormgate.ui.canvas import hud_height
from stormgate.ui.painter import Painter
from stormgate.ui.panel import Panel
from stormgate.ui.rect import Rect

_GOLDEN = 0.618
_PLATE, _BELOW_HUD = 40, 64


class RewindMark(Panel[float]):
    """With reduced motion, or with flashes off, there are only the words."""

    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._shown_at, self._words, self._sweeps = -math.inf, "", False

    @property
    def showing(self) -> bool:
        return self._shown_at > -math.inf

    def show(self, words: str) -> None:
        stage = self._stage
        self._shown_at, self._words = stage.now, words
        self._sweeps = not stage.calm and stage.jolts.may_flash(stage.now)

    def hide(self) -> None:
        self._shown_at = -math.inf

    def model(self) -> float | None:
        if not self.showing:
            return None
        look = replay_look(self._stage.library).rewind
        if self._stage.now >= self._shown_at + max(look.words_seconds, look.seconds):
            self.hide()
        return self._shown_at

    def paint(self, painter: Painter, model: float) -> None:
        look, colors, canvas = replay_look(self._stage.library).rewind, painter.colors, painter.canvas
        if self._sweeps and (left := painter.since(model, look.seconds)):
            painter.box(canvas.inset(-2), colors.backdrop, alpha=look.darkness * left**2, corner=0)
            for number in range(look.streaks):
                scatter = number * _GOLDEN % 1
                x = canvas.width * (left**2 * (1 + scatter) - scatter * 0.6)
                y, length = canvas.height * (number + 0.5) / look.streaks, canvas.width * 0.3 * left
                painter.line((x, y), (x + length, y), colors.charge, 1 + scatter, alpha=0.7 * left)
        if not (left := painter.since(model, look.words_seconds)):
            return
        painter.opacity = min(5 * left, 1.0)
        style = painter.styles.heading
        width = round(painter.kit.width(self._words, style)) + 64
        plate = Rect.around((canvas.centre[0], hud_height(canvas) + _BELOW_HUD), width, _PLATE)
        painter.control("rewound", plate, self.hide)
        painter.box(plate, colors.backdrop, colors.charge, alpha=0.94, corner=10, glow=14)
        painter.icon("rewind", (plate.x + 24, plate.centre[1]), 20, colors.charge)
        painter.text(self._words, (plate.x + 44, plate.centre[1]), style, colors.charge)
