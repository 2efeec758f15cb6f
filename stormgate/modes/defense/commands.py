"""What a player can do in Defense. Conduits, Links, enemies and crystals go by id, junctions by index."""

from stormgate.match.commands import Command


class PlaceConduit(Command, frozen=True):
    junction: int


class PlaceHammer(Command, frozen=True):
    junction: int


class UpgradeConduit(Command, frozen=True):
    conduit: int
    stat: str


class MoveConduit(Command, frozen=True):
    conduit: int
    junction: int


class SellConduit(Command, frozen=True):
    conduit: int


class CreateLink(Command, frozen=True):
    first: int
    second: int


class RemoveLink(Command, frozen=True):
    link: int


class Zap(Command, frozen=True):
    enemy: int


class Overload(Command, frozen=True):
    pass


class CollectCrystal(Command, frozen=True):
    crystal: int


class CallWave(Command, frozen=True):
    pass


class UpgradeMany(Command, frozen=True):
    """The cheapest levels first, as far as Energy goes. With no `conduit`, for all of them."""

    stat: str
    conduit: int | None = None
    # Otherwise, one level for each Conduit.
    to_max: bool = True


class SetPriority(Command, frozen=True):
    """With no `conduit`, for all of them."""

    conduit: int | None
    priority: str


class BuyElement(Command, frozen=True):
    element: str


class Attune(Command, frozen=True):
    """With no `conduit`, every one that may change. With no `element`, back to plain."""

    conduit: int | None
    element: str | None


class ChooseAdvanced(Command, frozen=True):
    """The first choice of tier 3, or a respec."""

    upgrade: str


class Purify(Command, frozen=True):
    pass


class PurgeEnergy(Command, frozen=True):
    pass


class Overcharge(Command, frozen=True):
    pass


class SetAutoOvercharge(Command, frozen=True):
    on: bool


class BuyPerk(Command, frozen=True):
    perk: str


class Undo(Command, frozen=True):
    pass


class Prestige(Command, frozen=True):
    element: str  # of the legendary Conduit
