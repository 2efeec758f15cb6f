"""What the screens that show a replay have in common. A mode mixes it into its own field's screen."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import partial
from typing import Any

from stormgate.match.commands import Command
from stormgate.match.playback import Playback
from stormgate.screens.match_session import MatchSession
from stormgate.screens.replays import words
from stormgate.screens.replays.deck import Deck
from stormgate.screens.replays.deeds import Deed, DeedRings, Lens
from stormgate.screens.replays.look import replay_look
from stormgate.screens.replays.projector import Projector
from stormgate.screens.replays.steering import ReplaySteering
from stormgate.ui.painter import Action
from stormgate.ui.rect import Rect


class Viewer(ABC):
    _steering: ReplaySteering

    def __init__(
        self,
        session: MatchSession[Any],
        playback: Playback[Any],
        mirror: Callable[[Any, Any], None],
        take_over: Action,
        leave: Action,
    ) -> None:
        """The session's match is one that the playback has restored. `mirror` gives it another's state."""
        services, title = session.services, partial(words.what, session.services, playback.replay.about)
        self.watched = session
        look, show = replay_look(services.library), partial(mirror, session.match)
        self.projector = Projector(playback, session.match, session.clock, look, show)
        self.deck = Deck(services, session.prompts, self.projector, self._deck_place, title, take_over, leave)
        self._rings = DeedRings(session, self.deed, self._lens)
        self._jumps_drawn = 0

    def read_input(self) -> None:
        self.watched.prompts.update()
        self._steering.read()

    def simulate(self, seconds: float) -> None:
        self.projector.look = replay_look(self.watched.services.library)
        if not self.in_dialog:
            self.projector.update(seconds)

    def suspend(self) -> None:
        self._steering.let_go()

    def open_help(self) -> None:  # noqa: B027
        pass

    @abstractmethod
    def draw(self, seconds: float) -> None: ...

    @abstractmethod
    def resize(self) -> None: ...

    @abstractmethod
    def restyle(self) -> None: ...

    @abstractmethod
    def close(self) -> None: ...

    @property
    @abstractmethod
    def in_dialog(self) -> bool: ...

    @abstractmethod
    def deed(self, number: int, command: Command, tick: int) -> Deed:
        """For that entry of the match's log."""

    # For speech

    @abstractmethod
    def gate(self) -> tuple[int, int]:
        """Its health, and the most that it could have."""

    @abstractmethod
    def holdings(self) -> dict[str, int]:
        """Each currency, by its name in the player's language."""

    @abstractmethod
    def inspected(self) -> list[str]:
        """What there is to say of the thing that the player is looking at."""

    @abstractmethod
    def _back(self) -> bool:
        """One step. Returns whether there was one to take."""

    @abstractmethod
    def _deck_place(self) -> Rect: ...

    @abstractmethod
    def _lens(self) -> Lens: ...

    @abstractmethod
    def _forget(self) -> None:
        """After a seek: what differs is no news."""

    def _keep_up(self) -> bool:
        """Call it once a frame, before drawing. Returns whether the match has jumped."""
        jumped, self._jumps_drawn = self.projector.jumps != self._jumps_drawn, self.projector.jumps
        if jumped:
            self._rings.forget()
            self._forget()
        return jumped

    def _hotkeys(self) -> dict[str, Action]:
        session = self.watched
        return {
            "pause": self.projector.toggle_pause,
            "faster": partial(session.shift_speed, 1),
            "slower": partial(session.shift_speed, -1),
            "codex": session.services.shell.open_codex,
            "back": self._back,
            "cancel": self._cancel,
        }

    def _cancel(self) -> None:
        if not self._back():
            self.watched.services.shell.open_pause()
