"""Everything that Defense announces on the bus. `x` and `y` are field pixels."""

from stormgate.combat.table import Floats, Ints
from stormgate.match.events import BatchEvent, Event

# Waves


class BreakStarted(Event, frozen=True):
    name = "break-started"
    wave: int  # the coming one


class WaveIncoming(Event, frozen=True):
    name = "wave-incoming"
    wave: int


class WaveStarted(Event, frozen=True):
    name = "wave-started"
    wave: int


class BossPhaseStarted(Event, frozen=True):
    name = "boss-phase-started"
    wave: int


class WaveComplete(Event, frozen=True):
    name = "wave-complete"
    wave: int
    energy: int


class PerfectWave(Event, frozen=True):
    name = "perfect-wave"
    wave: int


class WaveCompleteDamaged(Event, frozen=True):
    name = "wave-complete-damaged"
    wave: int
    damage: int


class LineOpened(Event, frozen=True):
    name = "line-opened"
    line: int


class ToolUnlocked(Event, frozen=True):
    name = "tool-unlocked"
    tool: str


class EnemyUnlocked(Event, frozen=True):
    name = "enemy-unlocked"
    type: str


# Enemies


class EnemySpawned(Event, frozen=True):
    name = "enemy-spawned"
    enemy: int
    type: str
    hp: int
    wave: int
    line: int
    x: float
    y: float


class EnemiesHit(BatchEvent, frozen=True):
    name = "enemy-hit"
    cause: str
    source: Ints
    enemy: Ints
    damage: Floats


class EnemyBlinked(Event, frozen=True):
    name = "enemy-blinked"
    enemy: int
    from_x: float
    from_y: float
    x: float
    y: float


class MinionsReleased(Event, frozen=True):
    name = "minions-released"
    enemy: int
    count: int


class EnemyKilled(Event, frozen=True):
    name = "enemy-killed"
    enemy: int
    type: str
    reward: int
    wave: int
    line: int
    progress: int
    x: float
    y: float


class EnemyKilledByZap(Event, frozen=True):
    name = "enemy-killed-by-zap"
    enemy: int
    x: float
    y: float


class EnemyReachedGate(Event, frozen=True):
    name = "enemy-reached-gate"
    enemy: int
    type: str
    damage: int
    x: float
    y: float


class GateDamaged(Event, frozen=True):
    name = "gate-damaged"
    damage: int
    hp: int


class GateDestroyed(Event, frozen=True):
    name = "gate-destroyed"
    wave: int


# Conduits and Links


class ConduitPlaced(Event, frozen=True):
    name = "conduit-placed"
    conduit: int
    junction: int
    cost: int
    x: float
    y: float


class ConduitsFired(BatchEvent, frozen=True):
    name = "conduit-fired"
    conduit: Ints


class UpgradePurchased(Event, frozen=True):
    name = "upgrade-purchased"
    conduit: int
    type: str
    level: int
    cost: int


class ConduitMoved(Event, frozen=True):
    name = "conduit-moved"
    conduit: int
    junction: int
    cost: int
    x: float
    y: float


class ConduitSold(Event, frozen=True):
    name = "conduit-sold"
    conduit: int
    refund: int
    x: float
    y: float


class LinkCreated(Event, frozen=True):
    name = "link-created"
    link: int
    first: int
    second: int
    cost: int
    x: float  # its middle
    y: float


class LinkBroken(Event, frozen=True):
    name = "link-broken"
    link: int
    cause: str  # removed, sold or stretched
    from_x: float
    from_y: float
    x: float
    y: float


# Abilities


class ZapFired(Event, frozen=True):
    name = "zap-fired"
    enemy: int
    cost: int
    x: float
    y: float


class OverloadFired(Event, frozen=True):
    name = "overload-fired"
    hits: int
    cost: int


# Collectibles and currencies


class OrbSpawned(Event, frozen=True):
    name = "orb-spawned"
    value: int
    x: float
    y: float


class OrbAbsorbed(Event, frozen=True):
    name = "orb-absorbed"
    value: int


class SparkCollected(Event, frozen=True):
    name = "spark-collected"
    value: int
    x: float
    y: float


class CrystalSpawned(Event, frozen=True):
    name = "crystal-spawned"
    crystal: int
    value: int
    x: float
    y: float


class ResonanceCollected(Event, frozen=True):
    name = "resonance-collected"
    value: int
    x: float
    y: float


class CurrencyChanged(Event, frozen=True):
    name = "currency-changed"
    currency: str
    change: int
    total: int
    cause: str  # the name of the event behind it, or "passive"


class CorruptionChanged(Event, frozen=True):
    name = "corruption-changed"
    change: float
    total: float
    floor: float


class CorruptionThreshold(Event, frozen=True):
    name = "corruption-threshold"
    level: float
    rising: bool
