"""Tells the player when the settings file could not be read or written."""

from stormgate.screens.screen import Services
from stormgate.storage.problems import Problem
from stormgate.ui import widgets
from stormgate.ui.painter import Painter
from stormgate.ui.panel import Panel
from stormgate.ui.rect import Rect

_WIDTH, _PADDING = 520, 28


class SettingsNotice(Panel[Problem]):
    def __init__(self, services: Services) -> None:
        self._text = services.text
        self._settings = services.settings

    def model(self) -> Problem | None:
        return next(iter(self._settings.problems), None)

    def paint(self, painter: Painter, model: Problem) -> None:
        colors, styles, text = painter.colors, painter.styles, self._text
        message = text(model.key, file=model.file, cause=model.cause)
        height = painter.kit.height(message, styles.body, _WIDTH - 2 * _PADDING)
        body = widgets.dialog(painter, "notice", (_WIDTH, height + 140), colors.warning).inset(_PADDING)
        painter.text(text("settings.title"), (body.x, body.y + 6), styles.heading, colors.warning)
        painter.paragraph(message, body.moved(0, 28), styles.body, colors.text)
        close = Rect(body.right - 120, body.bottom - 34, 120, 34)
        widgets.button(
            painter, "close notice", close, text("settings.dismiss"), self._settings.acknowledge_problem
        )
