"""A rampart that holds against the storm, behind the title. The game's own rules and field play it."""

from itertools import count, cycle
from typing import Any

from stormgate.combat.units import ticks
from stormgate.modes.bastion.grid import CELL
from stormgate.modes.bastion.state import Piece, Spot
from stormgate.render.camera import View
from stormgate.screens.bastion import staging
from stormgate.screens.bastion.field.view import FieldView
from stormgate.screens.bastion.session import Session
from stormgate.screens.bastion.vista_look import VISTA_LOOK, VistaLook
from stormgate.screens.screen import Services
from stormgate.ui.panel import Panel

# In cells: what shows under the board and over the sky, and the least beside the arena.
_BELOW, _ABOVE, _BESIDE = 2.7, 0.9, 2.5
# Columns from one enemy to the next, so that they fall all over.
_STRIDE = 5
# Under a pack whose rampart cannot kill them, no more come.
_MOST_ENEMIES = 12


class Vista:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._look = look = services.library.spec(VISTA_LOOK, VistaLook)
        self._match = match = staging.bare_match(services.library)
        for each in look.pieces:
            staging.stand(match.run, Piece(each.shape, each.type, each.level, each.traits, Spot(*each.at)))
        self._kinds = cycle([kind for kind in look.enemies if kind in match.run.spec.combat.enemies])
        self._columns = count(2, _STRIDE)
        staging.begin(match)
        self._session = Session(services, match, watching=True)
        self._field = FieldView(self._session)
        self.panels: list[Panel[Any]] = []

    def draw(self, seconds: float) -> None:
        """With reduced motion nothing falls."""
        for _ in range(0 if self._services.stage.calm else self._session.clock.advance(seconds)):
            self._step()
        self._field.draw(seconds, False)

    def resize(self) -> None:
        canvas, (half_width, height, _) = self._services.interface.canvas, self._match.run.world.arena
        room = min(self._look.across, 1 - self._look.across) or 1
        least = (half_width + _BESIDE * CELL) / room
        width = max((height + (_BELOW + _ABOVE) * CELL) * canvas.width / canvas.height, least)
        view = View(-width * self._look.across, -_BELOW * CELL, width, width * canvas.height / canvas.width)
        self._services.stage.frame(view)

    def close(self) -> None:
        self._match.close()
        self._field.close()

    def _step(self) -> None:
        """Nothing wears out, and the wave never ends."""
        run, look = self._match.run, self._look
        due = run.world.tick % ticks(look.seconds_apart) == 0 and len(run.world.enemies) < _MOST_ENEMIES
        if due and (kind := next(self._kinds, None)):
            staging.send(run, kind, next(self._columns) % run.spec.board.columns, hp=look.enemy_health)
        run.state.health, run.state.fight.ticks = run.most_health, 0
        run.state.breaches.clear()
        run.world.towers.hp[:] = run.world.towers.max_hp
        self._match.step()
