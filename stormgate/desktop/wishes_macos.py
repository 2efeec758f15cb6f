"""Reduce Motion, Dim Flashing Lights and the preferred languages on macOS."""

import ctypes
import re

from stormgate.desktop.wishes_tools import answers
from stormgate.storage.settings import SystemWishes

DEFAULTS = "/usr/bin/defaults"
_MEDIA_ACCESSIBILITY = "/System/Library/Frameworks/MediaAccessibility.framework/MediaAccessibility"


def read() -> SystemWishes:
    motion, languages = answers(
        (DEFAULTS, "read", "com.apple.universalaccess", "reduceMotion"),
        (DEFAULTS, "read", "-g", "AppleLanguages"),
    )
    return SystemWishes(motion == "1", _dims_flashing_lights(), tuple(re.findall(r"[\w-]+", languages)))


def _dims_flashing_lights() -> bool:
    try:
        enabled = ctypes.CDLL(_MEDIA_ACCESSIBILITY).MADimFlashingLightsEnabled
    except (OSError, AttributeError):  # It came with macOS 13.3.
        return False
    enabled.restype = ctypes.c_bool
    return bool(enabled())
