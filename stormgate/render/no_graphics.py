"""Says why the game cannot draw, and what to do about it on this system."""

import ctypes
import os
import platform
import sys
from contextlib import suppress

from stormgate.content.errors import UserError
from stormgate.content.text import Text
from stormgate.desktop.xlib import Connection

_LIBRARIES = ("libGL.so.1", "libEGL.so.1")
# By the names in /etc/os-release.
_INSTALLING = {
    "debian": "sudo apt-get install libgl1 libegl1 libegl-mesa0 libgl1-mesa-dri",
    "fedora": "sudo dnf install mesa-libGL mesa-libEGL mesa-dri-drivers",
    "arch": "sudo pacman -S mesa libglvnd",
    "suse": "sudo zypper install Mesa-libGL1 Mesa-libEGL1 Mesa-dri",
}


class NoGraphics(UserError):
    """Its message is for the player, advice included."""


def old_driver(text: Text, driver: str) -> NoGraphics:
    advice = text("graphics.update_linux") if sys.platform == "linux" else _advice(text)
    return NoGraphics(f"{text('graphics.too_old', driver=driver.strip() or '?')}\n{advice}")


def no_window(text: Text, offscreen: bool) -> NoGraphics:
    if sys.platform == "linux" and not offscreen and (cause := _no_desktop(text)):
        return NoGraphics(cause)
    return NoGraphics(f"{text('graphics.no_buffer' if offscreen else 'graphics.no_window')}\n{_advice(text)}")


def _no_desktop(text: Text) -> str | None:
    if not (name := os.environ.get("DISPLAY")):
        return text("graphics.no_xwayland" if os.environ.get("WAYLAND_DISPLAY") else "graphics.no_display")
    if not _loads("libX11.so.6"):
        return None
    try:
        Connection().close()
    except OSError:
        return text("graphics.display_refused", name=name)
    return None


def _advice(text: Text) -> str:
    if sys.platform != "linux":
        return text("graphics.update_windows" if sys.platform == "win32" else "graphics.update_macos")
    families: list[str] = []
    with suppress(OSError, ValueError):
        release = platform.freedesktop_os_release()
        families = f"{release['ID']} {release.get('ID_LIKE', '')}".split()
    command = next((_INSTALLING[family] for family in families if family in _INSTALLING), None)
    advice = text("graphics.install_with", command=command) if command else text("graphics.install")
    missing = ", ".join(name for name in _LIBRARIES if not _loads(name))
    return f"{text('graphics.missing', libraries=missing)} {advice}" if missing else advice


def _loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True
