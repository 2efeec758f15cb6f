"""Holds the screen that is up, the menus over it and the match that is played, and gives them a frame."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any, TypeVar

from stormgate.match.match import Match
from stormgate.screens.autosave import Autosave
from stormgate.screens.games import chosen_game
from stormgate.screens.menus.host import Option, Question
from stormgate.screens.menus.menu import Menu
from stormgate.screens.menus.question import QuestionBox
from stormgate.screens.menus.stack import MenuStack
from stormgate.screens.menus.steering import steer
from stormgate.screens.notice import Notice, troubled
from stormgate.screens.saved_mark import SavedMark
from stormgate.screens.screen import Screen, Services
from stormgate.screens.shortcuts import Shortcuts
from stormgate.storage.saves import SaveFile
from stormgate.storage.settings import SettingsFile
from stormgate.ui.painter import Action

S = TypeVar("S", bound=Screen)


class Switchboard:
    def __init__(self, services: Services) -> None:
        self.services = services
        self.screen: Screen | None = None
        # A match that is only watched has none.
        self.autosave: Autosave | None = None
        self._menus = MenuStack(services.interface)
        self._mark = SavedMark(services.stage, services.text)
        services.interface.mark(self._mark)
        self._shortcuts = Shortcuts(services, lambda services: chosen_game(services).bindings(services))
        self._change: Action | None = None
        self._suspended = False

    def use_files(self, settings: SettingsFile, saves: SaveFile) -> None:
        """Starts afresh with another player's files."""
        self.clear()
        self.services = replace(self.services, settings=settings, saves=saves)
        self.services.input.device = "mouse"

    @property
    def match(self) -> Match | None:
        """The one that is being played."""
        return self.autosave.match if self.autosave else None

    # A frame

    def read_input(self) -> None:
        self._shortcuts.read(self.services, self._menus.top)
        if self.services.input.pad_lost() and self.autosave and not self.covered:
            text = self.services.text
            self.ask(
                Question(text("pad.lost"), text("pad.lost_body"), Option(text("pad.lost_resume")), grave=True)
            )
        if troubled(self.services):
            self._mark.hide()
            self.open(partial(Notice, self.services))
        if self.covered:
            self._suspend()
            steer(self.services, lambda: self._menus.top)
        elif self.screen:
            self.screen.read_input()
        self._suspend()

    def after_ticks(self, real_seconds: float) -> None:
        saved = self.autosave and self.autosave.update(real_seconds)
        if saved and self.services.saves.folder and not self.services.saves.failing:
            self._mark.show()
        if self._change:
            change, self._change = self._change, None
            self.services.input.muffle_double_click()
            change()

    def _suspend(self) -> None:
        if self.screen and self.covered and not self._suspended:
            self.screen.suspend()
        self._suspended = self.covered

    # Menus

    @property
    def covered(self) -> bool:
        return self._menus.top is not None

    def open(self, make: Callable[[Action], Menu[Any]]) -> None:
        """`make` is given the way to close the menu."""
        self._menus.open(make)

    def ask(self, question: Question) -> None:
        self.open(partial(QuestionBox, self.services, question))

    # Screens

    def after_frame(self, change: Action) -> None:
        """For a change of screen, since the one that asks for it is still in the middle of the click."""
        self._change = change

    def save(self) -> None:
        if self.autosave:
            self.autosave.save()

    def show(self, make: Callable[[Services], S]) -> S:
        self.clear()
        screen = self.screen = make(self.services)
        self.services.stage.shaders.compile(self.services.stage.window)
        return screen

    def clear(self) -> None:
        if self.screen:
            self.screen.close()
        self.screen = self.autosave = self._change = None
        self._suspended = False
        self._menus.clear()
        self._mark.hide()
        self.services.interface.show([])
