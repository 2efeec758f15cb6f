"""What the app gives a screen, and what it asks of one."""

from dataclasses import dataclass
from typing import Protocol

from stormgate.content.library import Library
from stormgate.content.text import Text
from stormgate.render.stage import Stage
from stormgate.storage.settings import SettingsFile
from stormgate.ui.input import Input
from stormgate.ui.interface import Interface


@dataclass(frozen=True)
class Services:
    library: Library
    text: Text
    settings: SettingsFile
    stage: Stage
    interface: Interface
    input: Input


class Screen(Protocol):
    """The app's tasks call the first three, in this order, each frame."""

    def read_input(self) -> None: ...

    def simulate(self, seconds: float) -> None: ...

    def draw(self, seconds: float) -> None: ...

    def resize(self) -> None: ...

    def close(self) -> None: ...
