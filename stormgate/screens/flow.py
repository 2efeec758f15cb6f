"""How the player gets from one screen or menu to the next."""

import random
from collections.abc import Callable
from functools import partial

from direct.showbase.MessengerGlobal import messenger

from stormgate.match.bus import EventBus
from stormgate.match.match import DEFAULT_DIFFICULTY, TRIALS, Match, Setup
from stormgate.screens.autosave import Autosave
from stormgate.screens.game import AnyGame, MatchScreen
from stormgate.screens.games import chosen_game, game_of
from stormgate.screens.menus import runs
from stormgate.screens.menus.about import AboutMenu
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

    @property
    def game(self) -> AnyGame:
        """The one that the menus are about."""
        return chosen_game(self.services)

    def choose_game(self, mode: str) -> None:
        self.services.settings.change(game=mode)

    def launch(self, mode: str | None, seed: int | None) -> None:
        """Shows what the command line asks for. With no mode, a seed is offered for the new run."""
        # Again, now that there is a window to compile their shaders in.
        self._lay_packs()
        if mode:
            self.choose_game(mode)
        run, text = self.services.saves.run(self.game.name), self.services.text
        if mode and not run:
            self._start(seed, DEFAULT_DIFFICULTY)
        elif mode and seed is None:
            self._continue()
        else:
            self._offered_seed = seed
            self.show_title()
            if mode and run:
                start = partial(self.start_run, seed, DEFAULT_DIFFICULTY)
                self.ask(runs.replacing(text, run, start, self.continue_run))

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
        self.open(partial(ControlsMenu, self.services, self))

    def open_about(self) -> None:
        self.open(partial(AboutMenu, self.services))

    def open_keypad(self, field: Control) -> None:
        if menu := self._menus.top:
            self.open(partial(Keypad, self.services, menu, field))

    def open_codex(self, entry: str | None = None) -> None:
        game = self.game
        run = self.match if self.match and self.match.slot == game.name else None
        grants = run.grants() if run else self.services.saves.grants(game.name)
        self.open(partial(Codex, self.services, game.codex(self.services, grants), entry))

    def open_packs(self) -> None:
        self.open(partial(PacksMenu, self.services, self, self.packs, self.match is not None))

    def open_new_run(self) -> None:
        self.open(partial(NewRunMenu, self.services, self, self._offered_seed))

    def open_trials(self) -> None:
        if menu := self.game.trials_menu:
            self.open(partial(menu, self.services, self))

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

    def continue_run(self, slot: str | None = None) -> None:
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

    def new_match(self, seed: int | None, difficulty: str = DEFAULT_DIFFICULTY) -> Match:
        seed = random.randrange(_RANDOM_SEEDS) if seed is None else seed
        mode = self.game.mode
        setup = Setup(mode.name, seed, self.services.saves.grants(mode.name), difficulty)
        match: Match = mode.start(self.services.library, setup, EventBus(messenger))
        return match

    def show_match(self, match: Match, paused: bool = False) -> MatchScreen:
        self.choose_game(match.setup.mode)
        self.services.saves.record(self.services.library, match)
        screen = self.show(lambda services: self.game.screen(services, match, paused))
        self.autosave = Autosave(self.services, match)
        return screen

    def show_prepared(self, match: Match) -> None:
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
            self.show_match(match)
        if self.match:
            self.game.skip_climax(self.screen)

    def clear(self) -> None:
        super().clear()
        self.replays.forget()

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
        setup = Setup(self.game.name, 0, saves.grants(TRIALS), trial=trial)
        match = self.game.mode.start(library, setup, EventBus())
        self.clear()
        match.bus.move_to(messenger)
        screen = self.show_match(match)
        if briefed:
            self.game.skip_briefing(screen)
        self.save()

    def _continue(self, slot: str | None = None) -> None:
        saves, slot = self.services.saves, slot or self.game.name
        mode = game_of(run.setup.mode).mode if (run := saves.run(slot)) else self.game.mode
        if match := saves.resume(self.services.library, mode, EventBus(messenger), slot):
            self.show_match(match, paused=True)
        elif not self.screen:
            self.show_title()
