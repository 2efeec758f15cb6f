"""How the rest of the game finds a mode's match and bots."""

import hashlib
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
from stormgate.match.commands import Command, Rewind, TakeOver
from stormgate.match.events import Event
from stormgate.match.match import Match, Setup
from stormgate.match.replay import Log, MarkKind
from stormgate.match.saved import BadSave, Fault, SavedMatch

M = TypeVar("M", bound=Match)

# Asked before every tick. Each command is submitted before the bot thinks of its next.
# A bot keeps no memory, so that it plays a loaded match as it would have played on.
Bot = Callable[[M], Iterator[Command]]


@dataclass(frozen=True)
class Recorded(Generic[M]):
    """What a replay needs to know of a mode."""

    rules_version: int
    # The specs that affect such a match, by their files' names under `data/`. May raise MissingContent.
    content: Callable[[Library, Setup], Mapping[str, object]]
    marks: Mapping[type[Event], MarkKind]
    # Whether it is between waves. A rewind goes to where that began.
    resting: Callable[[M], bool]
    standing: Callable[[M], dict[str, int]]


@dataclass(frozen=True)
class Mode(Generic[M]):
    name: str
    start: Callable[[Library, Setup, EventBus], M]
    bots: Mapping[str, Bot[M]]
    # Builds the match around its saved state. Raises MissingContent or ValueError before touching the bus.
    restore: Callable[[Library, SavedMatch, EventBus], M]
    commands: tuple[type[Command], ...]
    difficulties: Callable[[Library], Collection[str]]
    recorded: Recorded[M]
    trials: Callable[[Library], Collection[str]] = lambda _: ()

    def resume(self, library: Library, saved: SavedMatch, bus: EventBus) -> M:
        """The match exactly as it was saved. Announces nothing. Raises BadSave."""
        try:
            require(0 <= saved.setup.seed <= LARGEST_SEED, "its seed is out of range")
            log = self.read_log(saved.log, saved.tick)
            streams = {name: int(state, 16) for name, state in saved.chance.items()}
            match = self.restore(library, saved, bus)
        except MissingContent as error:
            raise BadSave(Fault.NEEDS_CONTENT, Phrase("cause.lacks", thing=error.args[0])) from None
        except (ValueError, msgspec.ValidationError) as error:
            raise BadSave(Fault.IMPOSSIBLE, Phrase("cause.impossible", detail=str(error))) from None
        match.take_up(saved.tick, log)
        match.replay = saved.replay
        match.chance.restore(streams)
        return match

    def content_hashes(self, library: Library, setup: Setup) -> dict[str, str]:
        """Of the values and their order, so that comments and layout do not count."""
        return {
            name: hashlib.sha256(msgspec.json.encode(spec)).hexdigest()[:12]
            for name, spec in self.recorded.content(library, setup).items()
        }

    def read_log(self, written: Log, last_tick: int) -> list[tuple[int, Command]]:
        """Raises ValueError or msgspec's ValidationError."""
        any_command: Any = reduce(or_, (*self.commands, Rewind, TakeOver))
        log: list[tuple[int, Command]]
        log = msgspec.convert(msgspec.to_builtins(written), list[tuple[int, any_command]])
        moments = [0, *(tick for tick, _ in log), last_tick]
        require(moments == sorted(moments), "its commands are out of order")
        return log


def files_of(mode: str, spec: object, difficulties: str, difficulty: str | None) -> dict[str, object]:
    """For `Recorded.content`. Each field of `spec` is a file; of `difficulties`, only that entry counts."""
    files = vars(spec) | {difficulties: vars(spec)[difficulties].get(difficulty)}
    return {f"{mode}/{name}": value for name, value in files.items()}


def play_tick(match: M, bot: Bot[M]) -> None:
    for command in bot(match):
        match.submit(command)
    match.step()
