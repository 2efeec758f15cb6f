"""All that changes in an Expedition, but for the combat world.

The rules never depend on a dict's order, since a JSON tool need not keep it.
"""

from enum import StrEnum

from msgspec import Struct, field

from stormgate.modes.expedition.fight.state import FightState
from stormgate.modes.expedition.hexes import Hex

GOLD, WOOD, STONE = RESOURCES = "gold", "wood", "stone"
LIVES, XP = "lives", "xp"
Amounts = dict[str, int]


class Phase(StrEnum):
    DRAFT = "draft"
    PLAYER = "player"
    MONSTER = "monster"
    CLEARED = "cleared"
    DEFEAT = "defeat"
    RETIRED = "retired"


class Card(Struct):
    kind: str
    # None for one that is never exhausted.
    plays_left: int | None = None


class Deck(Struct):
    """Each card's id is its place in `cards`, and lies in exactly one pile."""

    cards: list[Card] = []
    # The top is the end. Its order is a secret.
    draw: list[int] = []
    hand: list[int] = []
    discard: list[int] = []
    exhausted: list[int] = []
    # Those of the hand that will stay in it.
    held: list[int] = []


class Tower(Struct):
    """Its hex is its id in the combat world."""

    kind: str
    level: int = 1
    # Percent of fire rate, from Training Grounds.
    training: int = 0


class Building(Struct):
    kind: str
    # Rounds since a Herb Hut last bore, or that a Forge has spent on its project.
    progress: int = 0
    project: str | None = None
    # A Marketplace's cards, once it has been visited this round.
    stock: list[str] | None = None


class Site(Struct):
    """A point of interest."""

    kind: str
    # Of an element source.
    element: str | None = None
    found_in: int = 0  # the round whose wave was the next to be called
    mined: bool = False
    stock: list[str] | None = None


class Claim(Struct, frozen=True):
    recipe: str
    hexes: tuple[Hex, ...]


class Land(Struct):
    """What the player can see. A hex with no terrain is bare."""

    base: Hex
    fog: list[bool]
    terrain: dict[Hex, str] = {}
    # Each hex of the road, and the next one towards the base.
    road: dict[Hex, Hex] = {}
    towers: dict[Hex, Tower] = {}
    buildings: dict[Hex, Building] = {}
    sites: dict[Hex, Site] = {}
    claims: list[Claim] = []


class Secrets(Struct):
    """What lies under the fog. Neither the screen nor a bot may look."""

    terrain: dict[Hex, str] = {}
    sites: dict[Hex, Site] = {}


class Effect(Struct, frozen=True):
    """One thing that an option does. `effects.py` has the verbs."""

    do: str
    what: str = ""
    amount: int = 0
    at: Hex | None = None


class Option(Struct, frozen=True):
    # Within its topic. For a card, a project, a reward or an element, the name of that.
    name: str
    effects: tuple[Effect, ...] = ()
    cost: Amounts = {}
    # The kind of card that stands for it, if one does.
    card: str | None = None
    # The hex that it is about, if it is one of several towers or tiles.
    at: Hex | None = None


class Topic(StrEnum):
    """What a choice is about. Its `subject` names what follows each."""

    DRAFT = "draft"  # a category of card, or `essence`
    CARD = "card"  # a free pick: a category, `special` or `fusion`
    SHOP = "shop"  # the site, building or event that sells
    THIN = "thin"  # the building
    RESEARCH = "research"  # the building
    SITE = "site"  # its kind
    EVENT = "event"  # its kind
    REWARD = "reward"  # `level`, or the quest that pays it
    TARGET = "target"  # the verb that needs a tower or a tile
    BOSS = "boss"  # nothing: the options are elements
    VICTORY = "victory"  # nothing: `play_on` or `retire`


class Choice(Struct, frozen=True):
    topic: Topic
    subject: str
    options: tuple[Option, ...]
    may_decline: bool = False
    at: Hex | None = None


class Omens(Struct):
    """What has been done to the coming wave. It is forgotten once that is called."""

    monsters: int = 0  # percent more
    xp: int = 0  # percent more
    # How many times the usual health and XP an elite has, if one comes.
    elite: int = 0
    eclipse: bool = False


class Tally(Struct):
    cards_played: Amounts = {}
    kills: int = 0
    leaks: int = 0
    flawless_waves: int = 0
    sites_used: int = 0
    bosses: int = 0


class ExpeditionState(Struct):
    land: Land
    secrets: Secrets
    resources: Amounts
    lives: int
    phase: Phase = Phase.DRAFT
    # Round N ends with wave N. It is 0 during the draft.
    round: int = 0
    deck: Deck = field(default_factory=Deck)
    # The further cards that the profile brought to the draft.
    unlocked: list[str] = []
    # The first must be answered before anything else is done.
    choices: list[Choice] = []
    level: int = 1
    # Towards the next level.
    xp: int = 0
    # Dealt when the wave is cleared: `level`, or a quest's name.
    rewards_owed: list[str] = []
    # For each element: its mines, the drafted essence and any boosts.
    elements: Amounts = {}
    # Income that belongs to no building.
    stipends: Amounts = {}
    # Lasting gains, by the names in `bonuses.py`.
    boons: Amounts = {}
    researched: list[str] = []
    # Rounds left with one more card.
    study: int = 0
    # Hits that the Gate shrugs off.
    fortification: int = 0
    # Percent more monsters, for good.
    notoriety: int = 0
    omens: Omens = field(default_factory=Omens)
    # The element of the boss who comes with this round's wave. One that got through comes again.
    boss: str | None = None
    # This run's side quests, and whether each is done.
    quests: dict[str, bool] = {}
    tally: Tally = field(default_factory=Tally)
    fight: FightState = field(default_factory=FightState)

    @property
    def wave(self) -> int:
        """The one being fought or, before it is called, the last."""
        if self.phase is Phase.RETIRED and self.fight.history:
            return self.fight.history[-1].wave
        return self.round - (self.phase is Phase.PLAYER)
