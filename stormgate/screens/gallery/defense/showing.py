"""Runs a script on a match, and has the game's field draw it."""

from collections.abc import Callable, Sequence

from msgspec.structs import replace

from stormgate.combat.units import ticks
from stormgate.screens.defense.field.look import DefenseLook
from stormgate.screens.defense.field.view import FieldView
from stormgate.screens.defense.guide import Guide
from stormgate.screens.gallery.defense.cast import Cast, Script
from stormgate.screens.gallery.exhibit import Framing, Label


class DefenseShowing:
    def __init__(self, cast: Cast, script: Callable[[Cast], Script]) -> None:
        self.cast = cast
        self._script: Script | None = script(cast)
        self._due = 0
        self._cue()
        cast.session.look = _without_absentees(cast)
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
        session.sightings = cast.sightings()
        cast.field.draw(seconds)

    def close(self) -> None:
        self.cast.match.close()
        self.cast.field.close()

    def _cue(self) -> None:
        if self._script and (wait := next(self._script, None)) is not None:
            self._due = self.cast.ticks + ticks(wait)
        else:
            self._script = None


def _without_absentees(cast: Cast) -> DefenseLook:
    """Poses are drawn ahead at the size of the close-up, which takes a software renderer seconds."""
    world, look = cast.world, cast.session.look
    present = {world.kinds[0], *cast.expected, *(world.kinds[kind] for kind in world.enemies.kind)}
    present |= {brood.kind for kind in present if (brood := world.spec.enemies[kind].brood)}
    present |= {form for kind in present for form in (*look.enemy(kind).variants, *look.enemy(kind).merged)}
    enemies = {
        kind: enemy if kind in present else replace(enemy, sprite=replace(enemy.sprite, poses=0))
        for kind, enemy in look.enemies.items()
    }
    crystal = look.pickups.crystal if cast.shows_crystals else replace(look.pickups.crystal, poses=0)
    return replace(look, enemies=enemies, pickups=replace(look.pickups, crystal=crystal))
