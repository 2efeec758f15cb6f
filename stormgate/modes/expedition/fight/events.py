"""What the Monster phase announces. `x` and `y` are field pixels, and a tower's id is its hex."""

from stormgate.combat.table import Bools, Floats, Ints
from stormgate.match.events import BatchEvent, Event


class WaveStarted(Event, frozen=True):
    name = "wave-started"
    wave: int


class WaveComplete(Event, frozen=True):
    name = "wave-complete"
    wave: int
    leaks: int


class EnemySpawned(Event, frozen=True):
    name = "enemy-spawned"
    enemy: int
    type: str
    hp: int
    wave: int
    boss: bool
    x: float
    y: float


class EnemyKilled(Event, frozen=True):
    name = "enemy-killed"
    enemy: int
    type: str
    reward: int  # XP
    wave: int
    boss: bool
    x: float
    y: float


class EnemyReachedGate(Event, frozen=True):
    name = "enemy-reached-gate"
    enemy: int
    type: str
    damage: int
    boss: bool


class TowersFired(BatchEvent, frozen=True):
    name = "tower-fired"
    tower: Ints


class EnemiesHit(BatchEvent, frozen=True):
    name = "enemy-hit"
    cause: str
    source: Ints
    enemy: Ints
    damage: Floats
    critical: Bools


class ShotsLanded(BatchEvent, frozen=True):
    name = "shot-landed"
    impact: str
    x: Floats
    y: Floats


class ShotsSpread(BatchEvent, frozen=True):
    name = "shot-spread"
    impact: str
    from_x: Floats
    from_y: Floats
    x: Floats
    y: Floats
