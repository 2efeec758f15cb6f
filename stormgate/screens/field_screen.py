"""Keeps the field of a match on screen, lays it again when a look is saved, and closes both."""

from abc import ABC, abstractmethod
from typing import Any, Generic, Protocol, TypeVar

from stormgate.screens.match_session import MatchSession


class Field(Protocol):
    def close(self) -> None: ...


S = TypeVar("S", bound=MatchSession[Any])
F = TypeVar("F", bound=Field)


class BaseFieldScreen(ABC, Generic[S, F]):
    def __init__(self, session: S) -> None:
        self.session = session
        self._services = session.services
        self._lay_field()

    def resize(self) -> None:
        self.session.resize()

    def restyle(self) -> None:
        self._deafen_field()
        self.field.close()
        self._lay_field()
        self._services.interface.repaint()

    def close(self) -> None:
        self._services.sound.forget_orders()
        self.session.match.close()
        self.field.close()

    @abstractmethod
    def _new_field(self) -> F: ...

    def _lay_field(self) -> None:
        with self.session.match.bus.subscribing() as self._deafen_field:
            self.field: F = self._new_field()
