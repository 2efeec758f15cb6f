"""Everything that Defense announces on the bus. `x` and `y` are field pixels."""

from stormgate.combat.table import Floats, Ints
from stormgate.content.spec import Point
from stormgate.match.blows import EnemyBurst as EnemyBurst
from stormgate.match.events import BatchEvent, Event
from stormgate.match.events import GateDestroyed as GateDestroyed
from stormgate.match.events import MinionsReleased as MinionsReleased
from stormgate.match.events import WaveStarted as WaveStarted

# Waves


class BreakStarted(Event, frozen=True):
    name = "break-started"
    wave: int  # the coming one


class WaveIncoming(Event, frozen=True):
    name = "wave-incoming"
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


class OverflowStarted(Event, frozen=True):
    name = "overflow-started"
    wave: int  # the last one done


class OverflowSurvived(Event, frozen=True):
    name = "overflow-survived"
    wave: int
    resonance: int


class ConduitsRallied(Event, frozen=True):
    name = "conduits-rallied"
    wave: int


class MercyGranted(Event, frozen=True):
    name = "mercy-granted"
    seconds: float


class LineRevealed(Event, frozen=True):
    name = "line-revealed"
    line: int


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


class EnemyBlinked(Event, frozen=True):
    name = "enemy-blinked"
    enemy: int
    from_x: float
    from_y: float
    x: float
    y: float


class EnemyPounded(Event, frozen=True):
    name = "enemy-pounded"
    enemy: int
    type: str
    size: int
    radius: float
    conduits: tuple[int, ...]  # those that it stunned
    x: float
    y: float


class EnemiesMerged(Event, frozen=True):
    name = "enemies-merged"
    enemy: int
    absorbed: int
    type: str
    size: int
    hp: float
    from_x: float
    from_y: float
    x: float
    y: float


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
    size: int = 0
    parts: int = 1  # how many had merged into it, itself included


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


# Conduits and Links


class ConduitPlaced(Event, frozen=True):
    name = "conduit-placed"
    conduit: int
    junction: int
    cost: int
    x: float
    y: float
    hammer: bool = False


class HammerPounded(Event, frozen=True):
    name = "hammer-pounded"
    conduit: int
    radius: float
    hits: int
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


class PriorityChanged(Event, frozen=True):
    name = "priority-changed"
    conduit: int
    priority: str


class ElementBought(Event, frozen=True):
    name = "element-bought"
    element: str
    cost: int


class ConduitAttuned(Event, frozen=True):
    name = "conduit-attuned"
    conduit: int
    element: str | None
    x: float
    y: float


class AdvancedChosen(Event, frozen=True):
    name = "advanced-chosen"
    upgrade: str
    replaces: str | None
    cost: int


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
    cause: str  # removed, sold, stretched or undone
    from_x: float
    from_y: float
    x: float
    y: float


class LinkAttuned(Event, frozen=True):
    name = "link-attuned"
    link: int
    effect: str
    x: float  # its middle
    y: float


class LinksTriggered(BatchEvent, frozen=True):
    name = "link-triggered"
    effect: str
    link: Ints
    enemy: Ints
    x: Floats
    y: Floats


class LinkSpread(BatchEvent, frozen=True):
    name = "link-spread"
    effect: str
    from_x: Floats  # on the Link
    from_y: Floats
    x: Floats
    y: Floats


class _CircuitEvent(Event, frozen=True):
    conduits: tuple[int, ...]
    corners: tuple[Point, ...]
    x: float  # its middle
    y: float


class CircuitClosed(_CircuitEvent, frozen=True):
    name = "circuit-closed"


class CircuitBroken(_CircuitEvent, frozen=True):
    name = "circuit-broken"


class CircuitErupted(_CircuitEvent, frozen=True):
    name = "circuit-erupted"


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


# Conversions and progress


class Purified(Event, frozen=True):
    name = "purified"
    cost: int
    cleansed: float
    repaired: int


class EnergyPurged(Event, frozen=True):
    name = "energy-purged"
    cost: int
    charge: int


class Overcharged(Event, frozen=True):
    name = "overcharged"
    cost: int
    resonance: int
    automatic: bool


class PerkBought(Event, frozen=True):
    name = "perk-bought"
    perk: str
    level: int
    cost: int


class PurchaseUndone(Event, frozen=True):
    name = "purchase-undone"
    command: str
    energy: int  # what comes back
    charge: int
    resonance: int


class MilestoneReached(Event, frozen=True):
    name = "milestone-reached"
    milestone: str
    first_time: bool  # for this profile
    energy: int
    charge: int
    resonance: int
    cleanses: float


class Prestiged(Event, frozen=True):
    name = "prestiged"
    count: int
    resonance: int
    element: str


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
