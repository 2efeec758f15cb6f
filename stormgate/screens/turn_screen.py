"""What the screens of the modes that take turns have in common, played or watched."""

from abc import ABC, abstractmethod
from enum import Enum
from typing import Any, ClassVar, Protocol, TypeVar

from stormgate.match.mode import Bot
from stormgate.screens.field_screen import BaseFieldScreen, Field
from stormgate.screens.hud.stack import TurnHud
from stormgate.screens.pace import Pace
from stormgate.screens.turn_session import TurnSession
from stormgate.screens.turn_steering import TurnSteering
from stormgate.screens.turn_tutor import TurnTutor


class TurnField(Field, Protocol):
    def draw(self, seconds: float, jumped: bool) -> None: ...


S = TypeVar("S", bound=TurnSession[Any])
F = TypeVar("F", bound=TurnField)


class TurnFieldScreen(BaseFieldScreen[S, F]):
    """A field under a HUD."""

    hud: TurnHud[Any]

    def restyle(self) -> None:
        self.hud.rebuild()
        super().restyle()

    def _show(self, seconds: float, jumped: bool = False) -> None:
        self.hud.update(seconds)
        self.field.draw(seconds, jumped)


class TurnPlay(ABC):
    """The half of a screen that has a player, where a replay's has a `TurnViewer`."""

    _help: ClassVar[Enum]

    def __init__(self, session: TurnSession[Any], steering: TurnSteering[Any], guide: TurnTutor) -> None:
        self._played, self._steering, self.guide = session, steering, guide
        self._pace = Pace(session)

    def hand_over(self, bot: Bot[Any]) -> None:
        """Lets a bot play in the player's place. It needs no hints and no pauses."""
        self._pace.bot, self.guide.enabled = bot, False

    def read_input(self) -> None:
        self._steering.read()

    def simulate(self, seconds: float) -> None:
        self._pace.advance(seconds)

    def draw(self, seconds: float) -> None:
        session = self._played
        session.prompts.update()
        self.guide.update(seconds)
        self._show(seconds)
        if session.running:
            session.services.interface.hold_steady(
                (session.situation(), session.clock.speed, self._attention())
            )

    def suspend(self) -> None:
        self._steering.let_go()

    def open_help(self) -> None:
        self._played.open_dialog(self._help)

    @abstractmethod
    def _show(self, seconds: float) -> None:
        """The HUD and the field."""

    @abstractmethod
    def _attention(self) -> object:
        """What the player is pointing at or holding. In a fight, the panels answer a change of it at once."""
