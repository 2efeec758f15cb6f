"""Tells what the keys' or the pad's cursor is on, where that is, and what pressing would do."""

import math

from stormgate.screens.defense.panels.selection import conduit_name
from stormgate.screens.defense.panels.tags import AimTag
from stormgate.screens.defense.session import Session
from stormgate.screens.defense.targets import Kind, Target
from stormgate.screens.narration.agenda import Agenda, Rank, sentences
from stormgate.screens.narration.wording import Wording

_HOURS = 12


class CursorCommentary:
    def __init__(self, session: Session, wording: Wording, agenda: Agenda) -> None:
        self._session = session
        self._wording = wording
        self._agenda = agenda
        self._told: object = None
        self._enemy: int | None = None

    def repeat(self) -> None:
        self._told = None

    def update(self) -> None:
        session = self._session
        target = session.aim.target if session.aim and not session.by_mouse else None
        if target is None or session.services.interface.focus.name:
            self._told = None
        elif (subject := (target.kind, target.id, session.carry, session.placing)) != self._told:
            # The cursor leaves a dead enemy by itself, and in a fast fight that would drown all else.
            by_itself = self._enemy is not None and session.battle.world.enemies.row(self._enemy) is None
            rank = Rank.POLITE if by_itself and self._told and target.kind is Kind.ENEMY else Rank.ANSWER
            self._told, self._enemy = subject, target.id if target.kind is Kind.ENEMY else None
            # The tag of a Conduit that is not selected repeats its name.
            words = sentences(*dict.fromkeys((self._name(target), *self._tag())), self._place(target))
            self._agenda.post("cursor", words, rank)

    def _name(self, target: Target) -> str:
        session = self._session
        if target.kind is Kind.CONDUIT and (conduit := session.battle.state.conduits.get(target.id)):
            return conduit_name(session, conduit)
        # The tags of the others name them.
        key = f"speech.{target.kind.name.lower()}_target"
        return session.text(key) if key in session.text else ""

    def _tag(self) -> list[str]:
        """The label beside the cursor has the action, its price, and why it would be refused."""
        slot = next(one for one in self._session.services.interface.slots if isinstance(one.panel, AimTag))
        return self._wording.phrases(slot, slot.captions)

    def _place(self, target: Target) -> str:
        """As on a clock's face about the Gate, in the units of a Conduit's range."""
        text, (x, y) = self._session.text, target.point
        if target.kind is Kind.GATE:
            return ""
        hour = round(math.atan2(x, y) / math.tau * _HOURS) % _HOURS or _HOURS
        place = text("speech.place", hour=hour, distance=round(math.hypot(x, y) / 10) * 10)
        line = self._line(target)
        return place if line is None else text("speech.place_on_line", line=line + 1, place=place)

    def _line(self, target: Target) -> int | None:
        battle = self._session.battle
        if target.kind is Kind.JUNCTION:
            return battle.board.junctions[target.id].line
        if target.kind is Kind.CONDUIT and (conduit := battle.state.conduits.get(target.id)):
            return battle.board.junctions[conduit.junction].line
        if target.kind is Kind.ENEMY and (row := battle.world.enemies.row(target.id)) is not None:
            return int(battle.world.enemies.route[row])
        return None
