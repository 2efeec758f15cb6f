"""What the panels of a Trial have to hand."""

from typing import TypeVar

from stormgate.modes.defense.trials import words
from stormgate.modes.defense.trials.match import TrialMatch
from stormgate.screens.defense.panels.base import DefensePanel
from stormgate.screens.defense.session import Session

M = TypeVar("M")


class TrialPanel(DefensePanel[M]):
    def __init__(self, session: Session, match: TrialMatch) -> None:
        super().__init__(session)
        self.match = match
        self.trial = match.trial
        self.language = session.services.text

    @property
    def name(self) -> str:
        return words.name(self.trial, self.language)
