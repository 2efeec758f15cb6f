"""What every panel of Defense has to hand."""

from typing import TypeVar

from stormgate.screens.defense.session import Session
from stormgate.ui.panel import Panel

M = TypeVar("M")


class DefensePanel(Panel[M]):
    def __init__(self, session: Session) -> None:
        self.session = session
        self.text = session.text
        self.battle = session.battle
        self.state = session.battle.state
        self.spec = session.battle.spec
