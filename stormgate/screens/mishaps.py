"""Tells the player, in the game's window, of the last sitting's crash and of a thread that has failed."""

from functools import partial
from pathlib import Path

from stormgate.desktop.log import GameLog
from stormgate.screens.flow import Flow
from stormgate.screens.menus.host import Option, Question
from stormgate.storage.file_manager import show_folder


class Mishaps:
    def __init__(self, shell: Flow, log: GameLog) -> None:
        self._shell, self._log = shell, log
        self._crash = log.last_crash
        self._thread_told = False

    def update(self) -> None:
        """Each waits until no menu is up."""
        if self._crash and not self._shell.covered:
            self._tell("failure.crashed", self._crash.report)
            self._crash = None
        elif self._log.thread_report and not (self._thread_told or self._shell.covered):
            self._tell("failure.in_background", self._log.thread_report)
            self._thread_told = True

    def _tell(self, key: str, file: Path) -> None:
        text = self._shell.services.text
        close = Option(text("failure.close"))
        show = Option(text("failure.show_folder"), partial(self._show, file.parent))
        self._shell.ask(Question(text("failure.title"), text(key, file=file), close, show, grave=True))

    def _show(self, folder: Path) -> None:
        show_folder(folder)
