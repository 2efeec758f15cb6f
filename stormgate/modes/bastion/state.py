"""All that changes in a Bastion, but for the combat world. The rules never depend on a dict's order."""

from enum import StrEnum

from msgspec import Struct, field

from stormgate.modes.bastion.specs import Ware

GOLD = "gold"


class Phase(StrEnum):
    BUILD = "build"
    FIGHT = "fight"
    VICTORY = "victory"
    DEFEAT = "defeat"


class Spot(Struct, frozen=True):
    """The bottom left of the box round a piece, and its quarter turns clockwise. Row 0 is the lowest."""

    column: int
    row: int
    turns: int = 0


class Piece(Struct):
    shape: str
    type: str
    level: int = 1
    traits: tuple[str, ...] = ()
    # None in the tray. One that is lifted keeps the spot that it came from.
    spot: Spot | None = None
    # In Gold, with all that has gone into it.
    worth: int = 0


class Offer(Struct, frozen=True):
    """A piece has a shape and a type. A mutation has the one thing that it gives."""

    ware: Ware
    shape: str | None = None
    type: str | None = None
    trait: str | None = None
    price: int = 0


class Fall(Struct, frozen=True):
    """An enemy that is yet to come. Its tick counts from the start of its wave."""

    tick: int
    kind: str
    column: int
    flurry: int


class Breach(Struct, frozen=True):
    wave: int
    kind: str
    column: int
    damage: int
    # Whether it was his shot, and not he, that got through.
    barrage: bool = False


class Gust(Struct, frozen=True):
    lands_at: int
    columns: int  # to the right


class Fight(Struct):
    """Its ticks are the world's, unless a field says otherwise."""

    # Those that the wave has run for.
    ticks: int = 0
    kills: int = 0
    xp: float = 0.0
    dodges: int = 0
    damage: dict[int, float] = {}  # by piece
    lifted: int | None = None
    lifted_at: int = 0
    # Until then the last piece is still on its way.
    lands_at: int = 0
    # Shares of the whole.
    focus: float = 1.0
    charge: float = 1.0
    # By row, the ticks for which it has been armed since it last fired.
    rows: dict[int, int] = {}
    gust: Gust | None = None
    gust_at: int = 0
    # The threats that a piece has been lifted from: the tick at which each lands, and the piece.
    evaded: list[tuple[int, int]] = []


class WaveRecord(Struct, frozen=True):
    wave: int
    kills: int
    health: int
    gold: int
    xp: int
    dodges: int
    ticks: int
    damage: dict[int, float]


class BastionState(Struct):
    # The waves of each encounter.
    lengths: tuple[int, ...]
    health: int
    gold: int
    # What the profile brought.
    types: tuple[str, ...]
    perks: tuple[str, ...]
    phase: Phase = Phase.BUILD
    # The one being fought or, in a break, the last. It counts on through the scenario.
    wave: int = 0
    # By id, which is also that of its tower.
    pieces: dict[int, Piece] = {}
    # The shapes that are still to come before any comes again. The next is the last.
    bag: list[str] = []
    draft: list[Offer] = []
    # None where something has been bought.
    market: list[Offer | None] = []
    rerolls: int = 0
    level: int = 1
    xp: int = 0  # towards the next level
    boons_owed: int = 0
    boon_offer: list[str] = []
    boons: list[str] = []
    # Of the coming wave, or what is left of this one.
    falls: list[Fall] = []
    fight: Fight = field(default_factory=Fight)
    breaches: list[Breach] = []
    history: list[WaveRecord] = []
    # This run's bests, by the names in `Goal`.
    records: dict[str, int] = {}
