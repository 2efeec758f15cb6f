"""Turns a match's events into cues, and its state into the music that it calls for."""

import math
from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import Any, Generic, Protocol, TypeGuard, TypeVar

from stormgate.audio.mixer import Ambience
from stormgate.audio.sound import Reader
from stormgate.match.events import Event
from stormgate.screens.match_session import MatchSession
from stormgate.screens.sound_table import EventSound

# The music takes seconds to follow, so the field need not be surveyed on every frame.
_SURVEY_SECONDS = 0.25


class Table(Protocol):
    @property
    def events(self) -> Mapping[str, EventSound]: ...


T = TypeVar("T", bound=Table)


class MatchSoundtrack(ABC, Generic[T]):
    """With no sound card it does not listen."""

    def __init__(self, session: MatchSession[Any], read_table: Reader[T]) -> None:
        self._shown, self._sound, self._read_table = session, session.services.sound, read_table
        self._rules: Mapping[str, EventSound] = {}
        # At 10x a frame brings dozens of events, and most are for a cue that it has already tried.
        self._tried: set[str] = set()
        self._pieces: dict[str, float] = {}
        self._surveyed_at = -math.inf
        if table := self._sound.table(read_table):
            self._rules = table.events
        if self._sound.has_device:
            session.match.bus.observe(self._hear)

    def update(self) -> Ambience:
        """Plays the cues that no event announces, and returns what should be playing under them."""
        session = self._shown
        self._tried.clear()
        if table := self._sound.table(self._read_table):
            self._rules = table.events
            self._play_news(table)
            if session.now - self._surveyed_at >= _SURVEY_SECONDS:
                self._surveyed_at, self._pieces = session.now, self._music(table)
        return Ambience(self._pieces, self._in_dialog() or session.services.shell.covered)

    def _hear(self, event: Event) -> None:
        if rule := self._rules.get(event.name):
            self._sound_out(rule, event)

    def _sound_out(self, rule: EventSound, event: Event) -> None:
        if self._try(cue := self._cue_for(rule, event)):
            self._sound.play(cue, self._pan_of(event))

    def _cue_for(self, rule: EventSound, event: Event) -> str | None:
        return rule.cue_for(event)

    def _try(self, cue: str | None) -> TypeGuard[str]:
        """Whether it is worth finding a pan for."""
        if not cue or cue in self._tried:
            return False
        self._tried.add(cue)
        return self._sound.wants(cue)

    @abstractmethod
    def _play_news(self, table: T) -> None: ...

    @abstractmethod
    def _music(self, table: T) -> dict[str, float]:
        """The intensity of each piece that should be playing."""

    @abstractmethod
    def _in_dialog(self) -> bool: ...

    @abstractmethod
    def _pan_of(self, event: Event) -> float: ...
