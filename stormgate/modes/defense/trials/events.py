"""How a Trial ends."""

from stormgate.match.events import Event


class TrialWon(Event, frozen=True):
    name = "trial-won"
    trial: str
    stars: int


class TrialLost(Event, frozen=True):
    name = "trial-lost"
    trial: str
    cause: str  # gate or goal
