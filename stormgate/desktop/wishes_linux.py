"""Reduced motion on Linux, where each desktop keeps it somewhere else. None has a setting for flashes."""

import os
import re
from contextlib import suppress
from pathlib import Path

from stormgate.desktop.wishes_tools import answers
from stormgate.storage.settings import SystemWishes

_PORTAL = (
    *("gdbus", "call", "--session", "--dest", "org.freedesktop.portal.Desktop"),
    *("--object-path", "/org/freedesktop/portal/desktop"),
    *("--method", "org.freedesktop.portal.Settings.ReadAll"),
    "['org.freedesktop.appearance', 'org.gnome.desktop.interface']",
)
_PORTAL_WISHES = "'reduced-motion': <uint32 1>", "'enable-animations': <false>"
_GNOME_ANIMATIONS = "gsettings", "get", "org.gnome.desktop.interface", "enable-animations"
_GNOME_MOTION = "gsettings", "get", "org.gnome.desktop.a11y.interface", "reduced-motion"


def read() -> SystemWishes:
    """A wish in any of the places counts, since the others merely hold their defaults."""
    return SystemWishes(reduced_motion=_in_files() or _by_tools())


def _in_files() -> bool:
    if _setting("kdeglobals", "KDE", "AnimationDurationFactor") in ("0", "0.0"):
        return True
    files = "gtk-3.0/settings.ini", "gtk-4.0/settings.ini"
    return any(_setting(file, "Settings", "gtk-enable-animations") in ("0", "false") for file in files)


def _setting(file: str, section: str, key: str) -> str:
    """Not by configparser, which a desktop's own extensions of the format can trip."""
    # A RuntimeError is a user with no home.
    with suppress(OSError, RuntimeError):
        path = Path(os.environ.get("XDG_CONFIG_HOME") or Path.home() / ".config", file)
        text = path.read_text(encoding="utf-8", errors="replace") if path.is_file() else ""
        for block in f"\n{text}".split(f"\n[{section}]")[1:]:
            if found := re.search(rf"^\s*{key}\s*=(.*)", block.split("\n[")[0], re.MULTILINE):
                return found[1].strip().lower()
    return ""


def _by_tools() -> bool:
    # With no session bus to join, gdbus would start one.
    portal = [_PORTAL] if os.environ.get("DBUS_SESSION_BUS_ADDRESS") else []
    animations, motion, *told = answers(_GNOME_ANIMATIONS, _GNOME_MOTION, *portal)
    wished_in_portal = any(wish in answer for wish in _PORTAL_WISHES for answer in told)
    return animations == "false" or motion == "'reduce'" or wished_in_portal
