"""What a Defense run remembers, beside the combat world."""

from enum import StrEnum
from typing import NamedTuple

import msgspec

from stormgate.combat.table import Ints, Table, ints
from stormgate.combat.tables import NEVER
from stormgate.modes.defense.legacy import Legacy

ENERGY, CHARGE, RESONANCE = "energy", "charge", "resonance"


class Phase(StrEnum):
    WAITING = "waiting"  # before wave 1, until it is called or a Conduit is placed
    BREAK = "break"
    COUNTDOWN = "countdown"
    SPAWNING = "spawning"
    ACTIVE = "active"  # everything has spawned
    BOSS = "boss"  # everything has spawned, and a boss lives
    DEFEAT = "defeat"
    PRESTIGE = "prestige"
    VICTORY = "victory"  # a Trial has been won


FIGHTING = frozenset({Phase.SPAWNING, Phase.ACTIVE, Phase.BOSS})


class Arrival(NamedTuple):
    tick: int  # on the wave's own clock
    kind: str
    line: int


class Conduit(msgspec.Struct):
    id: int  # of its tower in the combat world
    junction: int
    paid: int
    levels: dict[str, int]
    element: str | None = None
    priority: str = "first"
    legendary: bool = False
    hammer: bool = False


class Record(msgspec.Struct):
    """What one Conduit or Link has done."""

    damage: float = 0.0
    kills: int = 0


class Crystal(msgspec.Struct, frozen=True):
    id: int
    value: int
    x: float
    y: float
    appeared_at: int


class Orbs(Table):
    value: Ints = ints()
    route: Ints = ints()
    dropped_progress: Ints = ints()
    dropped_at: Ints = ints()
    pays_at: Ints = ints()


class Tally(msgspec.Struct):
    kills: int = 0
    leaks: int = 0
    perfect_waves: int = 0
    overflows: int = 0
    energy_earned: int = 0
    resonance_earned: int = 0
    kills_by_kind: dict[str, int] = {}
    kills_by_source: dict[str, int] = {}


class Chapter(msgspec.Struct, frozen=True):
    """How things stood when a wave or an Overflow ended."""

    wave: int
    overflow: bool
    tick: int
    gate_hp: int
    corruption: float
    damage: dict[str, int]  # in the run so far, by source


class Holdings(msgspec.Struct):
    """What purchases change, besides Conduits, Links and the legacy."""

    elements: list[str] = []
    advanced: str | None = None
    purifies: int = 0
    purge_ready_at: int = 0
    overcharged: bool = False  # since this wave began
    milestones: list[str] = []  # reached in this run
    # Resonance by wave, in this attempt at each, whether it was paid or had been already.
    earned: dict[str, int] = {}


class Purchase(msgspec.Struct, frozen=True):
    """What it takes to undo one command. Balances go by difference, since orbs land in a break too."""

    command: str
    change: dict[str, int]
    earned: tuple[int, int]  # its share of the tally's Energy and Resonance
    # From here on, as they were before. Only the Conduits and Links that changed; None for a new one.
    conduits: dict[int, Conduit | None]
    links: dict[int, tuple[int, int] | None]
    holdings: Holdings
    perks: dict[str, int]
    milestones_ever: list[str]
    corruption: float
    gate_hp: int


class DefenseState(msgspec.Struct):
    balances: dict[str, int]
    gate_hp: int
    legacy: Legacy = msgspec.field(default_factory=Legacy)
    # Passive Energy not yet paid, in thirtieths.
    passive_credit: float = 0.0

    corruption: float = 0.0
    corruption_floor: float = 0.0
    corruption_gained: float = 0.0  # in this wave

    phase: Phase = Phase.WAITING
    wave: int = 0
    waves_done: int = 0
    in_overflow: bool = False
    last_overflow_after: int = 0  # the waves done by then
    next_wave_at: int = 0
    wave_clock: int = 0
    lull: int = 0  # ticks since the field was last occupied
    arrivals: list[Arrival] = []
    wave_hp: dict[str, int] = {}
    wave_leaks: int = 0
    wave_gate_damage: int = 0
    stuck_at: int = NEVER
    rallied: bool = False
    mercy_used: bool = False

    conduits: dict[int, Conduit] = {}
    crystals: dict[int, Crystal] = {}
    holdings: Holdings = msgspec.field(default_factory=Holdings)
    purchases: list[Purchase] = []  # of this break
    zap_ready_at: int = 0
    overload_ready_at: int = 0
    unlocked: list[str] = []
    enemies_known: list[str] = []
    tally: Tally = msgspec.field(default_factory=Tally)
    records: dict[int, Record] = {}  # by the id of a Conduit or a Link
    chapters: list[Chapter] = []
    # The most that each wave earned in the attempts that were rewound: see `ledger.py`.
    ledger: dict[str, int] = {}
    # Then it earns no Resonance and spends none, and offers no prestige.
    unpaid: bool = False
