"""What is told of a match in every mode: refusals, the pace, hits on the Gate, the news and the hints."""

import math
from abc import ABC, abstractmethod
from typing import Any, ClassVar

from stormgate.screens.match_session import MatchSession
from stormgate.screens.narration.agenda import Agenda, Rank, sentences
from stormgate.screens.newsroom import Newsroom
from stormgate.screens.turn_session import TurnSession
from stormgate.ui.slot import Slot
from stormgate.ui.toasts import Toast

# In real seconds.
_BETWEEN_GATE_REPORTS = 4.0
_AFTER_A_COMMAND = 0.5


class Commentary(ABC):
    # The topics of toasts that it tells in its own way, as a leak with the Gate's health.
    _retold: ClassVar[tuple[str, ...]] = ("leak",)

    def __init__(self, session: MatchSession[Any], newsroom: Newsroom, agenda: Agenda) -> None:
        self._match_session = session
        self._newsroom = newsroom
        self._text = session.text
        self._agenda = agenda
        self._toasts: set[Toast] = set()
        self._hint = ""
        self._refusal = session.refusal
        self._pace = session.clock.paused, session.clock.speed
        self._commands, self._commanded_at = len(session.match.log), -math.inf
        self._gate_hit, self._gate_told_at = False, -math.inf
        with session.match.bus.subscribing() as self.close:
            self._listen()

    @abstractmethod
    def summary(self) -> str: ...

    @abstractmethod
    def _listen(self) -> None:
        """Subscribes to the match's events."""

    @abstractmethod
    def _running(self) -> bool:
        """Whether things change by themselves."""

    @abstractmethod
    def _gate_left(self) -> str:
        """What is said when the Gate has been hit."""

    @property
    def restless(self) -> bool:
        """Whether a control that changes now does so by itself, and not in answer to the player."""
        return self._running() and self._agenda.now - self._commanded_at > _AFTER_A_COMMAND

    def repeat(self) -> None:
        self._hint = ""

    def update(self) -> None:
        session, agenda = self._match_session, self._agenda
        if len(session.match.log) != self._commands:
            self._commands, self._commanded_at = len(session.match.log), agenda.now
        if session.refusal is not self._refusal:
            self._refusal = session.refusal
            agenda.post("refusal", session.refusal.message if session.refusal else "", Rank.ANSWER)

    def _tell(self, key: str, rank: Rank = Rank.NEWS, topic: str | None = None, **values: object) -> None:
        self._agenda.post(topic or key, self._text(f"speech.{key}", **values), rank)

    def _confirm(self, key: str, **values: object) -> None:
        self._agenda.post(key, self._text(f"speech.{key}", **values), Rank.ANSWER)

    def _on_gate_hit(self, _: object) -> None:
        self._gate_hit = True

    def _end(self, key: str) -> None:
        """Nothing that waits matters any more. The summary is read as it opens."""
        self._agenda.clear()
        self._agenda.post("end", self._text(key), Rank.URGENT)

    def _tell_pace(self, paused_itself: bool = False) -> None:
        clock = self._match_session.clock
        (was_paused, old_speed), self._pace = self._pace, (clock.paused, clock.speed)
        if clock.speed != old_speed:
            speed = self._text.said(clock.speed if clock.speed % 1 else int(clock.speed))
            self._tell("speed", Rank.ANSWER, "pace", speed=speed)
        elif clock.paused != was_paused:
            # When the game has paused itself, the news of the wave comes first.
            self._tell(
                "paused" if clock.paused else "resumed", Rank.NEWS if paused_itself else Rank.ANSWER, "pace"
            )

    def _tell_gate(self) -> None:
        if self._gate_hit and self._agenda.now - self._gate_told_at >= _BETWEEN_GATE_REPORTS:
            self._gate_hit, self._gate_told_at = False, self._agenda.now
            self._agenda.post("gate", self._gate_left(), Rank.URGENT)

    def _tell_toasts(self) -> None:
        newsroom, showing = self._newsroom, set()
        queues = (newsroom.warnings, Rank.URGENT), (newsroom.popups, Rank.NEWS), (newsroom.toasts, Rank.NEWS)
        for queue, rank in queues:
            for toast in (each.toast for each in queue.showing):
                showing.add(toast)
                if toast not in self._toasts and toast.topic not in self._retold:
                    words = sentences(toast.kicker, toast.title, toast.detail)
                    self._agenda.post(f"{rank.name} {toast.topic}", words, rank)
        self._toasts = showing

    def _tell_hint(self, bubble: type) -> None:
        words = " ".join(caption.text for caption in self._slot_of(bubble).captions)
        if not words:
            self._agenda.withdraw("hint")
        elif words != self._hint:
            self._hint = words
            self._agenda.post("hint", self._text("speech.hint", words=words), Rank.NEWS, lasting=True)

    def _slot_of(self, panel: type) -> Slot:
        return next(
            one for one in self._match_session.services.interface.slots if isinstance(one.panel, panel)
        )


class Voice:
    """Words a mode's own `speech` entries."""

    def __init__(self, session: MatchSession[Any], agenda: Agenda) -> None:
        self._text, self._agenda = session.text, agenda
        self._section = f"{session.match.setup.mode}.speech"

    def _say(self, key: str, /, **values: object) -> str:
        return self._text(f"{self._section}.{key}", **values)

    def _answer(self, key: str, /, **values: object) -> None:
        self._agenda.post(key, self._say(key, **values), Rank.ANSWER)


class TurnCommentary(Commentary, Voice):
    def __init__(self, session: TurnSession[Any], newsroom: Newsroom, agenda: Agenda) -> None:
        self._turn_session = session
        Voice.__init__(self, session, agenda)
        Commentary.__init__(self, session, newsroom, agenda)

    def _running(self) -> bool:
        return self._turn_session.running

    def _paused(self) -> str:
        session = self._turn_session
        return self._text("speech.paused") if session.clock.paused and session.fighting else ""
