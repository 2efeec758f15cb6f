"""The ways in which a machine can speak: its screen reader or its own voice, or else a command."""

import ctypes
import importlib
import os
import re
import shutil
import subprocess
import sys
import time
from collections.abc import Sequence
from contextlib import suppress
from typing import Any, Protocol

from stormgate.desktop.wishes import NO_DESKTOP

# What some synthesiser would take for markup, a phoneme or a command.
_NOT_TEXT = re.compile(r"[<>\[\]\\|\x00-\x1f\x7f-\x9f\ud800-\udfff]")
# Through Prism it stops only the message that it is on, takes this long over that, and queues all the rest.
_DISPATCHER, _SECONDS_TO_STOP = "Speech Dispatcher", 0.25
_SECONDS_TO_ANSWER = 5
# Glib::set_init_to_users_preferred_locale(bool), in the glibmm that Prism brings on Linux.
_GLIBMM_TAKES_LOCALE = "_ZN4Glib34set_init_to_users_preferred_localeEb"


class NoVoiceError(Exception):
    """Says what was tried."""


class Voice(Protocol):
    name: str

    @property
    def speaking(self) -> bool | None:
        """None if it cannot tell, as most screen readers cannot."""

    def say(self, words: str, languages: Sequence[str], interrupt: bool) -> None:
        """`languages` are the tags of one language, the favourite accent first."""

    def stop(self) -> None: ...


def plain(words: str) -> str:
    return " ".join(_NOT_TEXT.sub(" ", words).split())


def open_voice() -> Voice:
    """It can take seconds."""
    if os.environ.get(NO_DESKTOP):
        raise NoVoiceError(f"{NO_DESKTOP} is set")
    try:
        return PrismVoice(importlib.import_module("prism"))
    except Exception as error:  # A native library can fail to load in any way.
        causes = [f"Prism: {error}"]
    for program in _COMMANDS:
        try:
            if shutil.which(program):
                return CommandVoice(program)
        except (OSError, subprocess.SubprocessError) as error:
            causes.append(f"{program}: {error}")
    raise NoVoiceError("; ".join(causes))


def prism_context(prism: Any) -> Any:
    """Left alone, it gives C and C++ the user's locale, and Panda3D and the driver write 2048 as 2.048."""
    if sys.platform == "linux":
        with suppress(OSError, AttributeError):
            ctypes.CDLL("libprism.so", os.RTLD_NOLOAD)[_GLIBMM_TAKES_LOCALE](False)
    return prism.Context()


class PrismVoice:
    """Prism prefers a running screen reader, which keeps its own voice and also feeds a braille display."""

    def __init__(self, prism: Any) -> None:
        self._context = prism_context(prism)
        # Speech Dispatcher's own command is better: it starts at once, and drops what has been overtaken.
        only_orca = shutil.which("spd-say")
        self._backend = (
            self._context.create(prism.BackendId.ORCA) if only_orca else self._context.create_best()
        )
        self._can = self._backend.features
        self.name: str = self._backend.name
        self._languages: Sequence[str] = ()
        self._queued = False

    @property
    def speaking(self) -> bool | None:
        return bool(self._backend.speaking) if self._can.supports_is_speaking else None

    def say(self, words: str, languages: Sequence[str], interrupt: bool) -> None:
        if languages != self._languages:
            self._languages = languages
            # A wrong accent is better than silence.
            with suppress(Exception):
                self._choose_voice()
        queues = self.name == _DISPATCHER
        if queues and interrupt and self._queued:
            self.stop()
            time.sleep(_SECONDS_TO_STOP)
        self._queued = not interrupt
        (self._backend.output if self._can.supports_output else self._backend.speak)(words, interrupt)
        if queues:
            time.sleep(_SECONDS_TO_STOP)

    def stop(self) -> None:
        # It is an error to stop one that is silent.
        with suppress(Exception):
            self._backend.stop()

    def _choose_voice(self) -> None:
        """The player's own stays, if it speaks the language."""
        backend, language = self._backend, _language_of(self._languages[0])
        if not self._can.supports_set_voice:
            return
        tags = [backend.get_voice_language(index).lower() for index in range(backend.voices_count)]
        if self._can.supports_get_voice and _language_of(tags[backend.voice]) == language:
            return
        wished = [tag.lower() for tag in self._languages]
        fitting = [index for index, tag in enumerate(tags) if _language_of(tag) == language]
        if fitting:
            backend.voice = min(fitting, key=lambda index: [*wished, tags[index]].index(tags[index]))


def _language_of(tag: str) -> str:
    return re.split("[-_]", tag)[0].lower()


# Each lasts for as long as it speaks. The words follow as one argument, and no shell sees them.
_COMMANDS = {
    "spd-say": ("--wait", "--application-name", "stormgate", "--language", "{language}", "--"),
    "espeak-ng": ("-b", "1", "-v", "{language}", "--"),
    "say": ("--",),
}


class CommandVoice:
    def __init__(self, program: str) -> None:
        self.name = program
        self._process: subprocess.Popen[bytes] | None = None
        self._overtaken: list[subprocess.Popen[bytes]] = []
        # It may be installed with no server to talk to.
        if program == "spd-say":
            asking = [program, "--list-output-modules"]
            subprocess.run(asking, capture_output=True, timeout=_SECONDS_TO_ANSWER, check=True)

    @property
    def speaking(self) -> bool:
        if self._process and self._process.poll():
            raise OSError(f"{self.name} ended with status {self._process.returncode}")
        return self._process is not None and self._process.returncode is None

    def say(self, words: str, languages: Sequence[str], interrupt: bool) -> None:
        # spd-say is cancelled by the next. Killed, it would leave the news of that to its successor.
        if self.name == "spd-say" and self._process:
            self._overtaken = [one for one in (*self._overtaken, self._process) if one.poll() is None]
        else:
            self._end()
        options = [option.format(language=_language_of(languages[0])) for option in _COMMANDS[self.name]]
        quiet = subprocess.DEVNULL
        # As UTF-8, whatever the locale.
        command: list[str | bytes] = [self.name, *options, words.encode()]
        self._process = subprocess.Popen(command, stdin=quiet, stdout=quiet, stderr=quiet)

    def stop(self) -> None:
        # Its server speaks on without it, until another message cuts in.
        if self._end() and self.name == "spd-say":
            subprocess.run([self.name, " "], capture_output=True, timeout=_SECONDS_TO_ANSWER, check=False)

    def _end(self) -> bool:
        """Returns whether it was still speaking."""
        process, self._process = self._process, None
        if process is None or process.poll() is not None:
            return False
        process.kill()
        process.wait()
        return True
