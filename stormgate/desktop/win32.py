"""The window under Windows. Panda3D's own fullscreen sets a video mode, and only on the main monitor."""

import ctypes
from ctypes import byref, c_int, c_long, c_uint, c_void_p, sizeof
from pathlib import Path
from typing import Any

from panda3d.core import GraphicsPipe

from stormgate.desktop.placement import Area
from stormgate.desktop.window_system import WindowSystem

_STYLE = -16
# WS_CAPTION, WS_THICKFRAME and WS_MAXIMIZEBOX.
_FRAME = 0x00C00000 | 0x00040000 | 0x00010000
# Flags of SetWindowPos.
_KEEP_PLACE, _KEEP_ORDER, _FRAME_CHANGED = 0x0003, 0x0204, 0x0020
_MAIN_MONITOR, _NEAREST_MONITOR = 1, 2
_RESTORE = 9
_SET_ICON, _ICON, _FROM_FILE = 0x0080, 1, 0x0010
# The system metrics that give the sides of the small icon and of the large one.
_ICON_METRICS = (49, 11)

_Edges = c_long * 4


class _MonitorInfo(ctypes.Structure):
    _fields_ = (("size", c_uint), ("whole", _Edges), ("free", _Edges), ("flags", c_uint))


class _Placement(ctypes.Structure):
    _fields_ = (("size", c_uint), ("flags", c_uint), ("show", c_uint), ("places", c_long * 8))


class Win32(WindowSystem):
    """Make it after the pipe, which turns DPI awareness on: before that, Windows gives scaled sizes."""

    def __init__(self, pipe: GraphicsPipe) -> None:
        super().__init__(pipe)
        self._user: Any = getattr(ctypes, "WinDLL")("user32")  # noqa: B009
        self._user.MonitorFromWindow.restype = self._user.LoadImageW.restype = c_void_p
        # While it is fullscreen: the style and the place to go back to.
        self._framed: tuple[int, _Placement] | None = None

    def room(self) -> Area:
        left, top, right, bottom = self._monitor(None, _MAIN_MONITOR).free
        frame = _Edges()
        self._user.AdjustWindowRect(byref(frame), _FRAME, False)
        return Area(left, top, right - left, bottom - top).trimmed(-frame[1], frame[2])

    @property
    def fullscreen(self) -> bool:
        return self._framed is not None

    def ask_for_fullscreen(self, wanted: bool) -> None:
        user, window = self._user, c_void_p(self._handle)
        if wanted and not self._framed:
            placement = _Placement(sizeof(_Placement))
            user.GetWindowPlacement(window, byref(placement))
            left, top, right, bottom = self._monitor(window, _NEAREST_MONITOR).whole
            # A maximised window would stay clear of the taskbar.
            if user.IsZoomed(window):
                user.ShowWindow(window, _RESTORE)
            style = user.GetWindowLongW(window, _STYLE)
            self._framed = style, placement
            user.SetWindowLongW(window, _STYLE, c_int(style & ~_FRAME))
            area = left, top, right - left, bottom - top
            user.SetWindowPos(window, None, *area, _KEEP_ORDER | _FRAME_CHANGED)
        elif self._framed and not wanted:
            (style, placement), self._framed = self._framed, None
            user.SetWindowLongW(window, _STYLE, c_int(style))
            user.SetWindowPos(window, None, 0, 0, 0, 0, _KEEP_PLACE | _KEEP_ORDER | _FRAME_CHANGED)
            user.SetWindowPlacement(window, byref(placement))

    def _monitor(self, window: c_void_p | None, otherwise: int) -> _MonitorInfo:
        info = _MonitorInfo(sizeof(_MonitorInfo))
        self._user.GetMonitorInfoW(c_void_p(self._user.MonitorFromWindow(window, otherwise)), byref(info))
        return info

    def _show_icon(self, icons: Path) -> None:
        for large, metric in enumerate(_ICON_METRICS):
            side = self._user.GetSystemMetrics(metric)
            if icon := self._user.LoadImageW(None, str(icons / "icon.ico"), _ICON, side, side, _FROM_FILE):
                self._user.SendMessageW(c_void_p(self._handle), _SET_ICON, c_void_p(large), c_void_p(icon))
