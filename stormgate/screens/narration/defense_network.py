"""Tells what becomes of attuned Links and Circuits, and what Stones do."""

import math

from stormgate.modes.defense import events
from stormgate.screens.defense.link_words import link_name
from stormgate.screens.defense.session import Session
from stormgate.screens.narration.agenda import Agenda, Rank

# In real seconds. Several Stones may each pound every few seconds of the game's.
_BETWEEN_STUN_REPORTS = 6.0


class NetworkCommentary:
    """It subscribes as it is made."""

    def __init__(self, session: Session, agenda: Agenda) -> None:
        self._text = session.text
        self._agenda = agenda
        self._stun_told_at = -math.inf
        subscribe = session.match.bus.subscribe
        subscribe(events.LinkAttuned, self._on_attuned)
        subscribe(events.CircuitClosed, lambda _: self._answer("circuit_closed"))
        subscribe(events.CircuitBroken, lambda _: self._answer("circuit_broken"))
        subscribe(events.EnemiesMerged, self._on_merge)
        subscribe(events.EnemyPounded, self._on_pound)

    def _answer(self, key: str) -> None:
        self._agenda.post(key, self._text(f"speech.{key}"), Rank.ANSWER)

    def _on_attuned(self, event: events.LinkAttuned) -> None:
        self._agenda.post(f"attuned {event.effect}", link_name(self._text, event.effect), Rank.ANSWER)

    def _on_merge(self, event: events.EnemiesMerged) -> None:
        words = self._text("speech.merged", enemy=self._text(f"enemy.{event.type}"), size=event.size)
        self._agenda.post("merged", words, Rank.NEWS)

    def _on_pound(self, event: events.EnemyPounded) -> None:
        if event.conduits and self._agenda.now - self._stun_told_at >= _BETWEEN_STUN_REPORTS:
            self._stun_told_at = self._agenda.now
            self._agenda.post("stunned", self._text("speech.stunned", count=len(event.conduits)), Rank.NEWS)
