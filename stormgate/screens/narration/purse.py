"""Tells the currencies politely: only those that have changed, only into silence, and seldom."""

import math
from collections.abc import Callable, Mapping
from typing import Any

from stormgate.screens.match_session import MatchSession
from stormgate.screens.narration.agenda import Agenda, Rank

# Real seconds. In a running fight they never stop changing.
_BETWEEN_REPORTS, _BETWEEN_REPORTS_IN_A_FIGHT = 2.0, 10.0


class PurseCommentary:
    """`section` is the part of the catalogue that names the `amounts`."""

    def __init__(
        self,
        session: MatchSession[Any],
        agenda: Agenda,
        amounts: Callable[[], Mapping[str, int]],
        section: str = "currency",
    ) -> None:
        self._session = session
        self._agenda = agenda
        self._amounts, self._section = amounts, section
        self._told = dict(amounts())
        self._told_at = -math.inf

    def all(self) -> str:
        self._told = {}
        return self._changes()

    def update(self, fighting: bool) -> None:
        agenda = self._agenda
        rest = (
            _BETWEEN_REPORTS_IN_A_FIGHT if fighting and not self._session.clock.paused else _BETWEEN_REPORTS
        )
        if agenda.idle and agenda.now - self._told_at >= rest and self._told != self._amounts():
            agenda.post("purse", self._changes(), Rank.POLITE)

    def _changes(self) -> str:
        session, text, told = self._session, self._session.text, self._told
        self._told, self._told_at = dict(self._amounts()), self._agenda.now
        return text.listed(
            text("speech.amount", amount=session.kit.whole(amount), currency=text(f"{self._section}.{name}"))
            for name, amount in self._told.items()
            if told.get(name) != amount
        )
