"""Keeps a voice on a thread of its own, since finding one takes seconds and any call to it may block."""

import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from queue import Empty, SimpleQueue
from threading import Thread
from typing import NamedTuple

from stormgate.desktop.speech_voices import Voice, open_voice, plain

_SECONDS_BETWEEN_LOOKS = 0.05
_SECONDS_FOR_LAST_WORDS = 2.0
_SECONDS_TO_CLOSE = 0.3


class _Order(NamedTuple):
    words: str
    languages: Sequence[str]
    interrupt: bool
    last: bool = False


class Speaker:
    """It is ready once it has a `name`, and of no more use once it has a `failure`."""

    def __init__(self, find: Callable[[], Voice] = open_voice) -> None:
        self.name: str | None = None
        self.failure: str | None = None
        self._find = find
        self._orders: SimpleQueue[_Order] = SimpleQueue()
        self._given = 0
        # How many orders it had carried out, and whether it was then speaking.
        self._seen: tuple[int, bool | None] = 0, None
        self._thread = Thread(target=self._work, name="speech", daemon=True)
        self._thread.start()

    @property
    def speaking(self) -> bool | None:
        """None if the voice cannot tell."""
        done, speaking = self._seen
        return done < self._given or speaking

    def say(self, words: str, languages: Sequence[str], interrupt: bool) -> None:
        self._given += 1
        self._orders.put(_Order(plain(words), languages, interrupt))

    def take_leave(self, words: str, languages: Sequence[str]) -> None:
        self._orders.put(_Order(plain(words), languages, interrupt=True, last=True))

    def close(self) -> None:
        self.take_leave("", ())
        self._thread.join(_SECONDS_TO_CLOSE)

    def _work(self) -> None:
        try:
            self._serve()
        except Exception as error:  # Whatever a voice does, the game goes on.
            self.failure = str(error) or type(error).__name__

    def _serve(self) -> None:
        voice, done = self._find(), 0
        self.name = voice.name
        while True:
            try:
                order = self._orders.get(timeout=_SECONDS_BETWEEN_LOOKS if self._seen[1] else None)
            except Empty:
                self._seen = done, voice.speaking
                continue
            if order.last:
                _finish(voice, order)
                return
            # What has been overtaken while a slow voice kept it waiting is left out.
            if order.words and self._orders.empty():
                voice = self._speak(voice, order)
            done += 1
            self._seen = done, voice.speaking

    def _speak(self, voice: Voice, order: _Order) -> Voice:
        try:
            voice.say(*order[:3])
        except Exception:  # The screen reader may have been closed, and another voice may do.
            voice = self._find()
            self.name = voice.name
            voice.say(*order[:3])
        return voice


def _finish(voice: Voice, order: _Order) -> None:
    with suppress(Exception):
        if order.words:
            voice.say(*order[:3])
            # Some voices fall silent as soon as they are let go of.
            time.sleep(_SECONDS_FOR_LAST_WORDS)
        else:
            voice.stop()
