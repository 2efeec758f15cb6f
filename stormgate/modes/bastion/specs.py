"""The shape of the files in `data/bastion/`. Distances are in cells unless a field says otherwise."""

from dataclasses import dataclass
from typing import Annotated, Any, Literal, Self

from msgspec import Meta, field

from stormgate.combat.siege.specs import LEAST_WARNING_SECONDS, SiegeSpec
from stormgate.content.errors import ContentError
from stormgate.content.library import Library
from stormgate.content.spec import (
    Count,
    Curve,
    KeyOf,
    NonNegative,
    Point,
    Positive,
    PositiveCount,
    Share,
    Spec,
)
from stormgate.content.spec_files import read_files

# The first three are shares of the piece's own. docs/bastion-rules.md has them all.
Stat = Literal[
    "damage", "rate", "toughness", "crit", "chain", "splash", "push", "crush", "thorns", "burn", "slow",
    "stun", "expose", "gold", "recharge",
]  # fmt: skip
# Of the run as a whole.
Favour = Literal[
    "health", "mending", "gold", "pay", "xp", "discount", "synergy", "overload", "focus", "row_beam"
]
Ware = Literal["piece", "upgrade", "retype", "reshape", "trait"]

TypeName = Annotated[str, KeyOf("block type", "types", "bastion/pieces")]
KindName = Annotated[str, KeyOf("enemy", "enemies", "bastion/combat")]
StatusName = Annotated[str, KeyOf("status", "statuses", "bastion/combat")]
Seconds = Annotated[float, Meta(gt=0, le=600)]
_Side = Annotated[int, Meta(ge=4, le=40)]
_Factor = Annotated[float, Meta(gt=0, le=10)]
_Gain = Annotated[float, Meta(ge=-0.9, le=1000)]


class BoardSpec(Spec, frozen=True):
    columns: _Side
    rows: _Side
    sky_rows: _Side
    tray: Annotated[int, Meta(ge=1, le=12)]
    health: PositiveCount


class Bonus(Spec, frozen=True):
    """What it adds is summed with all else that adds. What it multiplies by is not."""

    adds: dict[Stat, _Gain] = field(default_factory=dict)
    times: dict[Literal["damage", "rate", "toughness"], _Factor] = field(default_factory=dict)


class AimSpec(Spec, frozen=True):
    # Beams and bolts leave in these directions, from this far off the piece's muzzle.
    ways: Annotated[tuple[Point, ...], Meta(max_length=8)] = ()
    offset: Point = (0.0, 0.0)
    # The centre of what a homing shot can reach, from the muzzle.
    zone: Point = (0.0, 0.0)

    def __post_init__(self) -> None:
        if any(not (x or y) or y < 0 for x, y in self.ways):
            raise ValueError("each way must point sideways or up")


class ShapeSpec(Bonus, frozen=True, kw_only=True):
    cells: Annotated[tuple[tuple[Count, Count], ...], Meta(min_length=1, max_length=8)]
    fires: Literal["homing", "bolts", "beams"]
    # One for each quarter turn, clockwise.
    aims: tuple[AimSpec, AimSpec, AimSpec, AimSpec]
    damage: Positive
    rate: Annotated[float, Meta(gt=0, le=30)]
    range: Annotated[float, Meta(ge=0, le=100)] = 0.0
    girth: Annotated[float, Meta(ge=0, le=10)] = 0.2
    shot_speed: Annotated[float, Meta(ge=1, le=20)] = 12.0

    def __post_init__(self) -> None:
        if self.fires != "homing" and not all(aim.ways for aim in self.aims):
            raise ValueError(f"a shape that fires {self.fires} needs `ways` in each aim")
        if len(set(self.cells)) < len(self.cells):
            raise ValueError("a cell is listed twice")


class TypeSpec(Bonus, frozen=True):
    weight: PositiveCount = 1
    price: _Factor = 1.0


class SynergySpec(Bonus, frozen=True, kw_only=True):
    """Both pieces get it for each edge that they share. With one type, its unlike neighbours do."""

    between: Annotated[tuple[TypeName, ...], Meta(min_length=1, max_length=2)]


class PiecesSpec(Spec, frozen=True):
    shapes: Annotated[dict[str, ShapeSpec], Meta(min_length=1)]
    types: Annotated[dict[str, TypeSpec], Meta(min_length=1)]
    synergies: dict[str, SynergySpec]
    traits: dict[str, Bonus]
    most_traits: Count
    # For each level past the first.
    level: Bonus
    highest_level: Annotated[int, Meta(ge=1, le=99)]
    health: Positive
    # The status behind each of these stats.
    statuses: dict[Literal["burn", "slow", "stun", "expose"], StatusName]


class OverloadSpec(Spec, frozen=True):
    cooldown_seconds: Seconds
    width: Positive
    # In the health of a wave's plainest enemy.
    damage: NonNegative
    status: StatusName | None = None


class RowBeamSpec(Spec, frozen=True):
    every_seconds: Seconds
    width: Positive
    # Seconds' worth of the damage of the pieces in the row.
    damage: NonNegative


