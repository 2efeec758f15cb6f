"""The window under macOS. Panda3D's own fullscreen captures every display, so that no other app can show."""

import ctypes
from ctypes import CFUNCTYPE, c_char_p, c_ulong, c_void_p
from typing import Any

from panda3d.core import GraphicsPipe

from stormgate.desktop.window_system import WindowSystem

_RUNTIME = "/usr/lib/libobjc.A.dylib"
# NSWindowStyleMaskFullScreen.
_FULLSCREEN = 1 << 14


class Cocoa(WindowSystem):
    """Its fullscreen is that of the green button. Raises OSError where there is no Objective-C."""

    def __init__(self, pipe: GraphicsPipe) -> None:
        super().__init__(pipe)
        self._objc: Any = ctypes.CDLL(_RUNTIME)
        self._objc.sel_registerName.argtypes, self._objc.sel_registerName.restype = [c_char_p], c_void_p

    @property
    def fullscreen(self) -> bool:
        return bool(self._tell_window(b"styleMask", c_ulong) & _FULLSCREEN)

    def ask_for_fullscreen(self, wanted: bool) -> None:
        if wanted != self.fullscreen:
            self._tell_window(b"toggleFullScreen:", None, None)

    def _tell_window(self, selector: bytes, answer: Any, *objects: int | None) -> Any:
        # Panda3D's handle is the view.
        return self._send(self._send(self._handle, b"window", c_void_p), selector, answer, *objects)

    def _send(self, receiver: int | None, selector: bytes, answer: Any, *objects: int | None) -> Any:
        """objc_msgSend must be called as if it had the method's own signature."""
        signature = CFUNCTYPE(answer, *[c_void_p] * (2 + len(objects)))
        send = ctypes.cast(self._objc.objc_msgSend, signature)
        return send(receiver, self._objc.sel_registerName(selector), *objects)
