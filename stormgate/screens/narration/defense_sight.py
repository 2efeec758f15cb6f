"""Tells Storm Sight's forecast: once a break, and again when a change has altered it."""

from stormgate.screens.defense import sight_words
from stormgate.screens.defense.session import Session
from stormgate.screens.defense.sight import Mood
from stormgate.screens.narration.agenda import Agenda, Rank, sentences

_TOPIC = "forecast"


class SightCommentary:
    def __init__(self, session: Session, agenda: Agenda) -> None:
        self._session = session
        self._agenda = agenda
        self._outlook: object = None
        self._told = ""

    def all(self) -> str:
        """Nothing, unless a forecast is ready."""
        session, (mood, forecast, _) = self._session, self._session.sight.outlook
        if mood is not Mood.READY or not forecast:
            return ""
        text = session.text
        leaks = (
            text("sight.spoken_line", line=line.line + 1, count=line.leaks)
            for line in forecast.lines
            if line.leaks
        )
        return sentences(text("sight.spoken", verdict=sight_words.verdict(session, forecast)), *leaks)

    def update(self) -> None:
        outlook = self._session.sight.outlook
        if outlook is self._outlook:
            return
        self._outlook, words = outlook, self.all()
        if outlook.mood is Mood.WORKING:
            return
        if not words:
            self._agenda.withdraw(_TOPIC)
        elif words != self._told:
            self._agenda.post(_TOPIC, words, Rank.NEWS)
        self._told = words
