"""How the rest of the game finds a mode's match and bots."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from typing import Generic, TypeVar

import msgspec

from stormgate.content.library import Library
from stormgate.match.bus import EventBus
from stormgate.match.commands import Command
from stormgate.match.match import Match, Setup
from stormgate.match.saved import SavedMatch

M = TypeVar("M", bound=Match)

# Asked before every tick. Each command is submitted before the bot thinks of its next.
# A bot keeps no memory, so that it plays a loaded match as it would have played on.
Bot = Callable[[M], Iterator[Command]]


@dataclass(frozen=True)
class Mode(Generic[M]):
    name: str
    start: Callable[[Library, Setup, EventBus], M]
    bots: Mapping[str, Bot[M]]

    def resume(self, library: Library, saved: SavedMatch, bus: EventBus) -> M:
        """Plays the log again."""
        match = self.start(library, saved.setup, bus)
        kinds = {kind.__name__: kind for kind in Command.__subclasses__()}
        for tick, command in msgspec.to_builtins(saved.log):
            for _ in range(tick - match.tick):
                match.step()
            match.submit(msgspec.convert(command, kinds[command["command"]]))
        for _ in range(saved.tick - match.tick):
            match.step()
        return match


def play_tick(match: M, bot: Bot[M]) -> None:
    for command in bot(match):
        match.submit(command)
    match.step()
