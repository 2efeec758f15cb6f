"""A match from its start to some moment: its setup and commands, and snapshots on the way."""

import hashlib
import json
from collections.abc import Sequence
from enum import StrEnum
from typing import Annotated, Any, NamedTuple

import msgspec

from stormgate.content.errors import UserError
from stormgate.content.phrase import Phrase
from stormgate.match.commands import Amount
from stormgate.match.match import Match, Outcome, Setup
from stormgate.match.saved import SavedMatch

# A seek runs at most this many ticks: 20 seconds of the match.
SNAPSHOT_TICKS = 600

# Each accepted command with its tick: as a `Command`, or as the object that it was written as.
Log = Sequence[tuple[int, Any]]


class Moment(NamedTuple):
    """A place between two ticks or two commands. Later ones compare as greater."""

    tick: int
    commands: int  # accepted so far

    @classmethod
    def of(cls, match: Match) -> "Moment":
        return cls(match.tick, len(match.log))


START = Moment(0, 0)


class MarkKind(StrEnum):
    WAVE = "wave"
    OVERFLOW = "overflow"  # a wave that takes no number
    LEAK = "leak"
    REWIND = "rewind"
    TAKE_OVER = "take_over"
    END = "end"


class _Timed(msgspec.Struct, frozen=True):
    tick: Amount
    commands: Amount
    wave: Amount

    @property
    def moment(self) -> Moment:
        return Moment(self.tick, self.commands)


class Mark(_Timed, frozen=True):
    kind: MarkKind

    @property
    def starts_wave(self) -> bool:
        return self.kind in (MarkKind.WAVE, MarkKind.OVERFLOW)


class Snapshot(_Timed, frozen=True):
    resting: bool  # between waves
    # The few figures that help a player to choose where to go back to.
    standing: dict[str, Amount]
    chance: dict[str, str]
    # The mode's saved state, as JSON. Text takes a tenth of the memory, and need not be encoded again.
    state: str
    hash: str
    seal: str = ""

    def saved(self, setup: Setup, log: Log) -> SavedMatch:
        """`log` may go on past this moment."""
        commands = tuple(log[: self.commands])
        return SavedMatch(setup, self.tick, self.wave, self.chance, commands, json.loads(self.state))

    def sealed(self, log: Log) -> "Snapshot":
        covered = self.moment, self.wave, self.resting, sorted(self.chance.items()), self.state
        return msgspec.structs.replace(self, seal=seal_of(log[: self.commands], covered))


class About(_Timed, frozen=True):
    """All that a list of replays shows, and how things stood at the end."""

    id: Annotated[str, msgspec.Meta(max_length=200)]
    # When it was last played, in seconds since 1970. The limit is one that every system's calendar takes.
    date: Annotated[int, msgspec.Meta(ge=0, le=32_000_000_000)]
    game: str  # its version
    packs: tuple[str, ...]
    setup: Setup
    rules: int
    content: dict[str, str]  # a hash for each data file that affects the rules
    # Above 0 if the earlier play was not recorded, or was under other rules.
    first_tick: Amount
    outcome: Outcome | None
    goal_reached: bool
    rewinds: Amount
    practice: bool
    hash: str
    seal: str
    stars: Amount = 0


class Replay(msgspec.Struct, frozen=True):
    """Shares nothing that changes with its match, so another thread may encode it."""

    about: About
    log: tuple[tuple[Amount, Any], ...]
    marks: tuple[Mark, ...]
    # Playback begins at the first.
    snapshots: tuple[Snapshot, ...]
    # From before that, under other rules. They can be rewound to, but not watched.
    earlier: tuple[Snapshot, ...] = ()

    @property
    def is_whole(self) -> bool:
        """Whether it can be rerun from its setup. If not, its first snapshot is taken on trust."""
        # A start that is among the earlier snapshots was made by other rules.
        return self.snapshots[0].moment == START and not self.earlier


class BadReplay(UserError):
    """`fault` is a word for scripts. `place` has the `wave`, `tick` and `fields` where a rerun parts."""

    def __init__(self, fault: str, cause: Phrase | str, **place: object) -> None:
        super().__init__(fault, cause)
        self.fault = fault
        self.cause = cause
        self.place = place

    def __str__(self) -> str:
        return self.cause


def canonical(value: object) -> str:
    """Equal values give equal text."""
    return json.dumps(value, sort_keys=True, separators=(",", ":"), allow_nan=False)


def seal_of(log: Log, rest: object = None) -> str:
    """Covers what a state's hash does not, such as the board, or a command that changed nothing."""
    # A file holds a command's dicts sorted, whatever their order was in play.
    return hashlib.sha256(msgspec.json.encode((log, rest), order="deterministic")).hexdigest()[:16]
