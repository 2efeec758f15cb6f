"""What every menu has: a way to close, and a say in what the keys do."""

from typing import ClassVar, TypeVar

from stormgate.content.spec import Point
from stormgate.screens.screen import Services
from stormgate.ui.painter import Action, Control
from stormgate.ui.panel import Panel

M = TypeVar("M")


class Menu(Panel[M]):
    """A panel that has all input while it is on top. Tab, the arrows and Space reach its controls unaided."""

    # Keys that act once however long they are held. These would run through one dialog after another.
    never_repeated: ClassVar[tuple[str, ...]] = ("enter", "space", "escape")

    # Where the focus starts for a player without a mouse, if not on the first or the chosen control.
    first_focus: str | None = None

    def __init__(self, services: Services, close: Action) -> None:
        self.services = services
        self.text = services.text
        self.close = close

    def key(self, key: str) -> bool:
        """Hears the keys and the wheel first, and a pad as the keys that it stands for. True keeps one."""
        return False

    @property
    def capturing(self) -> bool:
        """Whether `key` wants every key and button by its own name, even those that work everywhere."""
        return False

    def typed(self, character: str) -> None:
        """A printable character, in the player's own keyboard layout."""

    def drag(self, control: Control, mouse: Point) -> None:
        """Called each frame from a press on that control until the release."""

    def accept(self) -> None:
        """The main action, which Enter takes."""
        self.close()

    def cancel(self) -> None:
        """Escape."""
        self.close()
