"""How the rest of the game finds a mode's match and bots."""

from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import dataclass
from functools import reduce
from operator import or_
from typing import Any, Generic, TypeVar

import msgspec

from stormgate.combat.snapshot import MissingContent, require
from stormgate.content.library import Library
from stormgate.content.phrase import Phrase
from stormgate.match.bus import EventBus
from stormgate.match.chance import LARGEST_SEED
from stormgate.match.commands import Command
from stormgate.match.match import Match, Setup
from stormgate.match.saved import BadSave, Fault, SavedMatch

M = TypeVar("M", bound=Match)

# Asked before every tick. Each command is submitted before the bot thinks of its next.
# A bot keeps no memory, so that it plays a loaded match as it would have played on.
Bot = Callable[[M], Iterator[Command]]


@dataclass(frozen=True)
class Mode(Generic[M]):
    name: str
    start: Callable[[Library, Setup, EventBus], M]
    bots: Mapping[str, Bot[M]]
    # Builds the match around its saved state. Raises MissingContent or ValueError before touching the bus.
    restore: Callable[[Library, SavedMatch, EventBus], M]
    commands: tuple[type[Command], ...]
    difficulties: Callable[[Library], Collection[str]]

    def resume(self, library: Library, saved: SavedMatch, bus: EventBus) -> M:
        """The match exactly as it was saved. Announces nothing. Raises BadSave."""
        try:
            require(0 <= saved.setup.seed <= LARGEST_SEED, "its seed is out of range")
            log = self._read_log(saved)
            streams = {name: int(state, 16) for name, state in saved.chance.items()}
            match = self.restore(library, saved, bus)
        except MissingContent as error:
            raise BadSave(Fault.NEEDS_CONTENT, Phrase("cause.lacks", thing=error.args[0])) from None
        except (ValueError, msgspec.ValidationError) as error:
            raise BadSave(Fault.IMPOSSIBLE, Phrase("cause.impossible", detail=str(error))) from None
        match.tick, match.log = saved.tick, log
        match.chance.restore(streams)
        return match

    def _read_log(self, saved: SavedMatch) -> list[tuple[int, Command]]:
        any_command: Any = reduce(or_, self.commands)
        log: list[tuple[int, Command]]
        log = msgspec.convert(msgspec.to_builtins(saved.log), list[tuple[int, any_command]])
        moments = [0, *(tick for tick, _ in log), saved.tick]
        require(moments == sorted(moments), "its commands are out of order")
        return log


def play_tick(match: M, bot: Bot[M]) -> None:
    for command in bot(match):
        match.submit(command)
    match.step()
