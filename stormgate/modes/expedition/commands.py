"""All that a player can do in an Expedition. A card is named by its id."""

from stormgate.match.commands import Command
from stormgate.modes.expedition.hexes import Hex


class PlayCard(Command, frozen=True):
    card: int
    at: Hex


class HoldCard(Command, frozen=True):
    card: int
    held: bool = True


class Redraw(Command, frozen=True):
    pass


class Visit(Command, frozen=True):
    """Opens the choice of the point of interest or the building there."""

    at: Hex


class Choose(Command, frozen=True):
    """One of the options of the first open choice."""

    option: int


class Decline(Command, frozen=True):
    pass


class Undo(Command, frozen=True):
    pass


class EndTurn(Command, frozen=True):
    """Calls the wave."""


class NextRound(Command, frozen=True):
    """After a wave has been cleared."""


class Retire(Command, frozen=True):
    """Ends a run whose boss has been beaten."""
