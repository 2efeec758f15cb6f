"""How the player gets from one screen or menu to the next."""

import random
from collections.abc import Callable
from functools import partial

from direct.showbase.MessengerGlobal import messenger

from stormgate.match.bus import EventBus
from stormgate.match.match import DEFAULT_DIFFICULTY, Setup
from stormgate.modes.defense.match import DefenseMatch
from stormgate.modes.defense.mode import DEFENSE
from stormgate.screens.autosave import Autosave
from stormgate.screens.defense.actions import defense_bindings
from stormgate.screens.defense.codex import defense_codex
from stormgate.screens.defense.codex.controls import with_bindings
from stormgate.screens.defense.screen import DefenseScreen
from stormgate.screens.menus import runs
from stormgate.screens.menus.codex import Codex
from stormgate.screens.menus.controls import ControlsMenu
from stormgate.screens.menus.host import Option, Question
from stormgate.screens.menus.keypad import Keypad
from stormgate.screens.menus.new_run import NewRunMenu
from stormgate.screens.menus.packs import PacksMenu
from stormgate.screens.menus.pause import PauseMenu
from stormgate.screens.menus.settings import SettingsMenu
from stormgate.screens.menus.title import TitleScreen
from stormgate.screens.repack import take_up_packs
from stormgate.screens.screen import Services, Shell
from stormgate.screens.switchboard import Switchboard
from stormgate.storage.packs import PackShelf
from stormgate.storage.saves import SaveFile
from stormgate.storage.settings import SettingsFile
from stormgate.ui.painter import Control

# Short enough to read off the summary and type in again.
_RANDOM_SEEDS = 1_000_000


class Flow(Switchboard):
    """The `Shell` of screens and the `Host` of menus."""

    def __init__(self, services: Callable[[Shell], Services], packs: PackShelf) -> None:
        super().__init__(services(self))
        self.packs = packs
        self.quitting = False
        self._offered_seed: int | None = None

    def use_files(self, settings: SettingsFile, saves: SaveFile) -> None:
        super().use_files(settings, saves)
        self.quitting, self._offered_seed = False, None

    def launch(self, mode: str | None, seed: int | None) -> None:
        """Shows what the command line asks for. With no mode, a seed is offered for the new run."""
        # Again, now that there is a window to compile their shaders in.
        self._lay_packs()
        run, text = self.services.saves.run(DEFENSE.name), self.services.text
        if mode and not run:
            self._start(seed, DEFAULT_DIFFICULTY)
        elif mode and seed is None:
            self._continue()
        else:
            self._offered_seed = seed
            self.show_title()
            if mode and run:
                question = runs.replacing(text, run, partial(self.start_run, seed, DEFAULT_DIFFICULTY))
                self.ask(question._replace(no=Option(text("new_run.continue_it"), self.continue_run)))

    # Menus

    def open_pause(self) -> None:
        if self.autosave:
            self.open(partial(PauseMenu, self.services, self, self.autosave.match))

    def open_settings(self) -> None:
        self.open(partial(SettingsMenu, self.services, self))

    def open_controls(self) -> None:
        self.open(partial(ControlsMenu, self.services, self, defense_bindings(self.services)))

    def open_keypad(self, field: Control) -> None:
        if menu := self._menus.top:
            self.open(partial(Keypad, self.services, menu, field))

    def open_codex(self, entry: str | None = None) -> None:
        grants = self.autosave.match.grants() if self.autosave else self.services.saves.grants(DEFENSE.name)
        sections = with_bindings(defense_codex(self.services, grants), self.services)
        self.open(partial(Codex, self.services, sections, entry))

    def open_packs(self) -> None:
        self.open(partial(PacksMenu, self.services, self, self.packs, self.autosave is not None))

    def open_new_run(self) -> None:
        self.open(partial(NewRunMenu, self.services, self, self._offered_seed))

    def open_help(self) -> None:
        self._menus.clear()
        if self.screen:
            self.screen.open_help()

    # Changes of screen that wait for the frame's ticks

    def next_run(self, seed: int | None) -> None:
        self.start_run(seed, self.autosave.match.setup.difficulty if self.autosave else DEFAULT_DIFFICULTY)

    def start_run(self, seed: int | None, difficulty: str) -> None:
        self.after_frame(partial(self._start, seed, difficulty))

    def continue_run(self) -> None:
        self.after_frame(self._continue)

    def to_title(self) -> None:
        def leave() -> None:
            self.save()
            self.show_title()

        self.after_frame(leave)

    def use_packs(self, chosen: tuple[str, ...]) -> None:
        def switch() -> None:
            self.save()
            self.services.settings.change(packs=chosen)
            self._lay_packs()
            self.show_title()

        self.after_frame(switch)

    def start_over(self, news: Question) -> None:
        def tell() -> None:
            self._lay_packs()
            self.show_title()
            self.ask(news)

        self.autosave = None
        self.after_frame(tell)

    def quit(self) -> None:
        def leave() -> None:
            self.save()
            text, rescue = self.services.text, self.services.saves.rescue()
            self.quitting = rescue is None
            if rescue:
                anyway = Option(text("saves.quit_anyway"), partial(setattr, self, "quitting", True))
                body = text(rescue.key, file=rescue.file)
                self.ask(Question(text("saves.title"), body, anyway, Option(text("question.cancel")), True))

        self.after_frame(leave)

    # Changes that happen at once

    def new_match(self, seed: int | None, difficulty: str = DEFAULT_DIFFICULTY) -> DefenseMatch:
        seed = random.randrange(_RANDOM_SEEDS) if seed is None else seed
        setup = Setup(DEFENSE.name, seed, self.services.saves.grants(DEFENSE.name), difficulty)
        return DefenseMatch(self.services.library, setup, EventBus(messenger))

    def show_match(self, match: DefenseMatch, paused: bool = False) -> DefenseScreen:
        screen = self.show(lambda services: DefenseScreen(services, match, paused))
        self.autosave = Autosave(self.services, match)
        return screen

    def show_title(self) -> None:
        self.show(lambda services: TitleScreen(services, self))

    def _lay_packs(self) -> None:
        if self.packs.lay(self.services.settings):
            self.clear()
            take_up_packs(self.services)

    def _start(self, seed: int | None, difficulty: str) -> None:
        self.save()
        # First, or the old match would hear the new one's events on the messenger that they share.
        self.clear()
        self.show_match(self.new_match(seed, difficulty))
        self.save()
        self._offered_seed = None

    def _continue(self) -> None:
        if match := self.services.saves.resume(self.services.library, DEFENSE, EventBus(messenger)):
            self.show_match(match, paused=True)
        elif not self.screen:
            self.show_title()
