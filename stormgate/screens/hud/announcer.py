"""What the announcers of the modes that take turns have in common."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Any, Generic, TypeVar

from stormgate.screens.hud.voice import HudVoice
from stormgate.screens.newsroom import Newsroom
from stormgate.ui.symbols import Symbol
from stormgate.ui.toasts import Toast

V = TypeVar("V", bound=HudVoice[Any])
Words = Callable[[], str]

# A round's or a wave's banner gives way to the next, whatever the speed.
BANNER = "banner"


class TurnAnnouncer(Newsroom, ABC, Generic[V]):
    """Its `warnings` are the banners."""

    def __init__(self, voice: V) -> None:
        theme = voice.session.kit.theme
        super().__init__(voice.session, theme.toasts_at_once)
        self._voice, self._colors, self._seconds = voice, theme.colors, theme.seconds

    @property
    @abstractmethod
    def _most_toasts(self) -> int:
        """That there is room for."""

    @property
    def hushed(self) -> bool:
        """While something else has the player's eye, news waits."""
        session = self._voice.session
        return bool(session.modal or session.services.shell.covered or session.match.outcome is not None)

    def update(self, seconds: float) -> None:
        self._follow_language()
        session, self.toasts.most = self._voice.session, self._most_toasts
        if not self.hushed:
            for queue in (self.toasts, self.warnings):
                queue.update(seconds, hurry=session.running and session.clock.speed > 1)

    def forget(self) -> None:
        for queue in (self.toasts, self.warnings):
            queue.clear()

    def _toast(
        self,
        topic: str,
        look: Symbol,
        kicker: str,
        title: Words,
        detail: Words,
        long: bool = False,
        first: bool = False,
    ) -> None:
        seconds = self._seconds.popup if long else self._seconds.milestone_toast
        say = self._voice.say
        self.toasts.post(
            lambda: Toast(topic, look.icon, look.color, title(), detail(), say(f"news.{kicker}"), seconds),
            first,
        )

    def _banner(self, look: Symbol, key: str, topic: str = BANNER, **values: object) -> None:
        def write() -> Toast:
            title = self._worded(f"{self._voice.section}.news.{key}", values)
            return Toast(topic, look.icon, look.color, title)

        self.warnings.post(write)
