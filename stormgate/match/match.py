"""The protocol that a mode implements."""

from abc import ABC, abstractmethod
from enum import StrEnum
from typing import Any

import msgspec

from stormgate.match.bus import EventBus
from stormgate.match.chance import Chance
from stormgate.match.commands import Command, Verdict, refuse
from stormgate.match.hashing import state_hash

DEFAULT_DIFFICULTY = "storm"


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

    def check(self, command: Command) -> Verdict:
        """The price or the reason why not. Changes nothing."""
        return refuse("match_over") if self.outcome and not self._claims(command) else self._check(command)

    def submit(self, command: Command) -> Verdict:
        verdict = self.check(command)
        if verdict.allowed:
            self.settled = False
            self.log.append((self.tick, command))
            self._apply(command, verdict)
            self.bus.drain()
            self.settled = True
        return verdict

    def step(self) -> None:
        if not self.outcome:
            self.settled = False
            self.tick += 1
            self._step()
            self.bus.drain()
            self.settled = True

    def snapshot(self) -> dict[str, Any]:
        """Everything that decides what happens next. The values are live, not copies."""
        return {"setup": self.setup, "tick": self.tick, "chance": self.chance.state()} | self._state()

    def hash(self) -> str:
        return state_hash(self.snapshot())

    def close(self) -> None:
        self.bus.close()

    @property
    @abstractmethod
    def outcome(self) -> Outcome | None:
        """Set once the match has ended for good."""

    @property
    def goal_reached(self) -> bool:
        """Whether it counts as won. A mode may let the player go on after that."""
        return self.outcome is Outcome.WON

    @property
    def at_stake(self) -> int:
        """Resonance that the player could claim now, and would lose by abandoning the match."""
        return 0

    def grants(self) -> dict[str, int]:
        """What the profile would hold if the match ended now."""
        return dict(self.setup.grants)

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
