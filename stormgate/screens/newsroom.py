"""What every mode's announcer keeps: queues of toasts, warnings and popups, and a glow at the edges."""

from typing import Any, NamedTuple

from stormgate.content.spec import Color
from stormgate.screens.match_session import MatchSession
from stormgate.ui.painter import Painter
from stormgate.ui.panel import Panel
from stormgate.ui.toasts import ToastQueue


class Flash(NamedTuple):
    color: Color
    moment: float


class Newsroom:
    def __init__(self, session: MatchSession[Any], most_toasts: int) -> None:
        seconds = session.kit.theme.seconds
        self.toasts = ToastQueue(seconds.toast, most_toasts)
        self.warnings = ToastQueue(seconds.warning)
        self.popups = ToastQueue(seconds.popup)
        self.flash: Flash | None = None
        self._stage = session.services.stage
        self._text = session.text
        self._language = session.text.language

    def _follow_language(self) -> None:
        if self._language != self._text.language:
            self._language = self._text.language
            for queue in (self.toasts, self.warnings, self.popups):
                queue.reword()

    def _worded(self, key: str, values: dict[str, object]) -> str:
        """A value that depends on the language is given as a function, so that it can follow a change."""
        return self._text(
            key, **{name: value() if callable(value) else value for name, value in values.items()}
        )

    def _flash(self, color: Color) -> None:
        if self._stage.jolts.may_flash(self._stage.now):
            self.flash = Flash(color, self._stage.now)


class EdgeFlash(Panel[Flash]):
    """A screen flash, kept to the edges and soft."""

    def __init__(self, session: MatchSession[Any], newsroom: Newsroom) -> None:
        self._session = session
        self._newsroom = newsroom

    def model(self) -> Flash | None:
        return self._newsroom.flash

    def paint(self, painter: Painter, model: Flash) -> None:
        flash = painter.theme.edge_flash
        if left := painter.since(model.moment, flash.seconds):
            painter.edge_glow(self._session.field_rect, model.color, flash.strength * left, flash.depth)
