"""A HUD's panels, in the three groups that a screen's other panels lie between."""

from abc import ABC, abstractmethod
from typing import Any, Generic, TypeVar

from stormgate.screens.hud.announcer import TurnAnnouncer
from stormgate.screens.turn_session import TurnSession
from stormgate.ui.panel import CachedPanel, Panel

A = TypeVar("A", bound=TurnAnnouncer[Any])


class TurnHud(ABC, Generic[A]):
    standing: list[Panel[Any]]
    notices: list[Panel[Any]]
    dialogs: list[Panel[Any]]

    def __init__(self, session: TurnSession[Any], announcer: A) -> None:
        self.announcer = announcer
        self._match, self._interface = session.match, session.services.interface
        self._lit_for: object = None

    @property
    def panels(self) -> list[Panel[Any]]:
        return [*self.standing, *self.notices, *self.dialogs]

    def update(self, seconds: float) -> None:
        """Once a frame, before the interface is painted."""
        self.announcer.update(seconds)
        name = self._interface.pointed or ""
        if (basis := (name, len(self._match.log))) != self._lit_for:
            self._lit_for = basis
            self._light(name)

    def forget(self) -> None:
        """After a replay has jumped."""
        self.announcer.forget()
        self._lit_for = None
        self.rebuild()

    def rebuild(self) -> None:
        """The panels' models hold icons and colours, which a saved look may have changed."""
        for panel in self.panels:
            if isinstance(panel, CachedPanel):
                panel.forget()

    @abstractmethod
    def _light(self, control: str) -> None:
        """Lights on the field what that control is about."""
