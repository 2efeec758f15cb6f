"""Logs a sitting, and sees to it that the player learns why it ended, with or without a terminal."""

import argparse
import json
import sys
import traceback
from contextlib import suppress
from typing import Self

from stormgate.content.errors import UserError
from stormgate.content.library import Library
from stormgate.content.text import Text, preferred_language
from stormgate.desktop import console, message_box
from stormgate.desktop.log import LOGGER, GameLog
from stormgate.desktop.wishes import read_wishes
from stormgate.render.no_graphics import NoGraphics
from stormgate.storage.files import home

# For when the game's text is among what is broken.
_TITLE = "Storm Gate Defenders"
_LAST_RESORT = "The game cannot run. Installing it again may help."


class Failures:
    """An unexpected error leaves the block as a UserError that says where the log is."""

    def __init__(self, language: str | None = None) -> None:
        self.log = GameLog(home())
        # The game's own, once there is one.
        self.text: Text | None = None
        self._language = language

    def __enter__(self) -> Self:
        # Panda3D prints a task's error by this hook before it passes the error on.
        self._hook, sys.excepthook = sys.excepthook, lambda *_: None
        return self

    def __exit__(self, kind: object, error: BaseException | None, trace: object) -> None:
        sys.excepthook = self._hook
        if isinstance(error, UserError):
            LOGGER.error("%s", error)
            self._box(str(error) if isinstance(error, NoGraphics) else self._say("bad_files", cause=error))
        elif isinstance(error, Exception) and not isinstance(error, argparse.ArgumentError):
            if report := self.log.report(error):
                message = self._say("unexpected", file=report)
            else:
                message = self._say("unexpected_no_log", cause="".join(traceback.format_exception(error)))
            self.log.finish(owes_news=not (self._box(message) or console.is_terminal()))
            raise UserError(message) from None
        self.log.finish()

    def mention_crash_in_starting(self) -> None:
        """Before the window opens, since this start may crash at the same place."""
        crash = self.log.last_crash
        if crash and crash.while_starting:
            message = self._say("crashed_starting", file=crash.report)
            console.complain(message)
            if self._box(message):
                self.log.last_crash = None

    def tell(self, message: str) -> None:
        """For news that must not be missed, when there is no window to give it in."""
        console.complain(message)
        self._box(message)

    def _box(self, message: str) -> bool:
        return message_box.show_if_unread(self.text("game.title") if self.text else _TITLE, message)

    def _say(self, key: str, **values: object) -> str:
        try:
            self.text = self.text or self._own_text()
        except Exception:  # whatever stopped the game may stop this too
            self.text = None
        if self.text and f"failure.{key}" in self.text:
            return self.text(f"failure.{key}", **values)
        self.text = None
        return "\n\n".join([_LAST_RESORT, *map(str, values.values())])

    def _own_text(self) -> Text:
        library, chosen = Library(), None
        # Not by `SettingsFile`, which would set a damaged file aside with nobody there to tell.
        with suppress(OSError, ValueError, LookupError, TypeError):
            chosen = str(json.loads((home() / "settings.json").read_bytes())["language"])
        return Text(library, preferred_language(library, (self._language, chosen, *read_wishes().languages)))
