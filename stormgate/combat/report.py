"""What happened in a tick. It names things by id, since rows move."""

from dataclasses import dataclass, field
from typing import NamedTuple

from stormgate.combat.table import Floats, Ints


class Hits(NamedTuple):
    cause: str
    source: Ints
    target: Ints
    amount: Floats
    # Each hit less its overkill.
    taken: Floats
    # The source of each killing blow.
    killers: Ints


class Impact(NamedTuple):
    """Where shots with one impact landed, and where they went on to. `origin` indexes the first pair."""

    name: str
    x: Floats
    y: Floats
    origin: Ints
    onward_x: Floats
    onward_y: Floats


class Departure(NamedTuple):
    """An enemy that has left the field."""

    enemy: int
    kind: str
    route: int
    progress: int
    x: float
    y: float
    dealt_factor: float


class Blink(NamedTuple):
    enemy: int
    route: int
    origin: int
    destination: int


class Brood(NamedTuple):
    """Minions that are due. The mode spawns them, since it knows how strong they are."""

    parent: int
    kind: str
    route: int
    progresses: tuple[int, ...]


@dataclass(slots=True)
class Report:
    fired: Ints | None = None
    hits: list[Hits] = field(default_factory=list)
    tower_hits: list[Hits] = field(default_factory=list)
    impacts: list[Impact] = field(default_factory=list)
    blinks: list[Blink] = field(default_factory=list)
    broods: list[Brood] = field(default_factory=list)
    killed: list[Departure] = field(default_factory=list)
    leaked: list[Departure] = field(default_factory=list)
