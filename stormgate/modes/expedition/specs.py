"""The definitions in `data/expedition/`."""

from dataclasses import dataclass
from typing import Annotated, Any, Literal, Self

from msgspec import Meta, field

from stormgate.combat.gear_specs import GearedSpec
from stormgate.content.errors import ContentError
from stormgate.content.library import Library
from stormgate.content.spec import Count, KeyOf, NonNegative, Positive, PositiveCount, Spec
from stormgate.content.spec_files import read_files
from stormgate.modes.expedition.fight.specs import TowersSpec, WavesSpec

_LARGEST_SHAPE = 12

Resource = Literal["gold", "wood", "stone"]
Cost = dict[Resource, Count]
Category = Literal["terrain", "path", "tower", "building"]
Stat = Literal["damage", "range", "rate", "crit", "chain"]
Verb = Literal[
    "gain",
    "lose_lives",
    "income",
    "boon",
    "card",
    "pick",
    "shop",
    "study",
    "fortify",
    "element",
    "reveal_around",
    "reveal_hexes",
    "reveal_terrain",
    "reveal_site",
    "monsters",
    "notoriety",
    "wave_xp",
    "elite",
    "eclipse",
    "raise_tower",
    "raise_neighbours",
    "train_tower",
    "raze",
]

Terrain = Annotated[str, KeyOf("terrain", "terrains", "expedition/land")]
CardKind = Annotated[str, KeyOf("card", "cards", "expedition/deck")]
Element = Annotated[str, KeyOf("element", "elements", "expedition/map")]


# deck.yaml


class CardSpec(Spec, frozen=True):
    """It has the name of the terrain, tower or building that it makes."""

    category: Category
    cost: Cost = field(default_factory=dict)
    # In a shop, in Gold.
    price: Count = 0
    # It is exhausted after that many plays.
    plays: PositiveCount | None = None
    # With none, it can stand anywhere, even on bare land.
    ground: tuple[Terrain, ...] = ()
    beside: Terrain | None = None
    # The radius of fog that it lifts.
    reveals: Count = 0
    # Of an element tower: one to three of a kind, or two that differ. It stacks by that many levels.
    elements: tuple[Element, ...] = ()
    # Of a path: how many hexes it lays at most, and whether it starts a branch.
    reach: PositiveCount = 1
    branches: bool = False
    # The free pick that offers it, and from which level. Shops sell the same cards.
    pool: Literal["terrain", "path", "tower", "building", "special"] | None = None
    from_level: PositiveCount = 1


class DraftStep(Spec, frozen=True):
    pick: Literal["terrain", "path", "tower", "building", "essence"]
    among: tuple[CardKind, ...]
    copies: Annotated[int, Meta(ge=1, le=9)] = 1

    def __post_init__(self) -> None:
        if not self.among:
            raise ValueError("a step of the draft needs a card")


class DeckSpec(Spec, frozen=True):
    cards: dict[str, CardSpec]
    draft: tuple[DraftStep, ...]
    draw: PositiveCount
    largest_hand: Annotated[int, Meta(ge=1, le=10)]
    hold_fee: Count
    redraw_fee: Count
    smallest_deck: PositiveCount
    thinning_fee: Count
    # Cards in a shop or a free pick.
    offered: Annotated[int, Meta(ge=1, le=5)]
    highest_level: PositiveCount

    def __post_init__(self) -> None:
        if not self.draft:
            raise ValueError("the draft needs a step")


# land.yaml


class Aura(Spec, frozen=True):
    """What a terrain or a recipe does. Shares add up."""

    # For the towers on it.
    towers: dict[Stat, NonNegative] = field(default_factory=dict)
    # For the road beside it: a share of speed, and damage a second.
    slow: Annotated[float, Meta(ge=0, le=0.8)] = 0.0
    poison: NonNegative = 0.0


class TerrainSpec(Aura, frozen=True):
    # What clearing it pays.
    salvage: Resource = "gold"


class RecipeSpec(Aura, frozen=True, kw_only=True):
    tier: PositiveCount
    # Axial q, r and terrain. It counts in any of the six turns.
    shape: tuple[tuple[int, int, Terrain], ...]
    # Towers next to it have its bonus too.
    reaches_neighbours: bool = False
    income_per_tile: Cost = field(default_factory=dict)

    def __post_init__(self) -> None:
        if not 1 <= len(self.shape) <= _LARGEST_SHAPE:
            raise ValueError(f"a shape has 1 to {_LARGEST_SHAPE} hexes")
        if len({(q, r) for q, r, _ in self.shape}) < len(self.shape):
            raise ValueError("a shape cannot use a hex twice")


class Adjacency(Spec, frozen=True):
    """What a building gains for every `per` neighbours of a kind."""

    # A terrain, a building, `road`, or `building` for any.
    to: str
    per: PositiveCount = 1
    income: Cost = field(default_factory=dict)
    rounds_saved: Count = 0
    # Percent off the research of each such neighbour.
    discount: Annotated[int, Meta(ge=0, le=100)] = 0


class BuildingSpec(Spec, frozen=True):
    income: Cost = field(default_factory=dict)
    adjacency: Adjacency | None = None
    # It gives a life every that many rounds.
    heals_every: PositiveCount | None = None
    draws: Count = 0
    # Off every Forge's research.
    research_rounds_saved: Count = 0
    service: Literal["shop", "thin", "research"] | None = None


class LandSpec(Spec, frozen=True):
    terrains: dict[str, TerrainSpec]
    recipes: dict[str, RecipeSpec]
    buildings: dict[str, BuildingSpec]
    # However many auras lie on a hex of road.
    most_slow: Annotated[float, Meta(ge=0, le=0.8)]


# encounters.yaml


