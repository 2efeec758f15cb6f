"""Collects the mouse and the keyboard between frames."""

import math
import sys
from typing import Any, NamedTuple

from direct.showbase.DirectObject import DirectObject
from direct.showbase.ShowBase import ShowBase
from panda3d.core import ButtonHandle, KeyboardButton, ModifierButtons

from stormgate.content.spec import Point
from stormgate.ui.rect import Rect

LEFT, RIGHT = "mouse1", "mouse3"
# A notch of the wheel comes as a press and a release of one of these.
WHEEL_UP, WHEEL_DOWN = "wheel_up", "wheel_down"

_DOUBLE_CLICK_SECONDS, _DOUBLE_CLICK_PIXELS = 0.35, 4


class Press(NamedTuple):
    button: str  # Panda3D's name for it
    down: bool


class Repeat(NamedTuple):
    """A key that is being held."""

    button: str


class Typed(NamedTuple):
    """A character, as the keyboard's layout made it."""

    character: str


InputEvent = Press | Repeat | Typed


class Input(DirectObject):
    def __init__(self, base: ShowBase) -> None:
        super().__init__()
        self._base = base
        self._events: list[InputEvent] = []
        self._muffled: tuple[float, Point] | None = None
        self.accept("button-down", self._on_down)
        self.accept("button-up", lambda button: self._events.append(Press(button, False)))
        self.accept("button-repeat", lambda button: self._events.append(Repeat(button)))
        self.accept("keystroke", lambda character: self._events.append(Typed(character)))
        self.listen()

    def listen(self) -> None:
        """Call it again after giving ShowBase another mouse. Offscreen there is none to begin with."""
        throwers: Any = self._base.buttonThrowers  # the type stubs forget that these are NodePaths
        for thrower in throwers or ():
            # Or a click with Shift held would go by another name.
            thrower.node().set_modifier_buttons(ModifierButtons())
            thrower.node().set_button_down_event("button-down")
            thrower.node().set_button_up_event("button-up")
            thrower.node().set_button_repeat_event("button-repeat")
            thrower.node().set_keystroke_event("keystroke")

    @property
    def shift(self) -> bool:
        return self._held(KeyboardButton.shift(), KeyboardButton.lshift(), KeyboardButton.rshift())

    @property
    def alt(self) -> bool:
        return self._held(KeyboardButton.alt(), KeyboardButton.lalt())

    @property
    def control(self) -> bool:
        """On macOS, Command too."""
        command = sys.platform == "darwin" and self._held(KeyboardButton.meta())
        return command or self._held(
            KeyboardButton.control(), KeyboardButton.lcontrol(), KeyboardButton.rcontrol()
        )

    def mouse(self, canvas: Rect) -> Point | None:
        watcher = self._base.mouseWatcherNode
        if watcher is None or not watcher.has_mouse():
            return None
        return (1 + watcher.get_mouse_x()) / 2 * canvas.width, (1 - watcher.get_mouse_y()) / 2 * canvas.height

    def events(self) -> list[InputEvent]:
        """Those since the last call of this or of `presses`, in order."""
        events, self._events = self._events, []
        return events

    def presses(self) -> list[Press]:
        """Like `events`, for a reader that takes no text."""
        return [event for event in self.events() if isinstance(event, Press)]

    def muffle_double_click(self) -> None:
        """Drops the second half of a double click, which would land on whatever the first one uncovered."""
        pixel = self._pixel()
        self._muffled = (self._base.clock.get_frame_time() + _DOUBLE_CLICK_SECONDS, pixel) if pixel else None

    def _on_down(self, button: str) -> None:
        if button == LEFT and self._muffled:
            (until, place), self._muffled = self._muffled, None
            near = math.dist(place, self._pixel() or place) <= _DOUBLE_CLICK_PIXELS
            if near and self._base.clock.get_frame_time() < until:
                return
        self._events.append(Press(button, True))

    def _pixel(self) -> Point | None:
        return self.mouse(Rect(0, 0, *self._base.win.get_size()))

    def _held(self, *buttons: ButtonHandle) -> bool:
        watcher = self._base.mouseWatcherNode
        return watcher is not None and any(map(watcher.is_button_down, buttons))
