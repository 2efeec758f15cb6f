"""Gamepads. All that are plugged in count as one, and sticks and triggers as buttons."""

import math
from typing import Any

from direct.showbase.DirectObject import DirectObject
from panda3d.core import ButtonEvent, InputDevice, InputDeviceManager

from stormgate.content.spec import Point

# By Panda3D's names, which are those of an Xbox pad.
_BUTTONS = {
    **{"face_a": "pad_a", "face_b": "pad_b", "face_x": "pad_x", "face_y": "pad_y"},
    **{"lshoulder": "pad_lb", "rshoulder": "pad_rb", "ltrigger": "pad_lt", "rtrigger": "pad_rt"},
    **{"lstick": "pad_ls", "rstick": "pad_rs", "back": "pad_back", "start": "pad_start"},
    **{"dpad_left": "pad_left", "dpad_right": "pad_right", "dpad_up": "pad_up", "dpad_down": "pad_down"},
}
_LEFT_STICK = ("pad_left", "pad_right", "pad_down", "pad_up")
_RIGHT_STICK = ("pad_rs_left", "pad_rs_right", "pad_rs_down", "pad_rs_up")
PAD_BUTTONS = (*_BUTTONS.values(), *_RIGHT_STICK)
PAD_SHIFT = "pad_lt"

_REPEATING = (*_LEFT_STICK, "pad_rs_down", "pad_rs_up")
_REPEAT_AFTER, _REPEAT_EVERY = 0.36, 0.11
# Two marks, so that a stick that rests on one does not chatter. A worn stick drifts below both.
_PRESSED, _RELEASED = 0.55, 0.35
_SONY = 0x054C
# The type stubs take the members of these for numbers.
_Axis: Any = InputDevice.Axis
_GAMEPAD: Any = InputDevice.DeviceClass.gamepad


class Pads(DirectObject):
    def __init__(self, manager: InputDeviceManager) -> None:
        super().__init__()
        # Each with the buttons that are down on it.
        self._devices: list[tuple[InputDevice, set[str]]] = []
        self._in_use: InputDevice | None = None
        self._leaning: set[str] = set()
        self._repeat_at: dict[str, float] = {}
        self._lost = False
        self.held: set[str] = set()
        # Where the left stick points, y up, while it is what steers.
        self.tilt: Point | None = None
        self.accept("connect-device", self._plug_in)
        self.accept("disconnect-device", self._unplug)
        for device in manager.get_devices():
            self._plug_in(device)

    @property
    def connected(self) -> bool:
        return bool(self._devices)

    @property
    def is_playstation(self) -> bool:
        return self._in_use is not None and self._in_use.vendor_id == _SONY

    def lost(self) -> bool:
        """Whether the pad that was last used has been unplugged since this was last asked."""
        lost, self._lost = self._lost, False
        return lost

    def read(self, now: float) -> tuple[list[str], list[str]]:
        """The buttons that have been pressed since the last call, and those that repeat."""
        pressed: list[str] = []
        leaning: set[str] = set()
        self.tilt = None
        for device, down in self._devices:
            device.poll()
            tapped, leans = _taps(device, down), self._leans(device)
            # Some pads report a trigger both as a button and as an axis.
            fresh = [name for name in tapped if name not in self._leaning]
            fresh += sorted(leans - self.held - set(tapped))
            if fresh:
                self._in_use = device
            pressed += fresh
            leaning |= leans
        self._leaning, self.held = leaning, leaning.union(*(down for _, down in self._devices))
        return pressed, self._repeats(pressed, now)

    def forget_repeats(self) -> None:
        self._repeat_at.clear()

    def _repeats(self, pressed: list[str], now: float) -> list[str]:
        self._repeat_at |= {name: now + _REPEAT_AFTER for name in pressed if name in _REPEATING}
        self._repeat_at = {name: at for name, at in self._repeat_at.items() if name in self.held}
        due = [name for name, at in self._repeat_at.items() if at <= now]
        self._repeat_at |= dict.fromkeys(due, now + _REPEAT_EVERY)
        return due

    def _leans(self, device: InputDevice) -> set[str]:
        axes = {state.axis: state.value for state in device.axes}
        left = axes.get(_Axis.left_x, 0.0), axes.get(_Axis.left_y, 0.0)
        right = axes.get(_Axis.right_x, 0.0), axes.get(_Axis.right_y, 0.0)
        leans = self._way(left, _LEFT_STICK)
        if leans:
            self.tilt = left
        for name, axis in (("pad_lt", _Axis.left_trigger), ("pad_rt", _Axis.right_trigger)):
            if axes.get(axis, 0.0) > (_RELEASED if name in self._leaning else _PRESSED):
                leans.add(name)
        return leans | self._way(right, _RIGHT_STICK)

    def _way(self, tilt: Point, names: tuple[str, ...]) -> set[str]:
        """One at most. It holds until the stick has clearly left it."""
        ways, length = (
            dict(zip(names, (-tilt[0], tilt[0], -tilt[1], tilt[1]), strict=True)),
            math.hypot(*tilt),
        )
        kept = {name for name in self._leaning & ways.keys() if ways[name] > max(_RELEASED, length / 2)}
        return kept or ({max(ways, key=ways.__getitem__)} if length > _PRESSED else set())

    def _plug_in(self, device: InputDevice) -> None:
        known = any(device == other for other, _ in self._devices)
        if device.device_class == _GAMEPAD and not known:
            self._devices.append((device, set()))

    def _unplug(self, device: InputDevice) -> None:
        self._devices = [(other, down) for other, down in self._devices if other != device]
        if device == self._in_use:
            self._in_use, self._lost = None, True
        if not self._devices:
            self.held, self._leaning, self.tilt = set(), set(), None


def _taps(device: InputDevice, down: set[str]) -> list[str]:
    """From its events, so that a tap within one slow frame is not lost. Brings `down` up to date."""
    tapped = []
    for event in device.get_button_events().events if device.has_button_event() else ():
        name = _BUTTONS.get(event.button.name)
        if name and event.type == ButtonEvent.T_down and name not in down:
            tapped.append(name)
            down.add(name)
        elif name and event.type == ButtonEvent.T_up:
            down.discard(name)
    return tapped
