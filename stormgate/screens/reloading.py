"""Puts saved shaders, models, pictures, look files and sounds to use while the game runs."""

from collections.abc import Callable, Collection, Iterable
from contextlib import suppress
from typing import Any

from stormgate.content.errors import Mistake, UserError, mistakes_in
from stormgate.content.library import Library
from stormgate.render.artwork import files_named
from stormgate.render.scene import SPRITE
from stormgate.render.watcher import SOUNDS, Watcher
from stormgate.screens.fault_list import FaultList
from stormgate.screens.flow import Flow
from stormgate.screens.game import AnyGame
from stormgate.screens.games import GAMES
from stormgate.screens.looks import LOOKS

_OF_THE_INTERFACE = {"look/theme", "look/icons"}


class Reloader:
    """The rules' files are never read again: a match must end by the rules that it began with."""

    def __init__(self, shell: Flow) -> None:
        self._shell = shell
        services = shell.services
        self._library, self._stage, self._interface = services.library, services.stage, services.interface
        self._watcher = Watcher(self._library)
        self._look_faults: dict[str, list[Mistake]] = {}
        # Each look that is followed: its shape, its last good version, and the entries that it must keep.
        self._kinds: dict[str, Any] = {}
        self._shown: dict[str, Any] = {}
        self._needed: dict[tuple[str, str], list[str]] = {}
        self._followed: set[str] = set()
        # Now, so that a screen not yet visited has a good version to fall back on.
        self._follow(LOOKS, [("look/icons", ("",))])
        self._follow_game(shell.game)
        self.fault_list = FaultList(services.text, self._library, self.faults)
        self._interface.mark(self.fault_list)
        # Hears of each save, with the files that it put on screen: none while anything is broken.
        self.listener: Callable[[Collection[str]], None] | None = None

    def faults(self) -> tuple[Mistake, ...]:
        lists = self._look_faults, self._stage.shaders.faults, self._stage.artwork.faults
        if not any(lists):
            return ()
        return tuple(dict.fromkeys(one for faults in lists for some in faults.values() for one in some))

    def update(self, real_seconds: float, played: bool = False) -> None:
        """`played`: whether the game has the keyboard."""
        self._stage.shaders.catch_up(self._stage.window)
        if self._shell.game.name not in self._followed:
            self._follow_game(self._shell.game)
        if changed := self._watcher.poll(real_seconds, played):
            sounds = {name for name in changed if name.startswith(f"{SOUNDS}/")}
            if sounds:
                # The pack's whole folder may have gone.
                with suppress(UserError):
                    self._shell.services.sound.reload()
            if changed - sounds:
                self._reload(changed - sounds)
            if self.listener:
                self.listener(() if self.faults() else changed)

    def _follow_game(self, game: AnyGame) -> None:
        self._followed.add(game.name)
        self._follow(game.looks(), game.asked_for)

    def _follow(self, looks: dict[str, Any], asked_for: Iterable[tuple[str, tuple[str, ...]]]) -> None:
        """One that has never been good is followed too, so that mending it is noticed."""
        self._kinds |= looks
        for name, kind in looks.items():
            try:
                self._shown[name] = self._library.spec(name, kind)
            except UserError as error:
                self._look_faults[name] = mistakes_in(error, f"data/{name}.yaml")
        for name, sections in asked_for:
            self._needed |= {(name, section): Library().keys(name, section) or [] for section in sections}

    def _reload(self, changed: Collection[str]) -> None:
        stage = self._stage
        # An artist is at work, so the looks of the games that have not been played are worth their cost.
        for game in GAMES.values():
            if game.name not in self._followed:
                self._follow_game(game)
        scenes = stage.shaders.reload(changed, stage.window, in_parts=True)
        new_artwork = stage.artwork.reload(changed)
        renewed = {name for name in self._suspects(changed) if self._renew(name)}
        for name, look in self._shown.items():
            self._library.adopt(name, self._kinds[name], look)
        if "look/stage" in renewed:
            stage.restyle()
        if renewed & _OF_THE_INTERFACE:
            self._interface.restyle()
        if self._shell.screen and (new_artwork or renewed - _OF_THE_INTERFACE):
            self._shell.screen.restyle()
            # A shader that was at fault only for where it was used may have moved.
            stage.shaders.reload((), stage.window)
        stage.shaders.compile(stage.window)
        stage.shaders.forget_unused_faults(stage.window)
        if stage.artwork.faults:
            stage.artwork.forget_faults(
                but={name for look in self._shown.values() for name in files_named(look)}
            )
        # It is the slowest step, and what is drawn straight to the window needs none.
        if scenes - {stage.root}:
            stage.ground.bake()

    def _suspects(self, changed: Collection[str]) -> list[str]:
        """A look file can also be mended by a new file, and broken by the loss of one."""
        lost = not all(map(self._exists, changed))
        return [
            name
            for name in self._kinds
            if lost or name in self._look_faults or f"data/{name}.yaml" in changed
        ]

    def _exists(self, name: str) -> bool:
        try:
            self._library.find(name)
        except UserError:
            return False
        return True

    def _renew(self, name: str) -> bool:
        """Returns whether it has a new version that can be drawn."""
        kind = self._kinds[name]
        self._look_faults.pop(name, None)
        try:
            saved = Library(self._library.packs)
            spec = saved.spec(name, kind)
        except UserError as error:
            self._look_faults[name] = mistakes_in(error, f"data/{name}.yaml")
            return False
        before = self._shown.get(name)
        if spec == before:
            return False
        known = files_named(before) if before else ()
        new = [file for file in files_named(spec) if file not in known]
        if mistakes := self._losses(saved, name) or [each for file in new for each in self._obstacles(file)]:
            self._look_faults[name] = mistakes
            return False
        self._shown[name] = spec
        return True

    def _losses(self, saved: Library, name: str) -> list[Mistake]:
        return [
            Mistake(
                saved.origin(name, *section.split(".")), f"'{key}' has gone, and the game still asks for it"
            )
            for (file, section), keys in self._needed.items()
            if file == name
            for key in keys
            if key not in (saved.keys(name, section) or ())
        ]

    def _obstacles(self, file: str) -> list[Mistake]:
        """Why no version of it can be drawn."""
        shaders, artwork = self._stage.shaders, self._stage.artwork
        if file.startswith("shaders/"):
            # Every vertex shader of the field gives the same outputs, so one will do for all.
            shaders.get(*(pair := (SPRITE, file.removeprefix("shaders/"))))
            shaders.compile(self._stage.window)
            return [] if shaders.has_good(pair) else shaders.faults[pair]
        (artwork.picture if file.endswith(".png") else artwork.model)(file)
        return [] if artwork.has_good(file) else artwork.faults.get(file, [])
