"""How the player gets from one screen or menu to the next."""

import random
from collections.abc import Callable
from functools import partial
from typing import cast

from direct.showbase.MessengerGlobal import messenger

from stormgate.match.bus import EventBus
from stormgate.match.match import DEFAULT_DIFFICULTY, TRIALS, Match, Setup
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
from stormgate.screens.menus.trials import TrialsMenu
from stormgate.screens.repack import take_up_packs
from stormgate.screens.replays.flow import ReplayFlow
from stormgate.screens.screen import Services, Shell
from stormgate.screens.switchboard import Switchboard
from stormgate.storage.packs import PackShelf
from stormgate.storage.saves import SaveFile
from stormgate.storage.settings import SettingsFile
from stormgate.ui.painter import Action, Control

# Short enough to read off the summary and type in again.
_RANDOM_SEEDS = 1_000_000


class Flow(Switchboard):
    """The `Shell` of screens and the `Host` of menus."""

    def __init__(self, services: Callable[[Shell], Services], packs: PackShelf) -> None:
        super().__init__(services(self))
        self.packs = packs
        self.replays = ReplayFlow(self)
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

    def after_ticks(self, real_seconds: float) -> None:
        self.replays.update()
        super().after_ticks(real_seconds)

    # Menus

    def open_pause(self) -> None:
        if self.match:
            self.open(partial(PauseMenu, self.services, self, self.match))
        else:
            self.replays.open_pause()

    def open_settings(self) -> None:
        self.open(partial(SettingsMenu, self.services, self))

    def open_controls(self) -> None:
        self.open(partial(ControlsMenu, self.services, self, defense_bindings(self.services)))

    def open_keypad(self, field: Control) -> None:
        if menu := self._menus.top:
            self.open(partial(Keypad, self.services, menu, field))

    def open_codex(self, entry: str | None = None) -> None:
        run = self.match if self.match and self.match.slot == DEFENSE.name else None
        grants = run.grants() if run else self.services.saves.grants(DEFENSE.name)
        sections = with_bindings(defense_codex(self.services, grants), self.services)
        self.open(partial(Codex, self.services, sections, entry))

    def open_packs(self) -> None:
        self.open(partial(PacksMenu, self.services, self, self.packs, self.match is not None))

    def open_new_run(self) -> None:
        self.open(partial(NewRunMenu, self.services, self, self._offered_seed))

    def open_trials(self) -> None:
        self.open(partial(TrialsMenu, self.services, self))

    def open_replays(self) -> None:
        self.replays.open_list()

    def open_help(self) -> None:
        self._menus.clear()
        if self.screen:
            self.screen.open_help()

    # The past of the match on screen

    @property
    def can_rewind(self) -> bool:
        return bool(self.replays.rewind_points())

    def open_rewind(self) -> None:
        self.replays.open_rewind()

    def watch_own_replay(self) -> None:
        self.replays.watch_own()

    def is_own_replay_kept(self) -> bool:
        return self.replays.is_own_kept()

    def keep_own_replay(self, kept: bool) -> None:
        self.replays.keep_own(kept)

    # Changes of screen that wait for the frame's ticks

    def next_run(self, seed: int | None) -> None:
        self.start_run(seed, self.match.setup.difficulty if self.match else DEFAULT_DIFFICULTY)

    def start_run(self, seed: int | None, difficulty: str) -> None:
        self.after_frame(partial(self._start, seed, difficulty))

    def start_trial(self, trial: str, briefed: bool = False) -> None:
        start, text = (
            partial(self.after_frame, partial(self._start_trial, trial, briefed)),
            self.services.text,
        )
        # From practice, the Trial that it would replace is not the one on screen.
        if self.match and self.match.practice and (saved := self.services.saves.run(TRIALS)):
            body = text("pause_menu.replace_trial_body", run=runs.heading(self.services, saved))
            yes, no = Option(text("new_run.begin"), start), Option(text("question.cancel"))
            self.ask(Question(text("pause_menu.replace_trial_title"), body, yes, no, grave=True))
        else:
            start()

    def continue_run(self, slot: str = DEFENSE.name) -> None:
        self.after_frame(partial(self._continue, slot))

    def continue_trial(self) -> None:
        self.continue_run(TRIALS)

    def to_title(self, then: Action | None = None) -> None:
        def leave() -> None:
            self.save()
            self.show_title()
            if then:
                then()

        self.after_frame(leave)

    def to_trials(self) -> None:
        self.to_title(self.open_trials)

    def to_replays(self) -> None:
        self.to_title(self.open_replays)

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
        return DEFENSE.start(self.services.library, setup, EventBus(messenger))

    def show_match(self, match: DefenseMatch, paused: bool = False) -> DefenseScreen:
        self.services.saves.record(self.services.library, match)
        screen = self.show(lambda services: DefenseScreen(services, match, paused))
        self.autosave = Autosave(self.services, match)
        return screen

    def show_prepared(self, match: DefenseMatch) -> None:
        """One that was made ready on a private bus. It opens paused."""
        self.clear()
        match.bus.move_to(messenger)
        self.show_match(match, paused=True)

    def return_to(self, match: Match) -> None:
        """From its replay. One that is over has no save to be resumed from, and needs no rules any more."""
        self.clear()
        if self.services.saves.run(match.slot):
            self._continue(match.slot)
        else:
            self.show_match(cast(DefenseMatch, match))
        if isinstance(self.screen, DefenseScreen):
            self.screen.session.skip_climax()

    def clear(self) -> None:
        super().clear()
        self.replays.mark.hide()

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

    def _start_trial(self, trial: str, briefed: bool) -> None:
        self.save()
        saves, library = self.services.saves, self.services.library
        setup = Setup(DEFENSE.name, 0, saves.grants(TRIALS), trial=trial)
        match = DEFENSE.start(library, setup, EventBus())
        self.clear()
        match.bus.move_to(messenger)
        screen = self.show_match(match)
        if briefed:
            screen.skip_briefing()
        self.save()

    def _continue(self, slot: str = DEFENSE.name) -> None:
        if match := self.services.saves.resume(self.services.library, DEFENSE, EventBus(messenger), slot):
            self.show_match(match, paused=True)
        elif not self.screen:
            self.show_title()
