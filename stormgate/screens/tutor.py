"""Teaches a mode: one hint at a time, each until it has been followed, dismissed or shown for long enough."""

from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, NamedTuple, Protocol

from stormgate.match.events import Event
from stormgate.screens.match_session import MatchSession


class Lesson(NamedTuple):
    # Given the session: a spot on the field or the name of a control, or None while it does not apply.
    aim: Callable[[Any], object]
    learnt: type[Event] | None = None
    # Which of those events count.
    proof: Callable[[Any], bool] = lambda _: True
    # It does not wait for the hint that shows to be read.
    urgent: bool = False


class Hint(NamedTuple):
    name: str
    aim: object


class HintTimes(Protocol):
    @property
    def hint_seconds(self) -> float: ...

    @property
    def hint_reading_seconds(self) -> float: ...


class Tutor(ABC):
    """Earlier lessons are the more urgent. The settings remember each by `prefix` and its name."""

    def __init__(
        self, session: MatchSession[Any], lessons: Mapping[str, Lesson], times: HintTimes, prefix: str = ""
    ) -> None:
        self.enabled = True
        self.lesson: Hint | None = None
        self._pupil = session
        self._lessons, self._times, self._prefix = lessons, times, prefix
        self._settings = session.services.settings
        self._seconds_shown: dict[str, float] = defaultdict(float)
        self._shown_at = 0.0
        self._asked: object = None
        for name, lesson in lessons.items():
            if lesson.learnt:
                session.match.bus.subscribe(lesson.learnt, partial(self._on_evidence, name))

    def dismiss(self) -> None:
        if self.lesson:
            self._learn(self.lesson.name)

    def update(self, seconds: float) -> None:
        # Not in game time, so that fast-forward cannot use a hint up before it is read.
        if self.lesson and self._time_runs():
            self._seconds_shown[self.lesson.name] += seconds
            if self._seconds_shown[self.lesson.name] > self._times.hint_seconds:
                self.dismiss()
        if self.enabled and self._asked != (situation := self._situation()):
            self._asked = situation
            self._choose_hint()

    @abstractmethod
    def _time_runs(self) -> bool:
        """Whether the hint that shows is being used up."""

    @abstractmethod
    def _situation(self) -> object:
        """The lessons are asked again whenever it changes."""

    def _withheld(self, name: str) -> bool:
        return False

    @property
    def _had_time_to_read(self) -> bool:
        return self._pupil.now - self._shown_at >= self._times.hint_reading_seconds

    def _knows(self, name: str) -> bool:
        return self._prefix + name in self._settings.values.hints_seen

    def _choose_hint(self) -> None:
        names = [name for name in self._lessons if not (self._knows(name) or self._withheld(name))]
        shown = self.lesson.name if self.lesson else None
        if shown in names and not self._had_time_to_read:
            names.sort(key=lambda name: (not self._lessons[name].urgent, name != shown))
        found = ((name, self._lessons[name].aim(self._pupil)) for name in names)
        self.lesson = next((Hint(name, aim) for name, aim in found if aim), None)
        if self.lesson and self.lesson.name != shown:
            self._shown_at = self._pupil.now

    def _on_evidence(self, name: str, event: Event) -> None:
        if self._lessons[name].proof(event):
            self._learn(name)

    def _learn(self, name: str) -> None:
        self._settings.remember_hint(self._prefix + name)
        self._asked = None
