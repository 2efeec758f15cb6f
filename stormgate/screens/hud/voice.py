"""Words a HUD from its mode's own text."""

from typing import Any, Generic, TypeVar

from stormgate.screens.turn_session import TurnSession

S = TypeVar("S", bound=TurnSession[Any])


class HudVoice(Generic[S]):
    def __init__(self, session: S) -> None:
        self.session = session
        self.text = session.text
        self.section = f"{session.match.setup.mode}.hud"

    def say(self, key: str, /, **values: object) -> str:
        return self.text(f"{self.section}.{key}", **values)
