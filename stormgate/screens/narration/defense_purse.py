"""Tells the currencies politely: only those that have changed, only into silence, and seldom."""

import math

from stormgate.screens.defense.session import Session
from stormgate.screens.narration.agenda import Agenda, Rank

# Real seconds. In a running fight they never stop changing.
_BETWEEN_REPORTS, _BETWEEN_REPORTS_IN_A_FIGHT = 2.0, 10.0


class PurseCommentary:
    def __init__(self, session: Session, agenda: Agenda) -> None:
        self._session = session
        self._agenda = agenda
        self._told = dict(session.battle.state.balances)
        self._told_at = -math.inf

    def all(self) -> str:
        self._told = {}
        return self._changes()

    def update(self) -> None:
        session, agenda = self._session, self._agenda
        fighting = session.battle.fighting and not session.clock.paused
        rest = _BETWEEN_REPORTS_IN_A_FIGHT if fighting else _BETWEEN_REPORTS
        if agenda.idle and agenda.now - self._told_at >= rest and self._told != session.battle.state.balances:
            agenda.post("purse", self._changes(), Rank.POLITE)

    def _changes(self) -> str:
        session, text, told = self._session, self._session.text, self._told
        self._told, self._told_at = dict(session.battle.state.balances), self._agenda.now
        return text.listed(
            text("speech.amount", amount=session.kit.whole(amount), currency=text(f"currency.{name}"))
            for name, amount in self._told.items()
            if told.get(name) != amount
        )
