"""Animation effects and the display languages on Windows, whose one switch covers flashes too."""

import ctypes
from typing import Any

from stormgate.storage.settings import SystemWishes

_SPI_GETCLIENTAREAANIMATION = 0x1042
_MUI_LANGUAGE_NAME = 0x8
_MOST_CHARACTERS = 1024


def read() -> SystemWishes:
    try:
        system = vars(ctypes)["windll"]
        return SystemWishes(reduced_motion=not _animates(system), languages=_languages(system))
    except (KeyError, OSError, AttributeError):
        return SystemWishes()


def _animates(system: Any) -> bool:
    """A call that fails leaves the answer at yes."""
    animates = ctypes.c_int(1)
    system.user32.SystemParametersInfoW(_SPI_GETCLIENTAREAANIMATION, 0, ctypes.pointer(animates), 0)
    return bool(animates.value)


def _languages(system: Any) -> tuple[str, ...]:
    names = ctypes.create_unicode_buffer(_MOST_CHARACTERS)
    count, length = ctypes.pointer(ctypes.c_ulong()), ctypes.pointer(ctypes.c_ulong(_MOST_CHARACTERS))
    system.kernel32.GetUserPreferredUILanguages(_MUI_LANGUAGE_NAME, count, names, length)
    return tuple(filter(None, "".join(names).split("\0")))
