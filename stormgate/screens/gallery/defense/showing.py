"""Runs a script on a match, and has the game's field draw it."""

from collections.abc import Callable, Sequence

from stormgate.combat.units import ticks
from stormgate.screens.defense.field.view import FieldView
from stormgate.screens.defense.guide import Guide
from stormgate.screens.defense.sightings import sight_enemies
from stormgate.screens.gallery.defense.cast import Cast, Script
from stormgate.screens.gallery.exhibit import Framing, Label


class DefenseShowing:
    def __init__(self, cast: Cast, script: Callable[[Cast], Script]) -> None:
        self.cast = cast
        self._script: Script | None = script(cast)
        self._due = 0
        self._cue()
        guide = Guide(cast.session)
        guide.enabled = False
        cast.field = FieldView(cast.session, guide)

    @property
    def framing(self) -> Framing:
        return self.cast.framing

    @property
    def labels(self) -> Sequence[Label]:
        return self.cast.labels

    @property
    def highlight(self) -> float | None:
        return self.cast.highlight

    def advance(self, seconds: float) -> None:
        cast, session = self.cast, self.cast.session
        for _ in range(session.clock.advance(seconds)):
            cast.ticks += 1
            cast.match.step()
            if cast.ticks >= self._due:
                self._cue()
        session.sightings = sight_enemies(cast.world, session.clock.blend)
        cast.field.draw(seconds)

    def close(self) -> None:
        self.cast.match.close()
        self.cast.field.close()

    def _cue(self) -> None:
        if self._script and (wait := next(self._script, None)) is not None:
            self._due = self.cast.ticks + ticks(wait)
        else:
            self._script = None
