"""The clock that a scene's effects are born on: the stage's, or one that can be slowed."""

from typing import Protocol


class Timepiece(Protocol):
    @property
    def now(self) -> float: ...

    @property
    def idle_time(self) -> float:
        """With reduced motion it stands still."""
