"""Collects the mouse, the keyboard and the gamepads between frames."""

import math
import sys
from typing import Any, Literal

from direct.showbase.DirectObject import DirectObject
from direct.showbase.ShowBase import ShowBase
from panda3d.core import (
    ButtonHandle,
    ButtonRegistry,
    GraphicsWindow,
    KeyboardButton,
    ModifierButtons,
    WindowProperties,
)

from stormgate.content.spec import Point
from stormgate.ui.keyboard import KeyboardLayout
from stormgate.ui.pad import PAD_SHIFT, Pads
from stormgate.ui.rect import Rect
from stormgate.ui.strokes import InputEvent, Press, Repeat, Strokes, Typed

__all__ = ["LEFT", "RIGHT", "WHEEL_DOWN", "WHEEL_UP", "Input", "InputEvent", "Press", "Repeat", "Typed"]

LEFT, RIGHT = "mouse1", "mouse3"
# A notch of the wheel comes as a press and a release of one of these.
WHEEL_UP, WHEEL_DOWN = "wheel_up", "wheel_down"

_DOUBLE_CLICK_SECONDS, _DOUBLE_CLICK_PIXELS = 0.35, 4
# A knock on the desk must not take the cursor from the keys.
_STIR_PIXELS = 6
_MODIFIERS = ("shift", "control", "alt", "meta")

Device = Literal["mouse", "keys", "pad"]


