"""Reads what the player has already told their desktop."""

import os
import re
import sys
from collections.abc import Iterable

from stormgate.desktop import wishes_linux, wishes_macos, wishes_windows
from stormgate.storage.settings import SystemWishes

# Set to anything, it keeps the game from the desktop's settings and its speech. The tests set it.
NO_DESKTOP = "STORMGATE_NO_DESKTOP"

# As in de_AT.UTF-8@euro or zh-Hans-CN. "C" and "POSIX" name no language.
_LOCALE = re.compile(r"([a-z]{2,3})(?:[-_][A-Z][a-z]{3})?(?:[-_]([A-Z]{2}|\d{3}))?(?:[-.@].*)?")


def read_wishes(platform: str = sys.platform) -> SystemWishes:
    """Never raises: what cannot be read was not wished for."""
    reader = {"win32": wishes_windows, "darwin": wishes_macos}.get(platform, wishes_linux)
    told = SystemWishes() if os.environ.get(NO_DESKTOP) else reader.read()
    languages = _language_tags((*told.languages, *_locales()))
    return SystemWishes(told.reduced_motion, told.no_flashes or told.reduced_motion, languages)


def _locales() -> list[str]:
    """In gettext's order."""
    locale = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), "")
    return [] if locale in ("C", "POSIX") else [*os.environ.get("LANGUAGE", "").split(":"), locale]


def _language_tags(locales: Iterable[str]) -> tuple[str, ...]:
    """A region's language comes straight after it, so that de-AT finds de before the next favourite."""
    tags = []
    for found in filter(None, map(_LOCALE.fullmatch, locales)):
        language, region = found.groups()
        tags += [f"{language}-{region}", language] if region else [language]
    return tuple(dict.fromkeys(tags))
