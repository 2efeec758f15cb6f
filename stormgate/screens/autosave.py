"""Decides when the match on screen is saved."""

from stormgate.match.match import Match
from stormgate.screens.games import game_of
from stormgate.screens.screen import Services

# A turn's commands come in bursts, and one save after each burst will do.
_LULL_SECONDS = 1.0


class Autosave:
    def __init__(self, services: Services, match: Match) -> None:
        self.match = match
        self._services = services
        self._waited = 0.0
        self._due = False
        self._kept: tuple[int, int] | None = None
        game = game_of(match.setup.mode)
        self._takes_turns = game.takes_turns
        self._commands = len(match.log)
        # Seconds since the last command that is not saved yet.
        self._lull: float | None = None
        # Only noted here: in a handler the tick is half done.
        for event in game.save_points:
            match.bus.subscribe(event, lambda _: setattr(self, "_due", True))

    def update(self, real_seconds: float) -> bool:
        """Call it between ticks. Returns whether it made a save that the player should hear of."""
        self._waited += real_seconds
        interval = self._services.settings.values.autosave_seconds
        if self._due or self.match.outcome or 0 < interval <= self._waited:
            return self.save()
        if self._takes_turns and self._has_paused(real_seconds):
            self.save()
        return False

    def save(self) -> bool:
        """Returns whether there was anything new."""
        if not self.match.settled:
            return False
        moment, kept = (self.match.tick, len(self.match.log)), self._kept
        self._waited, self._due, self._kept = 0.0, False, moment
        self._commands, self._lull = len(self.match.log), None
        if moment != kept:
            self._services.saves.keep(self.match)
        return moment != kept

    def _has_paused(self, real_seconds: float) -> bool:
        if len(self.match.log) != self._commands:
            self._commands, self._lull = len(self.match.log), 0.0
        elif self._lull is not None:
            self._lull += real_seconds
        return self._lull is not None and self._lull >= _LULL_SECONDS
