"""A connection of our own to the X server, for the few calls that Panda3D does not make."""

import ctypes
from collections.abc import Iterator, Sequence
from ctypes import POINTER, byref, c_int, c_long, c_ulong, c_void_p

from stormgate.desktop.placement import Area

FOCUS_OUT, PROPERTY_NOTIFY = 10, 28
_CLIENT_MESSAGE = 33
_FOCUS_AND_PROPERTIES = 1 << 21 | 1 << 22
_TO_THE_MANAGER = 1 << 19 | 1 << 20
_CARDINAL, _REPLACE, _ANY_TYPE = 6, 0, 0
_LONGEST_PROPERTY = 256


class _Event(ctypes.Structure):
    """A client message, padded to the size of any event."""

    _fields_ = (
        ("type", c_int),
        ("serial", c_ulong),
        ("send_event", c_int),
        ("display", c_void_p),
        ("window", c_ulong),
        ("message_type", c_ulong),
        ("format", c_int),
        ("data", c_long * 24),
    )


class _Monitor(ctypes.Structure):
    _fields_ = (
        ("name", c_ulong),
        *((name, c_int) for name in ("primary", "automatic", "noutput", "x", "y", "width", "height")),
        ("millimetres", c_int * 2),
        ("outputs", c_void_p),
    )


class Connection:
    """Raises OSError where there is no Xlib or no server."""

    def __init__(self) -> None:
        self._x = x = ctypes.CDLL("libX11.so.6")
        x.XOpenDisplay.restype = c_void_p
        x.XInternAtom.restype = x.XDefaultRootWindow.restype = c_ulong
        self._display = c_void_p(x.XOpenDisplay(None))
        if not self._display:
            raise OSError("there is no X server")
        self.root: int = x.XDefaultRootWindow(self._display)

    def close(self) -> None:
        self._x.XCloseDisplay(self._display)

    def atom(self, name: str) -> int:
        return int(self._x.XInternAtom(self._display, name.encode(), False))

    def numbers(self, window: int, name: str) -> list[int]:
        """A property of atoms, windows or cardinals. It is empty if there is none."""
        kind, bits, count, rest, data = c_ulong(), c_int(), c_ulong(), c_ulong(), POINTER(c_long)()
        asked = c_ulong(window), c_ulong(self.atom(name)), c_long(0), c_long(_LONGEST_PROPERTY), False
        answers = map(byref, (kind, bits, count, rest, data))
        if self._x.XGetWindowProperty(self._display, *asked, c_ulong(_ANY_TYPE), *answers) or not data:
            return []
        found = data[: count.value] if bits.value == 32 else []
        self._x.XFree(data)
        return list(found)

    def set_numbers(self, window: int, name: str, numbers: Sequence[int]) -> None:
        target = c_ulong(window), c_ulong(self.atom(name)), c_ulong(_CARDINAL)
        data = (c_ulong * len(numbers))(*numbers)
        self._x.XChangeProperty(self._display, *target, 32, _REPLACE, data, len(numbers))
        self._x.XFlush(self._display)

    def ask_manager(self, window: int, name: str, *data: int) -> None:
        message = _Event(_CLIENT_MESSAGE, 0, True, self._display, window, self.atom(name), 32, data)
        self._x.XSendEvent(self._display, c_ulong(self.root), False, c_long(_TO_THE_MANAGER), byref(message))
        self._x.XFlush(self._display)

    def watch(self, window: int) -> None:
        self._x.XSelectInput(self._display, c_ulong(window), c_long(_FOCUS_AND_PROPERTIES))
        self._x.XFlush(self._display)

    def events(self) -> Iterator[int]:
        """The types of those that have come from the watched window."""
        while self._x.XPending(self._display):
            event = _Event()
            self._x.XNextEvent(self._display, byref(event))
            yield event.type

    def main_monitor(self) -> Area | None:
        try:
            randr, count = ctypes.CDLL("libXrandr.so.2"), c_int()
            randr.XRRGetMonitors.restype = POINTER(_Monitor)
        except (OSError, AttributeError):
            return None
        monitors = randr.XRRGetMonitors(self._display, c_ulong(self.root), True, byref(count))
        if not monitors:
            return None
        main = max(monitors[: count.value], key=lambda monitor: monitor.primary, default=None)
        area = Area(main.x, main.y, main.width, main.height) if main else None
        randr.XRRFreeMonitors(monitors)
        return area
