"""Collects the mouse and the keyboard between frames."""

from typing import Any, NamedTuple

from direct.showbase.DirectObject import DirectObject
from direct.showbase.ShowBase import ShowBase
from panda3d.core import ModifierButtons

from stormgate.content.spec import Point
from stormgate.ui.rect import Rect

LEFT, RIGHT = "mouse1", "mouse3"


class Press(NamedTuple):
    button: str  # Panda3D's name for it
    down: bool


class Input(DirectObject):
    def __init__(self, base: ShowBase) -> None:
        super().__init__()
        self._base = base
        self._presses: list[Press] = []
        self.accept("button-down", lambda button: self._presses.append(Press(button, True)))
        self.accept("button-up", lambda button: self._presses.append(Press(button, False)))
        self.listen()

    def listen(self) -> None:
        """Call it again after giving ShowBase another mouse. Offscreen there is none to begin with."""
        throwers: Any = self._base.buttonThrowers  # the type stubs forget that these are NodePaths
        for thrower in throwers or ():
            # Or a click with Shift held would go by another name.
            thrower.node().set_modifier_buttons(ModifierButtons())
            thrower.node().set_button_down_event("button-down")
            thrower.node().set_button_up_event("button-up")

    def mouse(self, canvas: Rect) -> Point | None:
        watcher = self._base.mouseWatcherNode
        if watcher is None or not watcher.has_mouse():
            return None
        return (1 + watcher.get_mouse_x()) / 2 * canvas.width, (1 - watcher.get_mouse_y()) / 2 * canvas.height

    def presses(self) -> list[Press]:
        """Those since the last call."""
        presses, self._presses = self._presses, []
        return presses
