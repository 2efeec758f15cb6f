"""What a player of Bastion can do."""

from stormgate.match.commands import Command
from stormgate.modes.bastion.state import Spot


class PlacePiece(Command, frozen=True):
    """Between waves, from the tray or from anywhere on the board. With no spot it goes to the tray."""

    piece: int
    spot: Spot | None


class SellPiece(Command, frozen=True):
    piece: int


class TakeDraft(Command, frozen=True):
    offer: int
    # The one that a mutation is for.
    piece: int | None = None


class SkipDraft(Command, frozen=True):
    pass


class Buy(Command, frozen=True):
    stall: int
    piece: int | None = None


class Reroll(Command, frozen=True):
    pass


class ChooseBoon(Command, frozen=True):
    option: int


class CallWave(Command, frozen=True):
    pass


class Lift(Command, frozen=True):
    piece: int


class Drop(Command, frozen=True):
    """Of the lifted piece. With no spot it goes back."""

    spot: Spot | None = None


class Overload(Command, frozen=True):
    column: int
