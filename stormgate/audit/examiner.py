"""What a mode gives the audit."""

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from stormgate.content.errors import Mistake
from stormgate.content.library import Library
from stormgate.match.match import Match
from stormgate.match.mode import Mode, play_tick

Check = Callable[[Library], Iterable[Mistake]]

_LONGEST_FIRST_TURN = 3000


class Examiner(NamedTuple):
    mode: Mode[Any]
    # The shape of each file of its rules, by its name under data/.
    rules: dict[str, Any]
    # For files that are read together, or that have more to check than their shape.
    readers: tuple[Callable[[Library], object], ...]
    # For numbers that are each in range, but that together leave no game to play.
    checks: tuple[Check, ...]
    # Too slow or too fussy for a game that is starting.
    thorough_checks: tuple[Check, ...]
    # The things of its rules that text is looked up for.
    things: Callable[[Library], set[str]]
    # Takes a new match to the start of its first wave.
    call_wave: Callable[[Any], object]
    # For a mode that draws them from `map.yaml`. Given how many seeds to try.
    maps: Callable[[Library, int], Iterable[Mistake]] | None = None
    # What is no mistake, but worth a line.
    notes: Callable[[Library], Iterable[str]] = lambda _: ()
    # Those of its Trials that a pack adds or changes.
    packs_trials: Callable[[Library], list[str]] = lambda _: []


def keys_in(library: Library, places: Iterable[tuple[str, str]]) -> set[str]:
    """Each place is a file and a section of it."""
    return {name for place in places for name in library.keys(*place) or ()}


def play_to_first_wave(mode: Mode[Any], bot: str, match: Match) -> None:
    while not match.wave and match.tick < _LONGEST_FIRST_TURN:
        play_tick(match, mode.bots[bot])
