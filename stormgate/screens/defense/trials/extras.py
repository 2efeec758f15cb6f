"""All that a Trial adds to the Defense screen."""

from typing import Any

from stormgate.modes.defense.trials.match import TrialMatch
from stormgate.screens.defense.announcer import Announcer
from stormgate.screens.defense.session import Session
from stormgate.screens.defense.trials.briefing import Briefing
from stormgate.screens.defense.trials.ceremony import Ceremony
from stormgate.screens.defense.trials.goals import TrialBadge, TrialGoals
from stormgate.screens.defense.trials.news import StarNews
from stormgate.screens.defense.trials.result import TrialResult
from stormgate.ui.panel import Panel


class TrialExtras:
    """A run gets none, and a replay only those that show how things stand."""

    def __init__(self, session: Session, announcer: Announcer) -> None:
        self.hud: list[Panel[Any]] = []
        self.signs: list[TrialGoals] = []
        self.dialogs: list[Panel[Any]] = []
        self.ceremony: Ceremony | None = None
        self._upkeep: list[Ceremony | StarNews] = []
        if not isinstance(match := session.match, TrialMatch):
            return
        self.hud.append(TrialBadge(session, match))
        self.signs.append(TrialGoals(session, match))
        if not session.watching:
            self.ceremony = ceremony = Ceremony(session, match)
            self.dialogs += Briefing(session, match), TrialResult(session, match, ceremony)
            self._upkeep += ceremony, StarNews(session, match, announcer.toasts)

    def update(self) -> None:
        for each in self._upkeep:
            each.update()
