"""What is pointed at or held: outlines, the ghost, the synergies it would make, and its aim."""

from collections.abc import Collection, Iterator
from enum import IntEnum

from stormgate.modes.bastion import grid, wares
from stormgate.modes.bastion.grid import CELL, Cell
from stormgate.modes.bastion.network import Network, Seam
from stormgate.modes.bastion.previews import Preview
from stormgate.render.scene import Scene
from stormgate.render.specs import Glow
from stormgate.screens.bastion.field.aims import AimView
from stormgate.screens.bastion.field.board_look import MarksLook
from stormgate.screens.bastion.field.carving import Carver
from stormgate.screens.bastion.field.current import seam_point
from stormgate.screens.bastion.field.fittings import Glyphs
from stormgate.screens.bastion.field.shapes import Row, neighbours, table
from stormgate.screens.bastion.session import Session

_SYNERGY_BADGE = 11.0


class Style(IntEnum):
    """As in shaders/bastion/mark.frag."""

    SOLID = 0
    DASHED = 1
    STRUCK = 2
    CORNERS = 3
    BECKONING = 4


class MarkView:
    def __init__(
        self, scene: Scene, session: Session, look: MarksLook, glyphs: Glyphs, carver: Carver
    ) -> None:
        self._session, self._run, self._look, self._glyphs = session, session.run, look, glyphs
        self._aims = AimView(scene, session.run, look, carver)
        self._outlines = scene.batch("junctions", "bastion/mark.frag")
        self._badges = glyphs.batch(scene, "junctions")
        self._network: Network | None = None
        self._basis: object = None

    def draw(self, network: Network) -> None:
        """`network` is the session's."""
        session = self._session
        pointed, overload = None if session.hand else session.pointed, self._overload()
        pointing = session.cursor, session.by_mouse, pointed, overload, session.aiming_overload
        basis = *pointing, session.hand, session.mutation, session.spotlight, session.hinted
        if network is self._network and basis == self._basis:
            return
        self._network, self._basis, preview = network, basis, session.preview
        if preview:
            piece, seams = preview.piece if preview.verdict.allowed else None, preview.seams
        else:
            piece, seams = session.state.pieces.get(pointed) if pointed is not None else None, ()
        self._aims.show(piece, overload, session.aiming_overload)
        self._outlines.show(table([*self._asides(), *self._handling(preview, pointed)]))
        self._badges.show(table(self._named(seams)))

    def _overload(self) -> int | None:
        """The column that it would go up. While it is ready, that shows faintly under the cursor."""
        session = self._session
        if not session.cursor or session.hand or session.watching or not session.fighting:
            return None
        return session.cursor[0] if session.aiming_overload or session.state.fight.charge == 1 else None

    def _asides(self) -> Iterator[Row]:
        """What a panel, a hint or a waiting mutation points out."""
        session, look = self._session, self._look
        yield from self._shape(session.spotlight, look.spotlight, Style.SOLID, 0.14)
        yield from self._shape(session.hinted, look.hinted, Style.BECKONING, 0.14)
        if offer := session.mutation.offer(session.state) if session.mutation else None:
            for id_ in self._run.spots:
                if wares.check(self._run, offer, id_).allowed:
                    yield from self._shape(self._cells(id_), look.suited, Style.BECKONING, 0.06)

    def _handling(self, preview: Preview | None, pointed: int | None) -> Iterator[Row]:
        session, look, hand, cursor = self._session, self._look, self._session.hand, self._session.cursor
        if hand:
            covered = preview.cells if preview else ()
            origin = self._cells(hand.id)
            yield from self._shape(origin, look.origin, Style.DASHED, 0.03, but=covered)
        if preview and preview.verdict.allowed:
            yield from self._shape(preview.cells, look.allowed, Style.SOLID, 0.03)
        elif preview:
            taken = [cell for cell in preview.cells if cell in preview.network.owners]
            yield from self._shape(
                preview.cells, look.refused, Style.STRUCK, 0.25, but={*preview.cells} - {*taken}
            )
            yield from self._shape(preview.cells, look.refused, Style.DASHED, 0.1, but=taken)
        elif pointed is not None:
            yield from self._shape(self._cells(pointed), look.pointed, Style.SOLID, 0.03)
        if cursor and not (session.by_mouse or hand):
            yield from self._shape([cursor], look.cursor, Style.CORNERS)

    def _cells(self, id_: int) -> tuple[Cell, ...]:
        piece = self._run.state.pieces.get(id_)
        return (
            grid.cells_at(self._run.spec.pieces.shapes[piece.shape], piece.spot)
            if piece and piece.spot
            else ()
        )

    def _shape(
        self, cells: Collection[Cell], glow: Glow, style: Style, fill: float = 0, but: Collection[Cell] = ()
    ) -> Iterator[Row]:
        for cell in cells:
            if cell not in but:
                place = *grid.point(self._run.spec.board, cell), CELL / 2, 0
                yield *place, *glow.light, 1, neighbours(cell, cells), style, fill, 0, 0, 0, 0, 0

    def _named(self, seams: Collection[Seam]) -> list[Row]:
        """Each synergy's sign, on one of its seams."""
        board, named = self._run.spec.board, {seam.synergy: seam for seam in seams}
        return [
            self._glyphs.badge("synergy", name, seam_point(board, seam), _SYNERGY_BADGE)
            for name, seam in named.items()
        ]
