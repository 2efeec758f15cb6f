"""What a Defense run remembers, beside the combat world."""

from enum import StrEnum
from typing import NamedTuple

import msgspec

from stormgate.combat.table import Ints, Table, ints

ENERGY, CHARGE, RESONANCE = "energy", "charge", "resonance"


class Phase(StrEnum):
    WAITING = "waiting"  # before wave 1, until it is called or a Conduit is placed
    BREAK = "break"
    COUNTDOWN = "countdown"
    SPAWNING = "spawning"
    ACTIVE = "active"  # everything has spawned
    BOSS = "boss"  # everything has spawned, and a boss lives
    DEFEAT = "defeat"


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
    energy_earned: int = 0
    resonance_earned: int = 0


class DefenseState(msgspec.Struct):
    balances: dict[str, int]
    gate_hp: int
    # Passive Energy not yet paid, in thirtieths.
    passive_credit: float = 0.0

    corruption: float = 0.0
    corruption_floor: float = 0.0
    corruption_gained: float = 0.0  # in this wave

    phase: Phase = Phase.WAITING
    wave: int = 0
    waves_done: int = 0
    next_wave_at: int = 0
    wave_clock: int = 0
    lull: int = 0  # ticks since the field was last occupied
    arrivals: list[Arrival] = []
    wave_hp: dict[str, int] = {}
    wave_leaks: int = 0
    wave_gate_damage: int = 0

    conduits: dict[int, Conduit] = {}
    crystals: dict[int, Crystal] = {}
    zap_ready_at: int = 0
    overload_ready_at: int = 0
    unlocked: list[str] = []  # tools
    enemies_known: list[str] = []
    tally: Tally = msgspec.field(default_factory=Tally)
