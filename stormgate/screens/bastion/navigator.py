"""The keys and the pad: a cursor on the board."""

from stormgate.modes.bastion import building
from stormgate.modes.bastion.grid import Cell
from stormgate.screens.bastion import glance, orders
from stormgate.screens.bastion.session import Session
from stormgate.screens.turn_steering import HEADINGS


class Navigator:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._focus = session.services.interface.focus
        self._board = board = session.run.spec.board
        self._cell: Cell = board.columns // 2, board.rows // 2
        self._aiming: object = None

    def point(self, modal: bool) -> None:
        session, hand = self._session, self._session.hand
        session.services.interface.point_at(None)
        if (
            aiming := (hand and (hand.id, hand.stall), session.mutation, session.aiming_overload)
        ) != self._aiming:
            self._aiming = aiming
            if any(aiming):
                self._focus.name = None
                self._find_target()
        focused = self._focus.control
        session.cursor = None if modal or focused else self._cell
        session.mouse = (focused.rect if focused else session.layout.cell_rect(self._cell)).centre

    def follow_mouse(self) -> None:
        """So that the keys take over from where it points."""
        if self._session.cursor:
            self._cell = self._on_board(self._session.cursor)

    def steer(self, action: str) -> None:
        session, shift = self._session, self._session.services.input.shift
        if action == "use":
            orders.use(session, self._cell)
        elif action == "next_piece":
            self._jump(-1 if shift else 1)
        else:
            (column, row), (across, up) = self._held_at(), HEADINGS[action]
            self._go(self._on_board((column + across, row + up)))

    def _held_at(self) -> Cell:
        """An edge may have pushed the piece away from the cursor, and each press should still move it."""
        hand, spot = self._session.hand, self._session.spot
        return (spot.column + hand.pivot[0], spot.row + hand.pivot[1]) if hand and spot else self._cell

    def _find_target(self) -> None:
        """The nearest place where what has just been taken up can go."""
        session, hand = self._session, self._session.hand
        if hand and hand.piece.spot is None:
            self._go_near(self._free_cells())
        elif session.mutation:
            self._go_near(list(session.run.network.owners))

    def _free_cells(self) -> list[Cell]:
        """Those at which the piece in hand fits, as it is turned."""
        if (hand := self._session.hand) is None:
            return []
        spots = building.free_spots(self._session.run, hand.piece.shape, hand.id)
        across, up = hand.pivot
        return [(spot.column + across, spot.row + up) for spot in spots if spot.turns == hand.turns]

    def _jump(self, steps: int) -> None:
        """With a piece in hand, to a safe place where it fits. Else to a piece, those in danger first."""
        run, struck = self._session.run, glance.struck(self._session.run)
        if hand := self._session.hand:
            here, (across, up) = self._held_at(), hand.pivot
            free = sorted(self._free_cells())
            tour = [
                (column, row)
                for column, row in free
                if struck.isdisjoint((column - across + x, row - up + y) for x, y in hand.cells)
            ] or free
            # A dodge has no time to leaf through them.
            if struck and here not in tour:
                self._go_near(tour)
                return
        else:
            owners = run.network.owners
            cells = sorted(struck & owners.keys()) or sorted(owners)
            firsts = {owners[cell]: cell for cell in reversed(cells)}
            tour, here = sorted(firsts.values()), firsts.get(owners.get(self._cell, -1), self._cell)
        if tour:
            self._go(tour[(tour.index(here) + steps if here in tour else min(steps, 0)) % len(tour)])

    def _go_near(self, cells: list[Cell]) -> None:
        column, row = self._cell
        self._go(min(cells, key=lambda cell: abs(cell[0] - column) + abs(cell[1] - row), default=self._cell))

    def _go(self, cell: Cell) -> None:
        if cell != self._cell:
            self._cell = cell
            self._session.services.sound.play("hover")

    def _on_board(self, cell: Cell) -> Cell:
        return min(max(cell[0], 0), self._board.columns - 1), min(max(cell[1], 0), self._board.rows - 1)
