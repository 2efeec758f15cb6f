"""A stand-in for Panda3D's InputDevice, which Python cannot make. It is plugged in by an event."""

from types import SimpleNamespace

from direct.showbase.MessengerGlobal import messenger
from panda3d.core import ButtonEvent, GamepadButton, InputDevice

SONY = 0x054C


class Gamepad:
    device_class = InputDevice.DeviceClass.gamepad

    def __init__(self, player, vendor=0x045E):
        self.vendor_id, self._player = vendor, player
        self._axes, self._events = {}, []
        messenger.send("connect-device", [self])

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.unplug()

    def unplug(self):
        messenger.send("disconnect-device", [self])
        self._player.frames(1)

    # Hands. Buttons and axes go by Panda3D's names.

    def hold(self, button, kind=ButtonEvent.T_down):
        self._events.append(SimpleNamespace(button=getattr(GamepadButton, button)(), type=kind))

    def let_go(self, button):
        self.hold(button, ButtonEvent.T_up)
        self._player.frames(1)

    def tap(self, *buttons):
        for button in buttons:
            self.hold(button)
            self.let_go(button)

    def lean(self, **axes):
        self._axes |= {getattr(InputDevice.Axis, name): value for name, value in axes.items()}
        self._player.frames(1)

    def flick(self, **axes):
        self.lean(**axes)
        self.lean(**dict.fromkeys(axes, 0.0))

    # What the game reads

    @property
    def axes(self):
        return [SimpleNamespace(axis=axis, value=value) for axis, value in self._axes.items()]

    def poll(self):
        pass

    def has_button_event(self):
        return bool(self._events)

    def get_button_events(self):
        events, self._events = self._events, []
        return SimpleNamespace(events=events)
