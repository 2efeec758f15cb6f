"""The protocol that a mode implements."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from enum import StrEnum
from typing import Any

import msgspec

from stormgate.match.bus import EventBus
from stormgate.match.chance import Chance
from stormgate.match.commands import FREE, Command, Rewind, TakeOver, Verdict, refuse
from stormgate.match.events import Rewound, TakenOver
from stormgate.match.hashing import state_hash

DEFAULT_DIFFICULTY = "storm"
# A save has a slot for the run of each mode, under the mode's name, and these two.
TRIALS, PRACTICE = "trials", "practice"


class Outcome(StrEnum):
    WON = "won"
    LOST = "lost"


class Setup(msgspec.Struct, frozen=True):
    """All that a match takes from outside. It never reads the profile again."""

    mode: str
    seed: int
    # What the profile grants, by name.
    grants: dict[str, int] = {}
    difficulty: str = DEFAULT_DIFFICULTY
    # An authored level of the mode, played in place of a run.
    trial: str | None = None

    @property
    def account(self) -> str:
        """The part of the profile that it takes its grants from and pays into."""
        return TRIALS if self.trial else self.mode


class Match(ABC):
    """The same content, setup and log give the same state."""

    def __init__(self, setup: Setup, bus: EventBus) -> None:
        self.setup = setup
        self.bus = bus
        self.chance = Chance(setup.seed)
        self.tick = 0
        # Each accepted command, with the number of ticks that had run before it.
        self.log: list[tuple[int, Command]] = []
        # False within a tick or a command, and for good if one of them failed. Then it must not be saved.
        self.settled = True
        # These two follow from the log.
        self.rewinds = 0
        self.practice = False
        # The name of its replay, and how its recording hears that a tick or a command is over.
        self.replay = ""
        self.on_settled: Callable[[], None] | None = None

    @property
    def slot(self) -> str:
        """Where it is saved. It replaces only the match that was there."""
        return PRACTICE if self.practice else self.setup.account

    def check(self, command: Command) -> Verdict:
        """The price or the reason why not. Changes nothing."""
        if self.outcome and not self._claims(command):
            return refuse("match_over")
        return FREE if isinstance(command, Rewind | TakeOver) else self._check(command)

    def submit(self, command: Command) -> Verdict:
        verdict = self.check(command)
        if verdict.allowed:
            self.settled = False
            self.log.append((self.tick, command))
            if isinstance(command, Rewind | TakeOver):
                self._branch(command)
                self._count(command)
                self.bus.emit(Rewound(self.rewinds) if isinstance(command, Rewind) else TakenOver())
            else:
                self._apply(command, verdict)
            self._settle()
        return verdict

    def step(self) -> None:
        if not self.outcome:
            self.settled = False
            self.tick += 1
            self._step()
            self._settle()

    def take_up(self, tick: int, log: list[tuple[int, Command]]) -> None:
        """For a match that has been built around a saved state."""
        self.tick, self.log = tick, log
        for _, command in log:
            self._count(command)

    def snapshot(self) -> dict[str, Any]:
        """Everything that decides what happens next. The values are live, not copies."""
        return {"setup": self.setup, "tick": self.tick, "chance": self.chance.state()} | self._state()

    def hash(self) -> str:
        return state_hash(self.snapshot())

    def close(self) -> None:
        self.bus.close()
        self.on_settled = None

    @property
    @abstractmethod
    def outcome(self) -> Outcome | None:
        """Set once the match has ended for good."""

    @property
    def goal_reached(self) -> bool:
        """Whether it counts as won. A mode may let the player go on after that."""
        return self.outcome is Outcome.WON

    @property
    def stars_earned(self) -> int:
        """For a mode that rates a finished match."""
        return 0

    @property
    def at_stake(self) -> int:
        """Resonance that the player could claim now, and would lose by abandoning the match."""
        return 0

    def grants(self) -> dict[str, int]:
        """What the profile would hold if the match ended now."""
        return dict(self.setup.grants)

    @property
    def can_rewind(self) -> bool:
        """Not once what was at stake has been claimed."""
        return True

    def carried(self) -> tuple[dict[str, int], dict[str, int]]:
        """The grants and the ledger of a `Rewind`. A mode that pays as it goes needs this and `_branch`."""
        return {}, {}

    @property
    @abstractmethod
    def wave(self) -> int:
        """The wave being fought or, in a break, the last one."""

    @abstractmethod
    def damage_by_source(self) -> dict[str, int]: ...

    @abstractmethod
    def gauges(self) -> dict[str, float]:
        """The figures worth charting over a run."""

    @abstractmethod
    def saved_state(self) -> dict[str, Any]:
        """A copy, in values that JSON can hold, of all that the mode's `restore` needs."""

    def _settle(self) -> None:
        self.bus.drain()
        self.settled = True
        if self.on_settled:
            self.on_settled()

    def _count(self, command: Command) -> None:
        if isinstance(command, Rewind):
            self.rewinds = command.count
        elif isinstance(command, TakeOver):
            self.practice = True

    def _branch(self, command: Rewind | TakeOver) -> None:  # noqa: B027
        """Takes in what a rewind carries, or stops paying the profile."""

    def _claims(self, command: Command) -> bool:
        """Whether it claims what is at stake, which may be done after the end."""
        return False

    @abstractmethod
    def _check(self, command: Command) -> Verdict: ...

    @abstractmethod
    def _apply(self, command: Command, verdict: Verdict) -> None: ...

    @abstractmethod
    def _step(self) -> None: ...

    @abstractmethod
    def _state(self) -> dict[str, Any]: ...
