from typing import Any

from stormgate.screens.bastion.session import Session
from stormgate.ui.panel import Panel


class Guide:
    def __init__(self, session: Session) -> None:
        self.enabled = True
        self.standing: list[Panel[Any]] = []
        self.hints: list[Panel[Any]] = []
        self.dialogs: list[Panel[Any]] = []

    def update(self, seconds: float) -> None: ...
