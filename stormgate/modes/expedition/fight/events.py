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
    elite: bool = False


class EnemyKilled(Event, frozen=True):
    name = "enemy-killed"
    enemy: int
    type: str
    reward: int  # XP
    wave: int
    boss: bool
    x: float
    y: float
    elite: bool = False
    route: int = 0
    progress: int = 0


class EnemyReachedGate(Event, frozen=True):
    name = "enemy-reached-gate"
    enemy: int
    type: str
    damage: int
    boss: bool
    elite: bool = False
    route: int = 0


class TowersFired(BatchEvent, frozen=True):
    name = "tower-fired"
    tower: Ints


class EnemiesHit(BatchEvent, frozen=True):
    """The cause is `shot`, `splash`, `chain`, `blast` or a status. Damage includes what a shield took."""

    name = "enemy-hit"
    cause: str
    source: Ints
    enemy: Ints
    damage: Floats
    critical: Bools
    # By the shield, and by armour.
    absorbed: Floats
    blocked: Floats


class ShotsLanded(BatchEvent, frozen=True):
    """The impact is the kind of tower. A shot with no splash has a radius of 0."""

    name = "shot-landed"
    impact: str
    x: Floats
    y: Floats
    radius: Floats
    critical: Bools
    tower: Ints


class ShotsSpread(BatchEvent, frozen=True):
    """The bounces of chain hits. The impact is the kind of tower."""

    name = "shot-spread"
    impact: str
    from_x: Floats
    from_y: Floats
    x: Floats
    y: Floats
    tower: Ints


class ShieldBroken(Event, frozen=True):
    name = "shield-broken"
    enemy: int
    x: float
    y: float


class EnemyRevealed(Event, frozen=True):
    name = "enemy-revealed"
    enemy: int
    x: float
    y: float


class EnemyHeld(Event, frozen=True):
    """Frozen, rooted or stunned."""

    name = "enemy-held"
    enemy: int
    status: str
    x: float
    y: float


class EnemyBurst(Event, frozen=True):
    name = "enemy-burst"
    status: str
    radius: float
    x: float
    y: float


class BossStomped(Event, frozen=True):
    name = "boss-stomped"
    enemy: int
    radius: float
    towers: tuple[int, ...]  # those that it stunned
    x: float
    y: float


class MinionsReleased(Event, frozen=True):
    name = "minions-released"
    enemy: int
    count: int
