"""Who plays a seed, and in which order."""

from collections.abc import Callable, Mapping
from typing import NamedTuple, Protocol, TypeVar

from stormgate.match.match import DEFAULT_DIFFICULTY


class Player(NamedTuple):
    bot: str
    difficulty: str = DEFAULT_DIFFICULTY
    # For a second run: the bot whose won first run, on Storm and on the same seed, leaves the profile.
    after: str | None = None
    # Plays on past the mode's goal.
    endless: bool = False

    @property
    def forerunner(self) -> "Player | None":
        return Player(self.after) if self.after else None


class Played(Protocol):
    """What is noted of a run in any mode."""

    @property
    def won(self) -> bool: ...
    @property
    def lost(self) -> bool: ...
    @property
    def wave(self) -> int: ...
    @property
    def first_hurt(self) -> int | None: ...
    @property
    def profile(self) -> dict[str, int] | None: ...


R = TypeVar("R", bound=Played)

# The last wave that each player must finish, or None for the whole run.
Casting = Mapping[Player, int | None]


def play_each(casting: Casting, play: Callable[[Player, dict[str, int]], R]) -> dict[Player, R]:
    """Each plays once, whichever targets ask. No second run follows a first that was not won."""
    runs: dict[Player, R] = {}
    for player in sorted(casting, key=lambda player: player.after is not None):
        profile = runs[player.forerunner].profile if player.forerunner else {}
        if profile is not None:
            runs[player] = play(player, profile)
    return runs
