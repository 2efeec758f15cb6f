"""A match at rest, in values that JSON can hold."""

from enum import StrEnum
from typing import Any

import msgspec

from stormgate.content.errors import UserError
from stormgate.match.match import PRACTICE, Match, Setup


class SavedMatch(msgspec.Struct, frozen=True):
    """Shares nothing that changes with its match, so another thread may encode it."""

    setup: Setup
    tick: int
    wave: int
    # Each stream's state, in hexadecimal: many JSON tools round numbers this long.
    chance: dict[str, str]
    # Commands, or the objects that they were written as.
    log: tuple[tuple[int, Any], ...]
    # The mode's own.
    state: dict[str, Any]
    at_stake: int = 0
    replay: str = ""  # its name
    practice: bool = False

    @property
    def slot(self) -> str:
        return PRACTICE if self.practice else self.setup.account

    @classmethod
    def of(cls, match: Match) -> "SavedMatch":
        chance = {name: f"{state:016x}" for name, state in match.chance.state().items()}
        moment = match.tick, match.wave, chance, tuple(match.log), match.saved_state()
        return cls(match.setup, *moment, match.at_stake, match.replay, match.practice)


class Fault(StrEnum):
    EMPTY = "empty"
    ZEROED = "zeroed"
    CUT = "cut"
    DAMAGED = "damaged"
    FOREIGN = "foreign"
    OVERSIZED = "oversized"
    NEWER = "newer"
    UNREADABLE = "unreadable"
    SEVERAL = "several"
    NEEDS_CONTENT = "needs_content"
    IMPOSSIBLE = "impossible"


class BadSave(UserError):
    def __init__(self, fault: Fault, cause: str) -> None:
        super().__init__(fault, cause)
        self.fault = fault
        self.cause = cause

    def __str__(self) -> str:
        return self.cause
