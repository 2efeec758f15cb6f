"""Tells a replay: where it stands, what the recorded player does, and the thing that is looked at."""

from stormgate.combat.units import TICK_RATE
from stormgate.screens.mode_text import ModeText
from stormgate.screens.narration.agenda import Agenda, Rank, sentences
from stormgate.screens.replays import words
from stormgate.screens.replays.deck import moment
from stormgate.screens.replays.viewer import Viewer
from stormgate.ui import numbers


class ReplayCommentary:
    def __init__(self, viewer: Viewer, agenda: Agenda) -> None:
        self._viewer, self._session, self._projector = viewer, viewer.watched, viewer.projector
        self._text = self._session.text
        self._agenda = agenda
        self._jumps, self._commands = self._projector.jumps, len(self._session.match.log)
        self._gate = viewer.gate()[0]
        self._told = self._readings()

    @property
    def restless(self) -> bool:
        """The timeline's words change by themselves while it plays."""
        return not self._session.clock.paused

    def summary(self) -> str:
        text, about, told = self._text, self._projector.playback.replay.about, self._readings()
        whole, holdings = self._session.kit.whole, self._viewer.holdings().items()
        amounts = (text("speech.amount", amount=whole(amount), currency=name) for name, amount in holdings)
        where = told["end"] or self._where()
        return sentences(
            text("replay.badge"),
            words.what(self._session.services, about),
            told["pause"],
            where,
            text.listed(amounts),
        )

    def repeat(self) -> None:
        self._told["inspected"] = ""

    def close(self) -> None:
        pass

    def update(self) -> None:
        session, projector, post = self._session, self._projector, self._agenda.post
        if projector.seeking or projector.held:
            return
        log, gate, told = session.match.log, self._viewer.gate()[0], self._told
        self._told = self._readings()
        changed = {topic: now for topic, now in self._told.items() if now != told[topic]}
        if projector.jumps != self._jumps:
            changed["wave"] = ""
            post("interface", sentences(self._where(), self._gate_words("speech.gate")), Rank.ANSWER)
        else:
            for tick, command in log[self._commands :][-1:]:
                post("deed", self._viewer.deed(len(log) - 1, command, tick).words, Rank.POLITE)
            if gate < self._gate:
                post("gate", self._gate_words("speech.gate_hit"), Rank.NEWS)
        for topic, now in changed.items():
            post(topic, now, Rank.NEWS if topic in ("wave", "end") else Rank.ANSWER)
        self._jumps, self._commands, self._gate = projector.jumps, len(log), gate

    def _readings(self) -> dict[str, str]:
        """Each is told when it changes."""
        session, projector, text = self._session, self._projector, self._text
        speed, ending = session.clock.speed, words.ending(text, projector.playback.replay.about)
        return {
            "wave": moment(text, projector.timeline, projector.position),
            "end": sentences(text("replay.ended"), ending) if projector.ended else "",
            "pause": text("speech.paused" if session.clock.paused else "replay.playing"),
            "speed": text("speech.speed", speed=text.said(speed if speed % 1 else int(speed))),
            "inspected": sentences(*self._viewer.inspected()),
        }

    def _where(self) -> str:
        position = self._projector.position
        return sentences(
            numbers.clock(position / TICK_RATE), moment(self._text, self._projector.timeline, position)
        )

    def _gate_words(self, key: str) -> str:
        hp, most = self._viewer.gate()
        return ModeText(self._text, self._session.match.setup.mode)(key, hp=hp, most=most)
