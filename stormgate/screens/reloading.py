"""Puts saved shaders, models, pictures, look files and sounds to use while the game runs."""

from collections.abc import Callable, Collection
from contextlib import suppress

from stormgate.content.errors import Mistake, UserError, mistakes_in
from stormgate.content.library import Library
from stormgate.render.artwork import files_named
from stormgate.render.scene import SPRITE
from stormgate.render.watcher import SOUNDS, Watcher
from stormgate.screens.fault_list import FaultList
from stormgate.screens.flow import Flow
from stormgate.screens.looks import LOOKS

_OF_THE_INTERFACE = {"look/theme", "look/icons"}
# Sections whose entries the game asks for by name, at any moment. A pack cannot take one away; an edit can.
_ASKED_FOR = {"look/defense": ("effects", "numbers", "elements", "land.sweeps"), "look/icons": ("",)}


class Reloader:
    """The rules' files are never read again: a match must end by the rules that it began with."""

    def __init__(self, shell: Flow) -> None:
        self._shell = shell
        services = shell.services
        self._library, self._stage, self._interface = services.library, services.stage, services.interface
        self._watcher = Watcher(self._library)
        self._look_faults: dict[str, list[Mistake]] = {}
        # Now, so that a screen not yet visited has a good version to fall back on.
        self._shown = {name: self._library.spec(name, kind) for name, kind in LOOKS.items()}
        self._needed = {
            (name, section): Library().keys(name, section) or []
            for name, sections in _ASKED_FOR.items()
            for section in sections
        }
        self.fault_list = FaultList(services.text, self._library, self.faults)
        self._interface.mark(self.fault_list)
        # Hears of each save, with the files that it put on screen: none while anything is broken.
        self.listener: Callable[[Collection[str]], None] | None = None

    def faults(self) -> tuple[Mistake, ...]:
        lists = self._look_faults, self._stage.shaders.faults, self._stage.artwork.faults
        if not any(lists):
            return ()
        return tuple(dict.fromkeys(one for faults in lists for some in faults.values() for one in some))

    def update(self, real_seconds: float) -> None:
        self._stage.shaders.catch_up(self._stage.window)
        if changed := self._watcher.poll(real_seconds):
            sounds = {name for name in changed if name.startswith(f"{SOUNDS}/")}
            if sounds:
                # The pack's whole folder may have gone.
                with suppress(UserError):
                    self._shell.services.sound.reload()
            if changed - sounds:
                self._reload(changed - sounds)
            if self.listener:
                self.listener(() if self.faults() else changed)

    def _reload(self, changed: Collection[str]) -> None:
        stage = self._stage
        scenes = stage.shaders.reload(changed, stage.window, in_parts=True)
        new_artwork = stage.artwork.reload(changed)
        renewed = {name for name in self._suspects(changed) if self._renew(name)}
        for name, kind in LOOKS.items():
            self._library.adopt(name, kind, self._shown[name])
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
        return [name for name in LOOKS if lost or name in self._look_faults or f"data/{name}.yaml" in changed]

    def _exists(self, name: str) -> bool:
        try:
            self._library.find(name)
        except UserError:
            return False
        return True

    def _renew(self, name: str) -> bool:
        """Returns whether it has a new version that can be drawn."""
        kind = LOOKS[name]
        self._look_faults.pop(name, None)
        try:
            saved = Library(self._library.packs)
            spec = saved.spec(name, kind)
        except UserError as error:
            self._look_faults[name] = mistakes_in(error, f"data/{name}.yaml")
            return False
        before = self._shown[name]
        if spec == before:
            return False
        known = files_named(before)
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
            for section in _ASKED_FOR.get(name, ())
            for key in self._needed[name, section]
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
