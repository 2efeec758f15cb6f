"""Tells the player when a file of theirs could not be read or written."""

from stormgate.content.phrase import Phrase
from stormgate.screens.menus.menu import Menu
from stormgate.screens.screen import Services
from stormgate.storage.problems import Problem
from stormgate.storage.saves import SaveFile
from stormgate.storage.settings import SettingsFile
from stormgate.ui import dialogs, widgets
from stormgate.ui.painter import Painter

_BUTTON = 130
# A cause can quote the file, which may hold anything.
_LONGEST_CAUSE = 300


def troubled(services: Services) -> SettingsFile | SaveFile | None:
    """The file whose problem is to be shown next."""
    if services.settings.problems:
        return services.settings
    return services.saves if services.saves.problems else None


def brief(cause: str) -> str:
    if isinstance(cause, Phrase):
        quoted = {name: brief(each) for name, each in cause.values.items() if isinstance(each, str)}
        return Phrase(cause.key, **{**cause.values, **quoted})
    cause = " ".join(cause.split())
    return cause if len(cause) <= _LONGEST_CAUSE else f"{cause[:_LONGEST_CAUSE]}…"


class Notice(Menu[tuple[str, Problem]]):
    def model(self) -> tuple[str, Problem] | None:
        file = troubled(self.services)
        heading = "settings.title" if file is self.services.settings else "saves.title"
        return (heading, file.problems[0]) if file else None

    def paint(self, painter: Painter, model: tuple[str, Problem]) -> None:
        (heading, problem), text = model, self.text
        words = text(problem.key, file=problem.file, cause=brief(problem.cause))
        foot = dialogs.message(painter, "notice", "warning", text(heading), words, painter.colors.warning)
        label = text("settings.dismiss")
        close = foot.split_right(dialogs.button_width(painter, label, _BUTTON))[1]
        widgets.button(painter, "close notice", close, label, self.accept)

    def accept(self) -> None:
        if file := troubled(self.services):
            file.acknowledge_problem()
        if not troubled(self.services):
            self.close()

    def cancel(self) -> None:
        self.accept()
