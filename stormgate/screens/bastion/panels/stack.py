from typing import Any

from stormgate.screens.bastion.session import Session
from stormgate.ui.panel import Panel


class Hud:
    def __init__(self, session: Session) -> None:
        self.standing: list[Panel[Any]] = []
        self.notices: list[Panel[Any]] = []
        self.dialogs: list[Panel[Any]] = []

    def update(self, seconds: float) -> None: ...

    def forget(self) -> None:
        """After a replay has jumped."""

    def rebuild(self) -> None:
        """After a look has been saved."""
