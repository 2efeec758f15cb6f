"""The words that show for a moment when speech is switched, or cannot be had."""

import math
from typing import NamedTuple

from stormgate.render.stage import Stage
from stormgate.ui.painter import Painter
from stormgate.ui.panel import Panel
from stormgate.ui.rect import Rect

_SECONDS, _SECONDS_FOR_TROUBLE = 2.5, 12.0
# Under the mark of the mute key.
_TOP, _WIDEST, _MARGIN = 134, 520, 10


class _Shown(NamedTuple):
    words: str
    trouble: bool
    until: float


class SpeechMark(Panel[_Shown]):
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._shown = _Shown("", False, -math.inf)

    def show(self, words: str, trouble: bool = False) -> None:
        self._shown = _Shown(
            words, trouble, self._stage.now + (_SECONDS_FOR_TROUBLE if trouble else _SECONDS)
        )

    def model(self) -> _Shown | None:
        return self._shown if self._stage.now < self._shown.until else None

    def paint(self, painter: Painter, model: _Shown) -> None:
        kit, colors, style = painter.kit, painter.colors, painter.styles.strong
        width = min(math.ceil(kit.width(model.words, style)) + 2, _WIDEST)
        left = round(painter.canvas.centre[0] - width / 2)
        body = Rect(left, _TOP + _MARGIN, width, kit.height(model.words, style, width))
        painter.box(
            body.inset(-_MARGIN), colors.bar, colors.warning if model.trouble else colors.charge, glow=8
        )
        painter.paragraph(model.words, body, style, colors.text, "centre")
