"""A piece that the player is holding, and the offers that can be taken up."""

from typing import Literal, NamedTuple

from stormgate.match.commands import Command
from stormgate.modes.bastion import grid
from stormgate.modes.bastion.commands import Buy, TakeDraft
from stormgate.modes.bastion.grid import TURNS, Cell
from stormgate.modes.bastion.specs import BoardSpec, ShapeSpec
from stormgate.modes.bastion.state import BastionState, Offer, Piece, Spot

# A piece that is held this many rows over the board, or under it, still finds its edge.
_REACH = 1


class Stall(NamedTuple):
    """A place in the draft or the market."""

    where: Literal["draft", "market"]
    number: int

    @property
    def control(self) -> str:
        return f"{self.where} {self.number}"

    def offer(self, state: BastionState) -> Offer | None:
        offers = state.draft if self.where == "draft" else state.market
        return offers[self.number] if self.number < len(offers) else None

    def command(self, piece: int | None = None) -> Command:
        return (TakeDraft if self.where == "draft" else Buy)(self.number, piece)


def piece_control(piece: int) -> str:
    """Of one in the tray."""
    return f"piece {piece}"


def boon_control(option: int) -> str:
    return f"boon {option}"


class Hand(NamedTuple):
    """An offer is taken only when it is put down, so it can be tried first."""

    id: int
    piece: Piece
    shape: ShapeSpec
    turns: int
    # The one of `cells` that stays under the cursor.
    pivot: Cell
    stall: Stall | None = None

    @property
    def cells(self) -> tuple[Cell, ...]:
        return grid.turned(self.shape.cells, self.turns)

    def turned(self, steps: int) -> "Hand":
        """Clockwise, about its pivot."""
        hand = self
        for _ in range(steps % TURNS):
            (column, row), right = hand.pivot, max(column for column, _ in hand.cells)
            hand = hand._replace(turns=(hand.turns + 1) % TURNS, pivot=(row, right - column))
        return hand

    def spot_at(self, board: BoardSpec, cursor: Cell) -> Spot | None:
        """Pushed back from the board's edges."""
        if not -_REACH <= cursor[1] < board.rows + _REACH:
            return None
        right, top = (max(axis) for axis in zip(*self.cells, strict=True))
        column = max(min(cursor[0] - self.pivot[0], board.columns - 1 - right), 0)
        return Spot(column, max(min(cursor[1] - self.pivot[1], board.rows - 1 - top), 0), self.turns)


def grasp(id_: int, piece: Piece, shape: ShapeSpec, by: Cell | None, stall: Stall | None = None) -> Hand:
    """`by` is the board's cell that it is held by. Without one it is held in its middle."""
    spot = piece.spot or Spot(0, 0)
    cells = grid.turned(shape.cells, spot.turns)
    across, up = (sum(axis) / len(cells) for axis in zip(*cells, strict=True))
    middle = min(cells, key=lambda cell: abs(cell[0] - across) + abs(cell[1] - up))
    pivot = (by[0] - spot.column, by[1] - spot.row) if by else middle
    return Hand(id_, piece, shape, spot.turns, pivot, stall)
