"""Which screen is up and which menus lie over it."""

import random
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from direct.showbase.MessengerGlobal import messenger

from stormgate.match.bus import EventBus
from stormgate.match.match import Setup
from stormgate.modes.defense.match import DefenseMatch
from stormgate.modes.defense.mode import DEFENSE
from stormgate.screens.defense.screen import DefenseScreen
from stormgate.screens.menus.stack import MenuStack
from stormgate.screens.menus.steering import steer
from stormgate.screens.notice import Notice, troubled
from stormgate.screens.screen import Screen, Services, Shell
from stormgate.storage.saves import SaveFile
from stormgate.storage.settings import SettingsFile
from stormgate.ui.painter import Action

# Short enough to read off the summary and type in again.
_RANDOM_SEEDS = 1_000_000


class Flow:
    def __init__(self, services: Callable[[Shell], Services]) -> None:
        self.services = services(self)
        self.screen: Screen | None = None
        self._menus = MenuStack(self.services.interface)
        self._match: DefenseMatch | None = None
        self._change: Action | None = None
        self._suspended = False

    def use_files(self, settings: SettingsFile, saves: SaveFile) -> None:
        """Starts afresh with another player's files."""
        self.clear()
        self.services = replace(self.services, settings=settings, saves=saves)

    def read_input(self) -> None:
        if troubled(self.services):
            self._menus.open(partial(Notice, self.services))
        if self.covered:
            steer(self.services, lambda: self._menus.top)
        elif self.screen:
            self.screen.read_input()
        if self.screen and self.covered and not self._suspended:
            self.screen.suspend()
        self._suspended = self.covered

    def after_ticks(self, real_seconds: float) -> None:
        if self._change:
            self._change()

    @property
    def covered(self) -> bool:
        return self._menus.top is not None

    def open_pause(self) -> None:
        pass

    def open_settings(self) -> None:
        pass

    def open_codex(self, entry: str | None = None) -> None:
        pass

    def to_title(self) -> None:
        pass

    def next_run(self, seed: int | None) -> None:
        def start() -> None:
            if self._match:
                self.services.saves.keep(self._match)
            self.show_match(self.new_match(seed))

        self._change = start

    def new_match(self, seed: int | None) -> DefenseMatch:
        seed = random.randrange(_RANDOM_SEEDS) if seed is None else seed
        setup = Setup(DEFENSE.name, seed, self.services.saves.grants(DEFENSE.name))
        return DefenseMatch(self.services.library, setup, EventBus(messenger))

    def show_match(self, match: DefenseMatch, paused: bool = False) -> DefenseScreen:
        self.clear()
        screen = self.screen = DefenseScreen(self.services, match, paused)
        self._match = match
        self.services.stage.shaders.compile(self.services.stage.window)
        return screen

    def clear(self) -> None:
        if self.screen:
            self.screen.close()
        self.screen = self._match = self._change = None
        self._menus.clear()
        self.services.interface.show([])
