"""Turns a match's events into cues, and its state into the music that it calls for."""

import math
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, Generic, TypeGuard

from stormgate.audio.mixer import Ambience
from stormgate.match.events import BatchEvent, Event
from stormgate.screens.match_session import MatchSession
from stormgate.screens.sound_table import OUTCOME, Choice, EventSound, ModeSounds, T

# The music takes seconds to follow, so the field need not be surveyed on every frame.
_SURVEY_SECONDS = 0.25


class MatchSoundtrack(ABC, Generic[T]):
    """With no sound card it does not listen."""

    def __init__(self, session: MatchSession[Any], sounds: ModeSounds[T]) -> None:
        self._shown, self._sound, self._read_table = session, session.services.sound, sounds.read
        self._rules: Mapping[str, EventSound] = {}
        # At 10x a frame brings dozens of events, and most are for a cue that it has already tried.
        self._tried: set[str] = set()
        self._pieces: dict[str, float] = {}
        self._surveyed_at = -math.inf
        self._sound.open(self._read_table, sounds.banks)
        if table := self._sound.table(self._read_table):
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
        return Ambience(self._pieces, self._in_dialog() or session.services.shell.covered, self._slowed())

    def catch_up(self) -> None:
        """After a replay has jumped: news that waits its turn is of another moment."""
        self._sound.forget_orders()

    def _hear(self, event: Event) -> None:
        if rule := self._rules.get(event.name):
            self._sound_out(rule, event)
            if rule.also:
                self._sound_out(rule.also, event)

    def _sound_out(self, choice: Choice, event: Event) -> None:
        by, cases = choice.by, choice.cases
        if (shooters := self._shooters(event)) is not None:
            for shooter in shooters:
                if self._try(cue := cases.get(self._kind_of(shooter, by), choice.cue) if by else choice.cue):
                    self._sound.play(cue, self._pan_at(self._x_of_shooter(shooter)))
        elif self._try(cue := cases.get(self._case_of(event, by), choice.cue) if by else choice.cue):
            self._sound.play(cue, self._pan_of(event))

    def _case_of(self, event: Event, by: str) -> str:
        value = self._outcome_of(event) if by == OUTCOME else getattr(event, by)
        return value if isinstance(value, str) else str(value).lower()

    def _try(self, cue: str | None) -> TypeGuard[str]:
        """Whether it is worth finding a pan for."""
        if not cue or cue in self._tried:
            return False
        self._tried.add(cue)
        return self._sound.wants(cue)

    def _pan_of(self, event: Event) -> float:
        """What has no place on the field is heard from the middle."""
        batch = isinstance(event, BatchEvent)
        if (at := getattr(event, "x", None)) is not None:
            return self._pan_at(float(at[0] if batch else at))
        if (x := self._x_of(event)) is None and (enemy := getattr(event, "enemy", None)) is not None:
            x = self._x_of_enemy(int(enemy[0] if batch else enemy))
        return 0.0 if x is None else self._pan_at(x)

    def _outcome_of(self, event: Event) -> str:
        return ""

    def _slowed(self) -> bool:
        return False

    @abstractmethod
    def _play_news(self, table: T) -> None: ...

    @abstractmethod
    def _music(self, table: T) -> dict[str, float]:
        """The intensity of each piece that should be playing."""

    @abstractmethod
    def _in_dialog(self) -> bool: ...

    @abstractmethod
    def _shooters(self, event: Event) -> Sequence[int] | None:
        """If it is a volley. Each of them chooses a cue of its own."""

    @abstractmethod
    def _kind_of(self, shooter: int, by: str) -> str: ...

    @abstractmethod
    def _x_of_shooter(self, shooter: int) -> float: ...

    @abstractmethod
    def _x_of_enemy(self, enemy: int) -> float | None: ...

    @abstractmethod
    def _x_of(self, event: Event) -> float | None:
        """Of one that has no `x` itself. With None, it happened where its enemy is."""

    @abstractmethod
    def _pan_at(self, x: float) -> float: ...
