"""Decides when the match on screen is saved."""

from stormgate.match.match import Match
from stormgate.modes.defense.events import BreakStarted
from stormgate.screens.screen import Services


class Autosave:
    def __init__(self, services: Services, match: Match) -> None:
        self.match = match
        self._services = services
        self._waited = 0.0
        self._due = False
        self._kept: tuple[int, int] | None = None
        # Only noted here: in a handler the tick is half done.
        match.bus.subscribe(BreakStarted, lambda _: setattr(self, "_due", True))

    def update(self, real_seconds: float) -> bool:
        """Call it between ticks. Returns whether it saved."""
        self._waited += real_seconds
        interval = self._services.settings.values.autosave_seconds
        due = self._due or self.match.outcome or 0 < interval <= self._waited
        return bool(due) and self.save()

    def save(self) -> bool:
        """Returns whether there was anything new."""
        if not self.match.settled:
            return False
        moment, kept = (self.match.tick, len(self.match.log)), self._kept
        self._waited, self._due, self._kept = 0.0, False, moment
        if moment != kept:
            self._services.saves.keep(self.match)
        return moment != kept
