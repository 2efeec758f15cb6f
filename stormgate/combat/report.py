"""What happened in a tick. It names things by id, since rows move."""

from typing import NamedTuple

from msgspec import Struct

from stormgate.combat.table import Floats, Ints

SHOT = "shot"
SHIELD_BROKEN = "shield-broken"
REVEALED = "revealed"


class Hits(Struct, frozen=True, gc=False):
    cause: str
    source: Ints
    target: Ints
    amount: Floats
    # Each hit less its overkill.
    taken: Floats
    # The source of each killing blow.
    killers: list[int]
    # In a geared world. What shields took, which counts as taken, and what armour kept out of the amount.
    stopped: tuple[Floats, Floats] | None = None
    critical: bool = False


class Impact(NamedTuple):
    """Where shots with one impact landed, and where they went on to. `origin` indexes the first pair."""

    name: str
    x: Floats
    y: Floats
    origin: Ints
    onward_x: Floats
    onward_y: Floats


class Departure(Struct, frozen=True, gc=False):
    """An enemy that has left the field."""

    enemy: int
    kind: str
    route: int
    progress: int
    x: float
    y: float
    dealt_factor: float
    parts: int = 1
    # The share of its health that it had left.
    health: float = 0.0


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


class Trigger(NamedTuple):
    """Where Links with one effect took hold."""

    effect: str
    link: Ints
    enemy: Ints
    x: Floats
    y: Floats


class Spread(NamedTuple):
    """From a Link to the others that its effect reached."""

    effect: str
    from_x: Floats
    from_y: Floats
    x: Floats
    y: Floats


class Burst(NamedTuple):
    status: str
    radius: float
    x: float
    y: float


class Pound(NamedTuple):
    tower: int
    radius: float
    hits: int
    x: float
    y: float


class Stomp(NamedTuple):
    """An enemy's attack on an area, and the towers that took its status."""

    enemy: int
    kind: str
    size: int
    radius: float
    towers: tuple[int, ...]
    x: float
    y: float


class Merge(NamedTuple):
    enemy: int
    absorbed: int
    kind: str
    size: int
    hp: float
    from_x: float
    from_y: float
    x: float
    y: float


class Landing(NamedTuple):
    """Where a geared tower's shot came down. If it bounced, `path` has its target and each further one."""

    tower: int
    critical: bool
    radius: float
    x: float
    y: float
    path: tuple[tuple[float, float], ...]


class Change(NamedTuple):
    """`what` is SHIELD_BROKEN, REVEALED or the name of a hold that took."""

    what: str
    enemy: int
    x: float
    y: float


class Report(Struct):
    fired: Ints | None = None
    hits: list[Hits] = []
    tower_hits: list[Hits] = []
    impacts: list[Impact] = []
    blinks: list[Blink] = []
    broods: list[Brood] = []
    triggers: list[Trigger] = []
    spreads: list[Spread] = []
    bursts: list[Burst] = []
    pounds: list[Pound] = []
    stomps: list[Stomp] = []
    merges: list[Merge] = []
    killed: list[Departure] = []
    leaked: list[Departure] = []
    # Only a geared world fills these, so no other pays for the lists.
    landings: tuple[Landing, ...] = ()
    changes: tuple[Change, ...] = ()
