"""Tells the player when a file of theirs could not be read or written."""

from stormgate.screens.menus.menu import Menu
from stormgate.screens.screen import Services
from stormgate.storage.problems import Problem
from stormgate.storage.saves import SaveFile
from stormgate.storage.settings import SettingsFile
from stormgate.ui import widgets
from stormgate.ui.painter import Painter
from stormgate.ui.rect import Rect

_WIDTH, _PADDING = 560, 28
# A cause can quote the file, which may hold anything.
_LONGEST_CAUSE = 300


def troubled(services: Services) -> SettingsFile | SaveFile | None:
    """The file whose problem is to be shown next."""
    return (
        services.settings
        if services.settings.problems
        else services.saves
        if services.saves.problems
        else None
    )


def brief(cause: str) -> str:
    cause = " ".join(cause.split())
    return cause if len(cause) <= _LONGEST_CAUSE else f"{cause[:_LONGEST_CAUSE]}…"


class Notice(Menu[tuple[str, Problem]]):
    def model(self) -> tuple[str, Problem] | None:
        file = troubled(self.services)
        heading = "settings.title" if file is self.services.settings else "saves.title"
        return (heading, file.problems[0]) if file else None

    def paint(self, painter: Painter, model: tuple[str, Problem]) -> None:
        (heading, problem), colors, styles, text = model, painter.colors, painter.styles, self.text
        message = text(problem.key, file=problem.file, cause=brief(problem.cause))
        height = painter.kit.height(message, styles.lead, _WIDTH - 2 * _PADDING)
        body = widgets.dialog(painter, "notice", (_WIDTH, height + 150), colors.warning).inset(_PADDING)
        painter.icon("warning", (body.x + 11, body.y + 8), 22, colors.warning)
        painter.text(text(heading), (body.x + 32, body.y + 8), styles.heading, colors.warning)
        painter.paragraph(message, body.moved(0, 34), styles.lead, colors.text)
        close = Rect(body.right - 130, body.bottom - 38, 130, 38)
        widgets.button(painter, "close notice", close, text("settings.dismiss"), self.accept)

    def accept(self) -> None:
        if file := troubled(self.services):
            file.acknowledge_problem()
        if not troubled(self.services):
            self.close()

    def cancel(self) -> None:
        self.accept()
