"""What the panels of a Trial have to hand."""

from typing import TypeVar

from stormgate.modes.defense.trials import words
from stormgate.modes.defense.trials.match import TrialMatch
from stormgate.screens.defense.panels.base import DefensePanel
from stormgate.screens.defense.session import Session
from stormgate.ui.painter import Kit
from stormgate.ui.theme import TextStyle

M = TypeVar("M")

_LONGEST_NAME = 120


def one_line(kit: Kit, name: str, style: TextStyle, width: float) -> str:
    """A pack's name for a Trial may be of any length, so it is cut where other text would shrink."""
    line = name[:_LONGEST_NAME]
    if line == name and kit.width(name, style) <= width:
        return name
    return kit.wrap(line, style, width - style.size)[0] + "…"


class TrialPanel(DefensePanel[M]):
    def __init__(self, session: Session, match: TrialMatch) -> None:
        super().__init__(session)
        self.match = match
        self.trial = match.trial
        self.language = session.services.text

    @property
    def name(self) -> str:
        return words.name(self.trial, self.language)
