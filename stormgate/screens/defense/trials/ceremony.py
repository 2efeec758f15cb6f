"""The timing of a Trial's beginning and end: when the briefing opens, and when each star lands."""

import itertools
from functools import cached_property

from stormgate.match.match import TRIALS
from stormgate.modes.defense.trials.catalogue import all_trials
from stormgate.modes.defense.trials.events import TrialLost, TrialWon
from stormgate.modes.defense.trials.grants import best_stars
from stormgate.modes.defense.trials.match import TrialMatch
from stormgate.modes.defense.trials.trial import Trial
from stormgate.screens.defense.session import Dialog, Session

# In seconds: from the result's opening to the first star's landing, and from each to the next.
_FIRST_STAR, _BETWEEN_STARS = 0.7, 0.55


class Ceremony:
    def __init__(self, session: Session, match: TrialMatch) -> None:
        # Back from its replay, the stars are all there.
        self._landed = match.stars_earned
        # From the profile, which after a rewind may know of a better end than the match's setup does.
        self.best_before = best_stars(session.services.saves.grants(TRIALS), match.trial.id)
        self._session = session
        self._match = match
        self._briefing_due = not match.tick and not match.log
        match.bus.subscribe(TrialWon, session.begin_climax)
        match.bus.subscribe(TrialWon, lambda _: session.services.sound.play("trial_won"))
        match.bus.subscribe(TrialLost, session.begin_climax)
        self.update()

    @cached_property
    def next_trial(self) -> Trial | None:
        trials = all_trials(self._session.services.library)
        following = (after for one, after in itertools.pairwise(trials) if one.id == self._match.trial.id)
        return next(following, None)

    def lands_at(self, star: int) -> float:
        session = self._session
        return session.climax_at + session.controls.defeat_seconds + _FIRST_STAR + star * _BETWEEN_STARS

    def skip_briefing(self) -> None:
        self._briefing_due = False
        if self._session.dialog is Dialog.BRIEFING:
            self._session.dialog = None

    def update(self) -> None:
        session = self._session
        # A new player reads How to play first.
        if self._briefing_due and not session.dialog:
            self._briefing_due = False
            session.open_dialog(Dialog.BRIEFING)
        if self._match.outcome and session.now >= self.lands_at(self._landed) and self._landed < self._stars:
            self._landed += 1
            session.services.sound.play("star")

    @cached_property
    def _stars(self) -> int:
        return self._match.stars_earned
