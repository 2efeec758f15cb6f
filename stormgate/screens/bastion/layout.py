"""Where the board and the panels beside it lie, on a canvas of any shape."""

from stormgate.content.spec import Point
from stormgate.modes.bastion import grid
from stormgate.modes.bastion.grid import CELL, Cell
from stormgate.modes.bastion.specs import BoardSpec
from stormgate.render.camera import View
from stormgate.ui.canvas import hud_height, hud_rows
from stormgate.ui.rect import Rect

GAP = 6
# In cells: the Gate's share below the board, and the masonry on either side of it.
GATE_ROWS, WALL_COLUMNS = 2.0, 0.5
# Below either, the columns are narrow and their lists fold.
_ROOMY_CANVAS = (1000, 560)
# Each is for a roomy canvas, then a compact one.
_MARGIN, _NARROWEST_COLUMN, _STRIP = (10, 4), (270, 200), (26, 20)
_WIDEST_COLUMN = 372
# The word "Saved" hangs from the top bar, and the columns begin this far below the bar.
_UNDER_THE_MARK = 13


class Layout:
    """The sky fills the canvas, and the panels float over it. `foot` is kept free along the bottom."""

    def __init__(self, canvas: Rect, board: BoardSpec, foot: float = 0) -> None:
        self.canvas, self._board = canvas, board
        self.hud_rows = hud_rows(canvas)
        self.hud, below = canvas.split_top(hud_height(canvas))
        # All that shows of the world.
        self.field, self.foot = below.split_bottom(foot)
        self.compact = compact = canvas.width < _ROOMY_CANVAS[0] or canvas.height - foot < _ROOMY_CANVAS[1]
        # For the prompts. A replay has none.
        inside, self.strip = self.field.split_bottom(0 if foot else _STRIP[compact])
        margin, rows = _MARGIN[compact], board.rows + board.sky_rows
        between = canvas.width - 2 * (_NARROWEST_COLUMN[compact] + 2 * margin)
        # Canvas units in a cell's side.
        self.cell = min(inside.height / (rows + GATE_ROWS), between / (board.columns + 2 * WALL_COLUMNS))
        self._origin = canvas.centre[0], inside.bottom - GATE_ROWS * self.cell

        width, (x, y) = board.columns * self.cell, self._origin
        # Where enemies fall: the sky's rows over the board's.
        self.arena = Rect(x - width / 2, y - rows * self.cell, width, rows * self.cell)
        self.sky, self.board = self.arena.split_top(board.sky_rows * self.cell)
        self.gate = Rect(self.arena.x, y, width, GATE_ROWS * self.cell)
        room = self.arena.x - WALL_COLUMNS * self.cell - margin
        width, top = int(min(room - margin, _WIDEST_COLUMN)), int(inside.y) + _UNDER_THE_MARK
        self.left = Rect(int(room) - width, top, width, int(inside.bottom) - margin - top)
        self.right = self.left._replace(x=int(canvas.width - self.left.right))

    @property
    def scale(self) -> float:
        """Canvas units in a field pixel."""
        return self.cell / CELL

    @property
    def view(self) -> View:
        span = CELL / self.cell
        return View(
            *self.to_field((0, self.canvas.height)), self.canvas.width * span, self.canvas.height * span
        )

    @property
    def uncovered(self) -> tuple[float, float]:
        """The heights between which the field shows, as shares of the window's from its bottom."""
        return 1 - self.field.bottom / self.canvas.height, 1 - self.field.y / self.canvas.height

    def to_field(self, point: Point) -> Point:
        (x, y), span = self._origin, CELL / self.cell
        return (point[0] - x) * span, (y - point[1]) * span

    def to_canvas(self, point: Point) -> Point:
        (x, y), scale = self._origin, self.scale
        return x + point[0] * scale, y - point[1] * scale

    def cell_rect(self, cell: Cell) -> Rect:
        return Rect.around(self.to_canvas(grid.point(self._board, cell)), self.cell, self.cell)

    def cell_under(self, point: Point) -> Cell | None:
        """Of the sky and the Gate too. The walls count as the columns beside them."""
        if not self.arena.joined(self.gate).inset(-WALL_COLUMNS * self.cell, 0).contains(point):
            return None
        column, row = grid.cell_under(self._board, *self.to_field(point))
        return min(max(column, 0), self._board.columns - 1), row