class FocusSpec(Spec, frozen=True):
    """Slow motion. Its seconds are the game's."""

    speed: Annotated[float, Meta(gt=0, le=1)]
    seconds: Seconds
    refill_seconds: Seconds


class PowersSpec(Spec, frozen=True):
    overload: OverloadSpec
    row_beam: RowBeamSpec
    focus: FocusSpec
    move_seconds: Seconds


class GustSpec(Spec, frozen=True):
    every_seconds: Seconds
    warning_seconds: Annotated[float, Meta(ge=LEAST_WARNING_SECONDS, le=60)]
    columns: PositiveCount


class FoeSpec(Spec, frozen=True):
    # Health and the XP are multiples of the wave's. `toll` is what an unhurt one costs the Gate.
    hp: Positive = 1.0
    xp: NonNegative = 1.0
    toll: Count = 3
    # What each barrage that gets through costs it.
    barrage_toll: Count = 0
    weight: Count = 0
    from_wave: PositiveCount = 1
    pack: Annotated[int, Meta(ge=1, le=50)] = 1
    # The share of a flurry's numbers that one takes up.
    size: Annotated[float, Meta(ge=0.05)] = 1.0
    # While it lives, gusts carry every enemy into other columns.
    gusts: GustSpec | None = None


class WavesSpec(Spec, frozen=True):
    hp: Curve
    count: Curve
    might: Curve
    xp: Curve
    most: Annotated[int, Meta(ge=1, le=1000)]
    flurries: Annotated[int, Meta(ge=1, le=20)]
    # At first, and by the end of a scenario: how long a wave falls for, and the columns of a flurry.
    seconds: tuple[Seconds, Seconds]
    spread: tuple[PositiveCount, PositiveCount]
    escort: Share
    foes: dict[KindName, FoeSpec]


class EncounterSpec(Spec, frozen=True):
    waves: tuple[PositiveCount, PositiveCount]
    # He comes with the wave that far through it. A `final` one comes again until he is killed.
    boss: KindName | None = None
    boss_at: Share = 1.0
    final: bool = False

    def __post_init__(self) -> None:
        if not self.waves[0] <= self.waves[1] <= 99:
            raise ValueError("waves: the fewest must come first, and the most be 99 or less")


class ScenarioSpec(Spec, frozen=True):
    encounters: Annotated[tuple[EncounterSpec, ...], Meta(min_length=1, max_length=20)]
    hp: Positive = 1.0
    # Factors of the foes' weights.
    weights: dict[KindName, Count] = field(default_factory=dict)
    # The one that must have been won first.
    after: str | None = None


class GiftSpec(Bonus, frozen=True):
    """A boon or a perk. With a type or shapes, its bonus is only for such pieces."""

    type: TypeName | None = None
    shapes: tuple[Annotated[str, KeyOf("shape", "shapes", "bastion/pieces")], ...] = ()
    favours: dict[Favour, Annotated[float, Meta(ge=0, le=1000)]] = field(default_factory=dict)


class BoonSpec(GiftSpec, frozen=True):
    most: PositiveCount = 3


class Goal(Spec, frozen=True):
    record: Literal[
        "best_wave", "wins", "encounters", "bosses", "synergies", "edges", "rows", "dodges", "level"
    ]
    least: PositiveCount


class PerkSpec(GiftSpec, frozen=True, kw_only=True):
    needs: Goal


class WareSpec(Spec, frozen=True):
    price: Count
    per_wave: NonNegative = 0.0
    # How often it is in the market, and in the draft's last place.
    weight: Count = 1
    draft_weight: Count = 0


class ProgressSpec(Spec, frozen=True):
    gold: Count
    starting_pieces: Count
    pay: Curve
    # More of it, for a wave in which nothing got through.
    flawless: NonNegative
    # Health that the end of an encounter gives back.
    mending: Count
    offered: Annotated[int, Meta(ge=1, le=5)]
    skip_gold: Count
    stalls: Annotated[int, Meta(ge=0, le=8)]
    wares: dict[Ware, WareSpec]
    # The first of a break, and how much dearer each is than the last.
    reroll: tuple[Count, Count]
    resale: Share
    xp_to_level: Curve
    boons: dict[str, BoonSpec]
    perks: dict[str, PerkSpec]
    # A type that is not listed is there from the start.
    unlocks: dict[TypeName, Goal]


@dataclass(frozen=True)
class BastionSpec:
    """Each field is the file of its name."""

    board: BoardSpec
    pieces: PiecesSpec
    powers: PowersSpec
    combat: SiegeSpec
    waves: WavesSpec
    scenarios: dict[str, ScenarioSpec]
    progress: ProgressSpec

    @classmethod
    def load(cls, library: Library) -> Self:
        """The error lists the mistakes of all its files."""
        spec = cls(**read_files(library, "bastion", _FILES))
        # Imported late, since it reads the rules that these definitions are for.
        from stormgate.modes.bastion import consistency

        if mistakes := consistency.mistakes(library, spec):
            raise ContentError(mistakes)
        return spec

    def foe(self, kind: str) -> FoeSpec:
        return self.waves.foes.get(kind, _PLAIN_FOE)


_PLAIN_FOE = FoeSpec()
_FILES: dict[str, Any] = BastionSpec.__annotations__
