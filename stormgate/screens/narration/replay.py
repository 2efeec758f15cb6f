"""Tells a replay: where it stands, what the recorded player does, and the Conduit that is looked at."""

from stormgate.combat.units import TICK_RATE
from stormgate.screens.defense.replay.deeds import deed_of
from stormgate.screens.defense.replay.inspection import facts_of
from stormgate.screens.defense.replay.screen import ReplayScreen
from stormgate.screens.narration.agenda import Agenda, Rank, sentences
from stormgate.screens.narration.purse import PurseCommentary
from stormgate.screens.replays import words
from stormgate.screens.replays.deck import moment
from stormgate.ui import numbers


class ReplayCommentary:
    def __init__(self, screen: ReplayScreen, agenda: Agenda) -> None:
        self._session, self._projector = screen.session, screen.projector
        self._text = screen.session.text
        self._agenda = agenda
        self._purse = PurseCommentary(screen.session, agenda, lambda: screen.session.battle.state.balances)
        self._jumps, self._commands = self._projector.jumps, len(self._session.match.log)
        self._gate = self._session.battle.state.gate_hp
        self._told = self._readings()

    @property
    def restless(self) -> bool:
        """The timeline's words change by themselves while it plays."""
        return not self._session.clock.paused

    def summary(self) -> str:
        text, about, told = self._text, self._projector.playback.replay.about, self._readings()
        where = told["end"] or self._where()
        return sentences(
            text("replay.badge"),
            words.what(self._session.services, about),
            told["pause"],
            where,
            self._purse.all(),
        )

    def repeat(self) -> None:
        self._told["conduit"] = ""

    def close(self) -> None:
        pass

    def update(self) -> None:
        session, projector, post = self._session, self._projector, self._agenda.post
        if projector.seeking or projector.held:
            return
        log, gate, told = session.match.log, session.battle.state.gate_hp, self._told
        self._told = self._readings()
        changed = {topic: now for topic, now in self._told.items() if now != told[topic]}
        if projector.jumps != self._jumps:
            changed["wave"] = ""
            post("interface", sentences(self._where(), self._gate_words("speech.gate")), Rank.ANSWER)
        else:
            for tick, command in log[self._commands :][-1:]:
                post("deed", deed_of(session, command, tick).words, Rank.POLITE)
            if gate < self._gate:
                post("gate", self._gate_words("speech.gate_hit"), Rank.NEWS)
        for topic, now in changed.items():
            post(topic, now, Rank.NEWS if topic in ("wave", "end") else Rank.ANSWER)
        self._jumps, self._commands, self._gate = projector.jumps, len(log), gate

    def _readings(self) -> dict[str, str]:
        """Each is told when it changes."""
        session, projector, text = self._session, self._projector, self._text
        speed, ending = session.clock.speed, words.ending(text, projector.playback.replay.about)
        conduit = ""
        if session.selected:
            facts = facts_of(session, session.selected)
            conduit = sentences(facts.name, *(" ".join(row) for row in facts.rows))
        return {
            "wave": moment(text, projector.timeline, projector.position),
            "end": sentences(text("replay.ended"), ending) if projector.ended else "",
            "pause": text("speech.paused" if session.clock.paused else "replay.playing"),
            "speed": text("speech.speed", speed=text.said(speed if speed % 1 else int(speed))),
            "conduit": conduit,
        }

    def _where(self) -> str:
        position = self._projector.position
        return sentences(
            numbers.clock(position / TICK_RATE), moment(self._text, self._projector.timeline, position)
        )

    def _gate_words(self, key: str) -> str:
        battle = self._session.battle
        return self._text(key, hp=battle.state.gate_hp, most=battle.spec.map.gate.hp)
