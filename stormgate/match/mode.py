"""How the rest of the game finds a mode's match and bots."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from typing import Generic, TypeVar

from stormgate.content.library import Library
from stormgate.match.bus import EventBus
from stormgate.match.commands import Command
from stormgate.match.match import Match, Setup

M = TypeVar("M", bound=Match)

# Asked before every tick. Each command is submitted before the bot thinks of its next.
# A bot keeps no memory, so that it plays a loaded match as it would have played on.
Bot = Callable[[M], Iterator[Command]]


@dataclass(frozen=True)
class Mode(Generic[M]):
    name: str
    start: Callable[[Library, Setup, EventBus], M]
    bots: Mapping[str, Bot[M]]


def play_tick(match: M, bot: Bot[M]) -> None:
    for command in bot(match):
        match.submit(command)
    match.step()
