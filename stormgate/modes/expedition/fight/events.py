"""What the Monster phase announces. `x` and `y` are field pixels, and a tower's id is its hex."""

from stormgate.match.blows import BossStomped as BossStomped
from stormgate.match.blows import EnemiesHit as EnemiesHit
from stormgate.match.blows import EnemyBurst as EnemyBurst
from stormgate.match.blows import EnemyHeld as EnemyHeld
from stormgate.match.blows import EnemyRevealed as EnemyRevealed
from stormgate.match.blows import ShieldBroken as ShieldBroken
from stormgate.match.blows import ShotsLanded as ShotsLanded
from stormgate.match.blows import ShotsSpread as ShotsSpread
from stormgate.match.blows import TowersFired as TowersFired
from stormgate.match.events import Event
from stormgate.match.events import MinionsReleased as MinionsReleased
from stormgate.match.events import WaveStarted as WaveStarted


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
