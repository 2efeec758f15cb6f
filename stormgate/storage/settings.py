"""The player's settings, and which guidance they have already seen."""

import json
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec

from stormgate.content.phrase import Phrase
from stormgate.storage.files import set_aside, write_atomically
from stormgate.storage.problems import Problem, cause_of

VERSION = 1
SLOWEST, FASTEST = 0.5, 2.0
SMALLEST_SCALE, LARGEST_SCALE = 75, 200  # per cent
_MAX_BYTES = 1_000_000
AutosaveSeconds = Literal[10, 30, 60, 0]  # 0 is off
FULL_VOLUME = 100
Volume = Annotated[int, msgspec.Meta(ge=0, le=FULL_VOLUME)]
_Pixels = Annotated[int, msgspec.Meta(gt=0)]


class Volumes(msgspec.Struct, frozen=True):
    """Per cent. The buses start below full, so that any one can be raised over the others."""

    master: Volume = FULL_VOLUME
    music: Volume = 90
    effects: Volume = 90
    interface: Volume = 90
    weather: Volume = 90


class Settings(msgspec.Struct, frozen=True):
    version: int = VERSION
    how_to_play_seen: bool = False
    hints_seen: tuple[str, ...] = ()
    # For these three, None follows the system.
    flashes: bool | None = None
    reduced_motion: bool | None = None
    language: str | None = None
    notation: Literal["standard", "scientific"] = "standard"
    animation_speed: Annotated[float, msgspec.Meta(ge=SLOWEST, le=FASTEST)] = 1.0
    autosave_seconds: AutosaveSeconds = 30
    # None until the first start has chosen.
    quality: Literal["high", "low"] | None = None
    pause_at_breaks: bool = False
    storm_sight: bool = True
    # By their folders' names, the lowest first.
    packs: tuple[str, ...] = ()
    volumes: Volumes = Volumes()
    muted: bool = False
    sound_in_background: bool = True
    interface_scale: Annotated[int, msgspec.Meta(ge=SMALLEST_SCALE, le=LARGEST_SCALE)] = 100
    speech: bool = False
    fullscreen: bool = False
    # The window's, when the game last closed.
    window_size: tuple[_Pixels, _Pixels] | None = None
    pause_in_background: bool = True
    # The mode that the title opens on.
    game: str = "defense"
    # By action, and only where they differ from the data's.
    keys: dict[str, tuple[str, ...]] = msgspec.field(default_factory=dict)
    pad: dict[str, tuple[str, ...]] = msgspec.field(default_factory=dict)


class SystemWishes(msgspec.Struct, frozen=True):
    """What the player has already told their desktop."""

    reduced_motion: bool = False
    no_flashes: bool = False
    # As "de" or "pt-BR", the favourite first.
    languages: tuple[str, ...] = ()


class SettingsFile:
    """Never raises: the game plays on with the defaults, and `problems` says why. No path means no file."""

    def __init__(self, path: Path | None, defaults: Settings | None = None) -> None:
        self.values = defaults or Settings()
        self.system = SystemWishes()
        self.problems: list[Problem] = []
        self._path = path
        self._last_write_failed = False
        if path:
            self._read(path)

    @property
    def flashes(self) -> bool:
        return self.usual_flashes if self.values.flashes is None else self.values.flashes

    @property
    def usual_flashes(self) -> bool:
        """What holds until the player chooses."""
        return not (self.system.no_flashes or self.reduced_motion)

    @property
    def reduced_motion(self) -> bool:
        chosen = self.values.reduced_motion
        return self.system.reduced_motion if chosen is None else chosen

    def change(self, **changes: Any) -> None:
        changed = msgspec.structs.replace(self.values, **changes)
        if changed != self.values:
            self.values = changed
            self._write()

    def remember_hint(self, hint: str) -> None:
        if hint not in self.values.hints_seen:
            self.change(hints_seen=(*self.values.hints_seen, hint))

    def acknowledge_problem(self) -> None:
        """The oldest one has been seen."""
        del self.problems[:1]

    def _read(self, path: Path) -> None:
        try:
            with path.open("rb") as file:
                raw = file.read(_MAX_BYTES + 1)
        except (FileNotFoundError, NotADirectoryError):
            return
        except OSError as error:
            self._leave_alone(Problem("settings.unreadable", path, cause_of(error)))
            return
        try:
            self._decode(path, raw)
        except (ValueError, RecursionError) as error:
            try:
                self.problems.append(Problem("settings.damaged", set_aside(path), cause_of(error)))
            except OSError:
                self._leave_alone(Problem("settings.unreadable", path, cause_of(error)))

    def _decode(self, path: Path, raw: bytes) -> None:
        if len(raw) > _MAX_BYTES:
            raise ValueError(Phrase("cause.too_large", megabytes=_MAX_BYTES // 1_000_000))
        # The standard library's reader takes the byte order marks that Notepad leaves.
        stored = json.loads(raw)
        version = stored.get("version") if isinstance(stored, dict) else None
        if isinstance(version, int) and version > VERSION:
            self._leave_alone(Problem("settings.newer", path, str(version)))
        else:
            self.values = msgspec.convert(_without_damaged_bindings(stored), Settings)

    def _leave_alone(self, problem: Problem) -> None:
        self.problems.append(problem)
        self._path = None

    def _write(self) -> None:
        if self._path is None:
            return
        try:
            write_atomically(self._path, msgspec.json.format(msgspec.json.encode(self.values)) + b"\n")
        except OSError as error:
            if not self._last_write_failed:
                self.problems.append(Problem("settings.unwritable", self._path, cause_of(error)))
            self._last_write_failed = True
        else:
            self._last_write_failed = False


def _without_damaged_bindings(stored: object) -> object:
    """An action whose entry cannot be read goes back to its usual keys, and the rest of the file holds."""
    if not isinstance(stored, dict):
        return stored
    sound = {}
    for side in ("keys", "pad"):
        entries = stored[side].items() if isinstance(stored.get(side), dict) else ()
        sound[side] = {
            action: names
            for action, names in entries
            if isinstance(names, list)
            # A lone surrogate could not be written back.
            and all(isinstance(name, str) and name.isprintable() for name in (action, *names))
        }
    return stored | sound
