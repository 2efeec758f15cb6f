"""What an Expedition announces on the bus, besides the fight's own `fight.events`."""

from stormgate.match.events import Event
from stormgate.match.events import GateDestroyed as GateDestroyed
from stormgate.modes.expedition.hexes import Hex

# Rounds


class RoundStarted(Event, frozen=True):
    name = "round-started"
    round: int


class ResourceChanged(Event, frozen=True):
    name = "resource-changed"
    resource: str  # or `lives` or `xp`
    change: int
    cause: str
    at: Hex | None


class GateDamaged(Event, frozen=True):
    name = "gate-damaged"
    damage: int
    absorbed: int
    lives: int


class LevelGained(Event, frozen=True):
    name = "level-gained"
    level: int


class QuestCompleted(Event, frozen=True):
    name = "quest-completed"
    quest: str  # `boss` wins the run


class Retired(Event, frozen=True):
    name = "retired"
    wave: int


class StepUndone(Event, frozen=True):
    """It does not say what changed, so views draw from the state."""

    name = "step-undone"


# Cards


class CardsDrawn(Event, frozen=True):
    name = "cards-drawn"
    cards: tuple[int, ...]


class CardsDiscarded(Event, frozen=True):
    name = "cards-discarded"
    cards: tuple[int, ...]


class DeckShuffled(Event, frozen=True):
    name = "deck-shuffled"


class CardPlayed(Event, frozen=True):
    name = "card-played"
    card: int
    kind: str
    at: Hex


class CardHeld(Event, frozen=True):
    name = "card-held"
    card: int
    held: bool


class CardGained(Event, frozen=True):
    name = "card-gained"
    card: int
    kind: str


class CardUpgraded(Event, frozen=True):
    name = "card-upgraded"
    card: int
    kind: str


class CardExhausted(Event, frozen=True):
    name = "card-exhausted"
    card: int
    kind: str


class ChoiceOffered(Event, frozen=True):
    name = "choice-offered"
    topic: str
    subject: str


class ChoiceMade(Event, frozen=True):
    name = "choice-made"
    topic: str
    subject: str
    option: str | None  # None if it was declined


# The land


class FogLifted(Event, frozen=True):
    name = "fog-lifted"
    hexes: tuple[Hex, ...]


class TerrainChanged(Event, frozen=True):
    name = "terrain-changed"
    at: Hex
    terrain: str | None  # None if it was cleared


class RoadLaid(Event, frozen=True):
    name = "road-laid"
    hexes: tuple[Hex, ...]


class TowerBuilt(Event, frozen=True):
    name = "tower-built"
    at: Hex
    kind: str


class TowerRaised(Event, frozen=True):
    name = "tower-raised"
    at: Hex
    kind: str
    level: int


class BuildingBuilt(Event, frozen=True):
    name = "building-built"
    at: Hex
    kind: str


class RecipeFormed(Event, frozen=True):
    name = "recipe-formed"
    recipe: str
    hexes: tuple[Hex, ...]


class RecipeBroken(Event, frozen=True):
    name = "recipe-broken"
    recipe: str
    hexes: tuple[Hex, ...]


class SiteFound(Event, frozen=True):
    name = "site-found"
    at: Hex
    kind: str


class SiteSpent(Event, frozen=True):
    name = "site-spent"
    at: Hex
    kind: str


class ElementRaised(Event, frozen=True):
    name = "element-raised"
    element: str
    level: int
    at: Hex | None  # its mine


class ResearchStarted(Event, frozen=True):
    name = "research-started"
    at: Hex
    project: str


class ResearchFinished(Event, frozen=True):
    name = "research-finished"
    at: Hex
    project: str
