"""What a player can do in Defense. Conduits, Links, enemies and crystals go by id, junctions by index."""

from stormgate.match.commands import Command


class PlaceConduit(Command, frozen=True):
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
