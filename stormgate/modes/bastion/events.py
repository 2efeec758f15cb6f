"""What a Bastion announces, besides the shots and hits of `match/blows.py`. `x` and `y` are field pixels."""

from stormgate.combat.table import Floats, Ints
from stormgate.match.events import BatchEvent, Event
from stormgate.match.events import GateDestroyed as GateDestroyed
from stormgate.match.events import WaveStarted as WaveStarted

# Building


class PieceGained(Event, frozen=True):
    name = "piece-gained"
    piece: int
    shape: str
    type: str


class PiecePlaced(Event, frozen=True):
    name = "piece-placed"
    piece: int
    type: str
    # Those that it shares in a synergy.
    edges: int


class PieceStowed(Event, frozen=True):
    name = "piece-stowed"
    piece: int


class PieceSold(Event, frozen=True):
    name = "piece-sold"
    piece: int
    gold: int


class PieceChanged(Event, frozen=True):
    name = "piece-changed"
    piece: int
    ware: str


class SynergyFormed(Event, frozen=True):
    """One that the board had nowhere."""

    name = "synergy-formed"
    synergy: str


class RowArmed(Event, frozen=True):
    name = "row-armed"
    row: int


class GoldChanged(Event, frozen=True):
    name = "gold-changed"
    change: int
    cause: str


class MarketRestocked(Event, frozen=True):
    name = "market-restocked"


class LevelReached(Event, frozen=True):
    name = "level-reached"
    level: int


class BoonChosen(Event, frozen=True):
    name = "boon-chosen"
    boon: str


# Waves


class WaveComplete(Event, frozen=True):
    name = "wave-complete"
    wave: int
    breaches: int
    gold: int
    xp: int


class EncounterComplete(Event, frozen=True):
    name = "encounter-complete"
    encounter: int
    mended: int


class ScenarioWon(Event, frozen=True):
    name = "scenario-won"
    scenario: str


class EnemySpawned(Event, frozen=True):
    name = "enemy-spawned"
    enemy: int
    type: str
    column: int
    boss: bool


class EnemyKilled(Event, frozen=True):
    name = "enemy-killed"
    enemy: int
    type: str
    boss: bool
    x: float
    y: float


class GateDamaged(Event, frozen=True):
    name = "gate-damaged"
    damage: int
    hp: int
    type: str
    column: int


# The fight


class BeamFired(Event, frozen=True):
    """Its source is a piece's type, `row` or `overload`."""

    name = "beam-fired"
    source: str
    piece: int | None
    from_x: float
    from_y: float
    x: float
    y: float
    girth: float


class RowFired(Event, frozen=True):
    name = "row-fired"
    row: int


class PiecesHit(BatchEvent, frozen=True):
    """The cause is `gnaw` or `barrage`."""

    name = "piece-hit"
    cause: str
    piece: Ints
    enemy: Ints
    damage: Floats


class PieceDarkened(Event, frozen=True):
    name = "piece-darkened"
    piece: int


class BarrageAimed(Event, frozen=True):
    name = "barrage-aimed"
    enemy: int
    type: str
    seconds: float


class BarrageLanded(Event, frozen=True):
    """On one cell."""

    name = "barrage-landed"
    type: str
    hit: bool
    x: float
    y: float


class Dodged(Event, frozen=True):
    name = "dodged"
    x: float
    y: float


class PieceLifted(Event, frozen=True):
    name = "piece-lifted"
    piece: int


class GustWarned(Event, frozen=True):
    name = "gust-warned"
    columns: int
    seconds: float


class GustBlew(Event, frozen=True):
    name = "gust-blew"
    columns: int


class OverloadReady(Event, frozen=True):
    name = "overload-ready"
