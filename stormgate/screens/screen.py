"""What the app gives a screen, and what it asks of one."""

from dataclasses import dataclass
from typing import Protocol

from stormgate.audio.sound import Sound
from stormgate.content.library import Library
from stormgate.content.text import Text
from stormgate.render.stage import Stage
from stormgate.storage.saves import SaveFile
from stormgate.storage.settings import SettingsFile
from stormgate.ui.control import Control
from stormgate.ui.input import Input
from stormgate.ui.interface import Interface


class Shell(Protocol):
    """What a screen may ask of the game around it. A change of screen waits for the end of the frame."""

    @property
    def covered(self) -> bool:
        """Whether a menu or a notice is up."""

    def open_pause(self) -> None: ...

    def open_settings(self) -> None: ...

    def open_codex(self, entry: str | None = None) -> None: ...

    def open_controls(self) -> None: ...

    def open_about(self) -> None: ...

    def open_keypad(self, field: Control) -> None:
        """Lets a pad type into that field of the top menu."""

    def next_run(self, seed: int | None) -> None:
        """Keeps what the match has earned and starts another as hard. No seed means a random map."""

    def start_trial(self, trial: str, briefed: bool = False) -> None:
        """In place of the Trial in progress; the run stays. `briefed` if the player has just read of it."""

    def to_title(self) -> None: ...

    def to_trials(self) -> None: ...

    def to_replays(self) -> None: ...

    @property
    def can_rewind(self) -> bool:
        """Whether the match on screen has an earlier wave to go back to."""

    def open_rewind(self) -> None: ...

    def watch_own_replay(self) -> None:
        """That of the match on screen. Leaving the viewer leads back here."""

    def is_own_replay_kept(self) -> bool:
        """It waits for the disk, so ask once."""

    def keep_own_replay(self, kept: bool) -> None: ...


@dataclass(frozen=True)
class Services:
    library: Library
    text: Text
    settings: SettingsFile
    stage: Stage
    interface: Interface
    input: Input
    saves: SaveFile
    shell: Shell
    sound: Sound


class Screen(Protocol):
    """The app's tasks call the first three, in this order, each frame. Under a menu, only `draw`."""

    def read_input(self) -> None: ...

    def simulate(self, seconds: float) -> None: ...

    def draw(self, seconds: float) -> None: ...

    def suspend(self) -> None:
        """A menu has opened over it, and will take the release of whatever is held."""

    def open_help(self) -> None: ...

    def resize(self) -> None: ...

    def restyle(self) -> None:
        """A look file, a model or a picture has changed. Nothing but the picture may be disturbed."""

    def close(self) -> None: ...
