"""Says why a command was refused, where the player was pointing."""

import math
from typing import Any

from stormgate.screens.match_session import MatchSession, Refusal
from stormgate.ui.fitting import even_lines, widest
from stormgate.ui.painter import Painter
from stormgate.ui.panel import Panel
from stormgate.ui.rect import Rect

_PADDING, _ROW, _MARK, _WIDEST = 10, 18, 18, 340


def tag_room(session: MatchSession[Any]) -> float:
    """For a tag's words, which wrap beyond it."""
    return min(session.field_rect.width * 0.7, _WIDEST)


class RefusalTag(Panel[Refusal]):
    def __init__(self, session: MatchSession[Any]) -> None:
        self._session = session

    def model(self) -> Refusal | None:
        return self._session.fresh_refusal

    def paint(self, painter: Painter, model: Refusal) -> None:
        colors, style = painter.colors, painter.styles.strong
        lines = even_lines(painter.kit, model.message, style, tag_room(self._session))
        width = widest(painter.kit, lines, style) + _MARK + 2 * _PADDING
        height = _ROW * len(lines) + 10
        jolt = 0.0 if painter.kit.calm else painter.since(model.moment)
        rect = Rect.around((model.at[0], model.at[1] - 26 - height / 2), round(width), height)
        rect = rect.kept_inside(self._session.field_rect.inset(4))
        rect = rect.moved(5 * jolt * math.sin(jolt * 22))
        painter.box(rect, colors.backdrop, colors.danger, alpha=0.94, glow=8)
        painter.icon("warning", (rect.x + _PADDING + 6, rect.centre[1]), 14, colors.danger)
        for number, line in enumerate(lines):
            at = rect.x + _PADDING + _MARK, rect.y + 5 + _ROW * (number + 0.5)
            painter.text(line, at, style, colors.danger)
