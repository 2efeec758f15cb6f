"""What the Monster phase keeps beside the combat world."""

from msgspec import Struct


class Arrival(Struct, frozen=True):
    tick: int  # from the wave's start
    kind: str
    route: int
    hp: int
    xp: int = 0
    elite: bool = False
    # Under an eclipse, whatever its kind.
    cloaked: bool = False


class WaveTally(Struct):
    """Of the wave being fought or, after it, the last one."""

    spawned: int = 0
    kills: int = 0
    leaks: int = 0
    xp: int = 0
    ticks: int = 0
    # By the tower's hex.
    damage: dict[int, float] = {}
    # By the kind of monster.
    leaked: dict[str, int] = {}


class WaveRecord(Struct, frozen=True):
    wave: int
    kills: int
    leaks: int
    lives: int  # after it
    # By the kind of tower.
    damage: dict[str, float]


class FightState(Struct):
    # Those yet to come, the next first.
    arrivals: list[Arrival] = []
    tally: WaveTally | None = None
    history: list[WaveRecord] = []
