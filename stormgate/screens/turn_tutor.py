"""Teaches a mode that takes turns, where a hint that asks for a deed can wait for it."""

from abc import abstractmethod
from collections.abc import Collection, Mapping
from typing import Any, ClassVar

from stormgate.screens.turn_session import TurnSession
from stormgate.screens.tutor import Lesson, Tutor


class TurnTutor(Tutor):
    """Having read one of the `asides` is enough, and so is one of them for a turn."""

    # Asides that cannot wait for another turn.
    _pressing: ClassVar[tuple[str, ...]] = ()

    def __init__(
        self, session: TurnSession[Any], lessons: Mapping[str, Lesson], asides: Collection[str], prefix: str
    ) -> None:
        super().__init__(session, lessons, session.controls, prefix)
        self._asides = asides
        self._step: object = None
        # The turn in which an aside was last read.
        self._aside_in: object = None

    @property
    def _shows_an_aside(self) -> bool:
        return self.lesson is not None and self.lesson.name in self._asides

    @property
    @abstractmethod
    def _turn(self) -> object:
        """The round or the wave, and its phase."""

    @property
    @abstractmethod
    def _followed(self) -> str | None:
        """The lesson whose advice is being taken, where no event tells of that."""

    def update(self, seconds: float) -> None:
        step = len(self._pupil.match.log), self._turn, self._pupil.clock.speed
        if step != self._step and self._shows_an_aside and self._had_time_to_read:
            self.dismiss()
        self._step = step
        if not self.enabled:
            self.lesson = None
        elif (followed := self._followed) and not self._knows(followed):
            self._learn(followed)
        super().update(seconds)

    def dismiss(self) -> None:
        if self._shows_an_aside:
            self._aside_in = self._turn
        super().dismiss()

    def _withheld(self, name: str) -> bool:
        return self._aside_in == self._turn and name in self._asides and not name.startswith(self._pressing)
