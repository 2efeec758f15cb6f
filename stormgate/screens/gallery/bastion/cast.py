"""A Bastion with a bare board and a full purse, and the ways that a script sets its scene."""

from stormgate.content.spec import Point
from stormgate.modes.bastion import grid
from stormgate.modes.bastion.grid import CELL
from stormgate.modes.bastion.state import Piece, Spot
from stormgate.screens.bastion import staging
from stormgate.screens.bastion.field.view import FieldView
from stormgate.screens.bastion.session import Session
from stormgate.screens.gallery.exhibit import Framing
from stormgate.screens.gallery.scripts import Troupe, keeping_view
from stormgate.screens.screen import Services

_RICHES = 100_000


class Cast(Troupe):
    """The first break. At first the whole arena is in sight."""

    field: FieldView  # from the script's first wait on

    def __init__(self, services: Services) -> None:
        self.match = match = staging.bare_match(services.library)
        self.run = run = match.run
        self.spec, self.state, self.world = run.spec, run.state, run.world
        run.state.gold = _RICHES
        with keeping_view(services.stage):
            self.session = Session(services, match)
        half_width, height, _ = run.world.arena
        whole = Framing((0.0, height / 2 - CELL), 2 * half_width + 4 * CELL, height + 2 * CELL)
        super().__init__(services.text, match, self.session.clock, whole)

    def close(self) -> None:
        super().close()
        self.field.close()

    def point(self, column: float, row: float) -> Point:
        return grid.point(self.spec.board, (column, row))

    def frame_cells(self, left: float, bottom: float, right: float, top: float) -> None:
        """Those four are in sight too."""
        centre = self.point((left + right) / 2, (bottom + top) / 2)
        self.frame(centre, (right - left + 1) * CELL, (top - bottom + 1) * CELL)

    def put(
        self,
        shape: str,
        column: int,
        row: int,
        turns: int = 0,
        type_: str = "plain",
        level: int = 1,
        traits: tuple[str, ...] = (),
    ) -> int | None:
        """Returns its id, or None where a pack has made it impossible."""
        return staging.stand(self.run, Piece(shape, type_, level, traits, Spot(column, row, turns)))

    def begin(self) -> None:
        """A wave that lasts, and in which only what the script sends falls."""
        staging.begin(self.match)

    def send(self, kind: str, column: int, height: float | None = None, hp: float | None = None) -> int:
        """`height` is in cells above the Gate. Returns its id."""
        return staging.send(self.run, kind, column, height, hp)

    def _lay_field(self) -> None:
        self.field = FieldView(self.session)

    def _draw(self, seconds: float) -> None:
        self.field.draw(seconds)