class EffectSpec(Spec, frozen=True):
    """Its amount is `amount + per_round * round`, rounded down."""

    do: Verb
    what: str = ""
    amount: NonNegative = 0.0
    per_round: NonNegative = 0.0


class OptionSpec(Spec, frozen=True):
    effects: tuple[EffectSpec, ...] = ()
    cost: Cost = field(default_factory=dict)
    cost_per_round: Cost = field(default_factory=dict)


class EncounterSpec(Spec, frozen=True):
    options: dict[str, OptionSpec] = field(default_factory=dict)
    # Chance picks one of the options, and the player is only told.
    by_chance: bool = False


class SiteSpec(EncounterSpec, frozen=True):
    # `found` acts as the fog lifts, `event` starts a random event then, and the others wait for a visit.
    trigger: Literal["found", "event", "visit", "shop", "mine"] = "visit"
    terrain: Terrain | None = None
    # Percent more monsters for each round since it was found.
    monsters_per_round: Count = 0

    def __post_init__(self) -> None:
        if self.by_chance and self.trigger != "found":
            raise ValueError("only a `found` site can be by_chance, or leaving it would roll again")
        if self.trigger == "visit" and not self.options:
            raise ValueError("a site that is visited needs an option")


class EventSpec(EncounterSpec, frozen=True):
    mood: Literal["positive", "negative", "choice", "timed"] = "choice"
    from_round: PositiveCount = 1

    def __post_init__(self) -> None:
        priced = [bool(option.cost or option.cost_per_round) for option in self.options.values()]
        if all(priced) or (self.by_chance and any(priced)):
            raise ValueError("an event must always offer something free, or a run could be stuck at it")


class EncountersSpec(Spec, frozen=True):
    sites: dict[str, SiteSpec]
    events: dict[str, EventSpec]
    # For an element's first, second and third level.
    mine_costs: tuple[Cost, ...]

    def __post_init__(self) -> None:
        if not self.mine_costs:
            raise ValueError("mine_costs needs the cost of a first mine")


# progress.yaml


class RewardSpec(Spec, frozen=True):
    effects: tuple[EffectSpec, ...]
    from_level: PositiveCount = 1
    weight: PositiveCount = 1
    # No two of one sort are offered together.
    sort: str | None = None


class ProjectSpec(Spec, frozen=True):
    stone: Count
    rounds: PositiveCount
    effects: tuple[EffectSpec, ...]


class QuestSpec(Spec, frozen=True):
    measure: Literal[
        "recipes", "tower_level", "road", "explored", "buildings", "flawless_waves", "mines", "sites_used"
    ]
    goal: PositiveCount


class UnlockSpec(Spec, frozen=True):
    """A further card for the draft. It needs that many tiers won and different side quests done."""

    card: CardKind
    wins: Count = 0
    quests: Count = 0


class ProgressSpec(Spec, frozen=True):
    lives: PositiveCount
    resources: Cost
    income: Cost
    # For each open end past the first.
    income_per_branch: Cost
    # The second level takes the first of these, and each later one the second more.
    xp_to_level: tuple[PositiveCount, Count]
    rewards_offered: Annotated[int, Meta(ge=1, le=5)]
    rewards: dict[str, RewardSpec]
    research: dict[str, ProjectSpec]
    boss_every: PositiveCount
    # In place of the mine, if his element can rise no further.
    boss_gold: Count
    side_quests: Count
    quests: dict[str, QuestSpec]
    unlocks: dict[str, UnlockSpec]


# map.yaml


class SourceSpec(Spec, frozen=True):
    terrain: Terrain


class MapSpec(Spec, frozen=True):
    radius: Annotated[int, Meta(ge=5, le=15)]
    # The base's distance from the centre.
    base_distance: tuple[PositiveCount, PositiveCount]
    clear_radius: Count
    sight_radius: Count
    first_road: PositiveCount
    # Clumps of each terrain under the fog, and their least and most tiles.
    clumps: Count
    clump_size: tuple[PositiveCount, PositiveCount]
    elements: dict[str, SourceSpec]
    # Each element has a source within each of these distances of the base.
    source_distances: tuple[PositiveCount, ...]
    sites: dict[Annotated[str, KeyOf("site", "sites", "expedition/encounters")], Count]

    def __post_init__(self) -> None:
        if not self.elements:
            raise ValueError("there must be an element")
        if not self.base_distance[0] <= self.base_distance[1] <= self.radius:
            raise ValueError("base_distance must rise, and end within the radius")
        if self.first_road > self.base_distance[0]:
            raise ValueError("the first road cannot be longer than the way to the centre")
        if self.clump_size[0] > self.clump_size[1]:
            raise ValueError("clump_size must rise")


class TierSpec(Spec, frozen=True):
    """A difficulty."""

    hp: Positive = 1.0
    monsters: Positive = 1.0
    lives: Positive = 1.0
    # The tier that must have been won first.
    after: str | None = None


@dataclass(frozen=True)
class ExpeditionSpec:
    """Each field is the file of its name."""

    map: MapSpec
    deck: DeckSpec
    land: LandSpec
    encounters: EncountersSpec
    progress: ProgressSpec
    combat: GearedSpec
    towers: TowersSpec
    waves: WavesSpec
    tiers: dict[str, TierSpec]

    @classmethod
    def load(cls, library: Library) -> Self:
        """The error lists the mistakes of all its files."""
        spec = cls(**read_files(library, "expedition", _FILES))
        # Imported late, since it reads the rules that these definitions are for.
        from stormgate.modes.expedition import consistency

        if mistakes := consistency.mistakes(library, spec):
            raise ContentError(mistakes)
        return spec


_FILES: dict[str, Any] = ExpeditionSpec.__annotations__