class Input(DirectObject):
    def __init__(self, base: ShowBase) -> None:
        super().__init__()
        self._base = base
        self.pads = Pads(base.devices)
        self._strokes = Strokes(base.win)
        # What steers, and so what the prompts name. A hotkey beside the mouse does not change it.
        self.device: Device = "mouse"
        self._events: list[InputEvent] = []
        self._modifiers_down: set[str] = set()
        # The frame of the last press, and the modifiers that were down for it.
        self._pressed_with: tuple[int, set[str]] = -1, set()
        self._pointer_hidden = False
        self._resting_at: Point | None = None
        self._muffled: tuple[float, Point] | None = None
        self.accept("button-down", self._on_down)
        self.accept("button-up", self._on_up)
        self.accept("button-repeat", lambda button: self._strokes.add(Repeat(button)))
        self.accept("keystroke", self._on_typed)
        self.accept("place-down", self._on_place)
        self.accept("place-up", self._strokes.place_up)
        self.accept("window-event", self._on_window)
        self.listen()

    def listen(self) -> None:
        """Call it again after giving ShowBase another mouse. Offscreen there is none to begin with."""
        throwers: Any = self._base.buttonThrowers  # the type stubs forget that these are NodePaths
        # Windows has another for each mouse that is plugged in, which repeats its clicks.
        for thrower in (throwers or ())[:1]:
            # Or a click with Shift held would go by another name.
            thrower.node().set_modifier_buttons(ModifierButtons())
            thrower.node().set_button_down_event("button-down")
            thrower.node().set_button_up_event("button-up")
            thrower.node().set_button_repeat_event("button-repeat")
            thrower.node().set_keystroke_event("keystroke")
            thrower.node().set_raw_button_down_event("place-down")
            thrower.node().set_raw_button_up_event("place-up")

    def gather(self) -> list[InputEvent]:
        """Call it before `events`. What is taken out of the list that it returns goes to nobody else."""
        self._gather_keys()
        if self.pads.connected:
            self._gather_pads()
        if self.device != "mouse" and (pixel := self._pixel()):
            self._resting_at = self._resting_at or pixel
            if math.dist(pixel, self._resting_at) > _STIR_PIXELS:
                self.device = "mouse"
        self._hide_pointer(self.device == "pad")
        return self._events

    def steer_without_mouse(self) -> None:
        """A key has moved a cursor or the focus. The mouse points at nothing until it stirs."""
        if self.device == "mouse":
            self._take_up("keys")

    def pad_lost(self) -> bool:
        """Whether the pad that steered has just been unplugged."""
        lost = self.pads.lost() and self.device == "pad"
        if lost:
            self.device = "keys"
        return lost

    @property
    def keyboard(self) -> KeyboardLayout:
        return self._strokes.layout

    @property
    def shift(self) -> bool:
        """On a pad, the left trigger."""
        keys = KeyboardButton.shift(), KeyboardButton.lshift(), KeyboardButton.rshift()
        return PAD_SHIFT in self.pads.held or self._held(*keys)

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

    def is_down(self, key: str) -> bool:
        """For a key or a button that acts for as long as it is held."""
        if key in self.pads.held or key in self._strokes.held():
            return True
        return self._held(ButtonRegistry.ptr().find_button(key))

    def mouse(self, canvas: Rect) -> Point | None:
        return self._mouse(canvas) if self.device == "mouse" else None

    def _mouse(self, canvas: Rect) -> Point | None:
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

    def _on_place(self, place: str) -> None:
        self._note_modifiers()
        self._strokes.place_down(place)

    def _note_modifiers(self) -> None:
        """By the end of a slow frame, a quick Shift+Tab has let go of Shift."""
        self._pressed_with = self._base.clock.get_frame_count(), set(self._modifiers_down)

    def _on_down(self, button: str) -> None:
        if button in _MODIFIERS:
            self._modifiers_down.add(button)
        else:
            self._note_modifiers()
        if button == LEFT and self._muffled:
            (until, place), self._muffled = self._muffled, None
            near = math.dist(place, self._pixel() or place) <= _DOUBLE_CLICK_PIXELS
            if near and self._base.clock.get_frame_time() < until:
                return
        self._strokes.add(Press(button, True))

    def _on_typed(self, character: str) -> None:
        """On Windows, Panda3D answers Ctrl+V by typing the clipboard, and AltGr is Ctrl with Alt."""
        if not self.control or self.alt:
            self._strokes.typed(character)

    def _on_up(self, button: str) -> None:
        self._modifiers_down.discard(button)
        if button.startswith(("mouse", "wheel")):
            self._strokes.add(Press(button, False))

    def _on_window(self, _: object) -> None:
        self._resting_at = None
        self._modifiers_down.clear()
        self._strokes.start_afresh()

    def _gather_keys(self) -> None:
        for event in self._strokes.take():
            self._events.append(event)
            if isinstance(event, Press) and event.down:
                if event.button in (LEFT, RIGHT, WHEEL_UP, WHEEL_DOWN):
                    self.device = "mouse"
                elif self.device == "pad":
                    self.device = "keys"

    def _gather_pads(self) -> None:
        pressed, repeated = self.pads.read(self._base.clock.get_frame_time())
        window = self._base.win
        # Unlike the keyboard, a pad is heard by every program at once.
        if isinstance(window, GraphicsWindow) and _is_behind(window):
            self.pads.forget_repeats()
            return
        if pressed:
            self._take_up("pad")
        elif self.device != "pad":
            # A stick that something leans on must not keep taking over from the mouse.
            self.pads.forget_repeats()
            return
        self._events += [*(Press(name, True) for name in pressed), *map(Repeat, repeated)]

    def _hide_pointer(self, hidden: bool) -> None:
        window = self._base.win
        if hidden != self._pointer_hidden and isinstance(window, GraphicsWindow):
            self._pointer_hidden, wanted = hidden, WindowProperties()
            wanted.set_cursor_hidden(hidden)
            window.request_properties(wanted)

    def _take_up(self, device: Device) -> None:
        self.device, self._resting_at = device, self._pixel()

    def _pixel(self) -> Point | None:
        return self._mouse(Rect(0, 0, *self._base.win.get_size()))

    def _held(self, *buttons: ButtonHandle) -> bool:
        watcher, (frame, modifiers) = self._base.mouseWatcherNode, self._pressed_with
        if frame == self._base.clock.get_frame_count() and any(each.name in modifiers for each in buttons):
            return True
        return watcher is not None and any(map(watcher.is_button_down, buttons))


def _is_behind(window: GraphicsWindow) -> bool:
    state = window.get_properties()
    minimized = state.has_minimized() and state.get_minimized()
    return minimized or (state.has_foreground() and not state.get_foreground())
