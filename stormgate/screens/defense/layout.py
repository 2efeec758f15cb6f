"""Where the HUD, the field, the controls strip and the panel go, on a canvas of any shape."""

from enum import Enum, auto

from stormgate.content.spec import Point
from stormgate.modes.defense.map_spec import MapSpec
from stormgate.render.camera import View
from stormgate.ui.canvas import hud_height, hud_rows
from stormgate.ui.rect import Rect
from stormgate.ui.scrolling import GUTTER

# With the panel open, the field has 65% of the usual canvas.
_STRIP, _TAB_BAR, _ROW_BODY = 24, 36, 144
# In a replay, it takes the place of the tab bar and the panel.
REPLAY_DECK = 80
# The least canvas on which a tab's cards stand in one row.
_ROW_CANVAS = (1240, 640)
# A stack is at least the first, and is the second unless the map has no use for the room.
_LEAST_STACK, _USUAL_STACK, _TALLEST_STACK = 220, 290, 430
_NARROWEST_COLUMN, _WIDEST_COLUMN, _COLUMN_GAP, _TRAY_MARGIN = 236, 290, 6, 8
# A drawer takes another column only if that leaves this much beside the map, for the toasts.
_BESIDE_MAP, _MOST_DRAWER_COLUMNS = 240, 3
_WIDEST_CONTENT, _FIELD_MARGIN = 1480, 6
# On a field with fewer square units than this, notices are kept small.
_CRAMPED = 260_000


class Form(Enum):
    """Of the panel's body."""

    ROW = auto()  # under the field, with room for everything
    STACK = auto()  # under the field, in columns that scroll
    DRAWER = auto()  # left of the field, in columns that scroll


class Layout:
    def __init__(self, canvas: Rect, field: MapSpec, collapsed: bool = False, bar: int = _TAB_BAR) -> None:
        self.canvas = canvas
        self.hud_rows = hud_rows(canvas)
        self.hud, below = canvas.split_top(hud_height(canvas))
        self.form, extent = _form(canvas, below.height - _STRIP - bar, field)
        extent = 0 if collapsed else extent
        if self.form is Form.DRAWER:
            above, self.tab_bar = below.split_bottom(bar)
            self.panel, self.panel_body = self.tab_bar, above._replace(width=extent)
            above = Rect(extent, above.y, above.width - extent, above.height)
        else:
            above, self.panel = below.split_bottom(bar + extent)
            self.tab_bar, self.panel_body = self.panel.split_top(bar)
        self.field, self.strip = above.split_bottom(_STRIP)
        self.cramped = self.field.width * self.field.height < _CRAMPED
        # Canvas units in a field pixel.
        self.scale = _scale(self.field.width, self.field.height, field)
        # The highest that a health bar or a number can go without slipping under the HUD, in field pixels.
        self.ceiling = (self.field.height / 2 - _FIELD_MARGIN) / self.scale

    def content(self, band: Rect) -> Rect:
        """The middle of a band: on a very wide window its contents stay together."""
        margin = 12 if self.form is Form.ROW else _TRAY_MARGIN
        return band.inset(max(band.width - _WIDEST_CONTENT, 0) / 2 + margin, 0)

    def tray(self) -> tuple[Rect, int]:
        """The viewport of a body that scrolls, and its number of columns."""
        body = self.panel_body
        view = Rect(body.x + _TRAY_MARGIN, body.y + 6, body.width - _TRAY_MARGIN - GUTTER, body.height - 10)
        return view, max(int((view.width + _COLUMN_GAP) // (_NARROWEST_COLUMN + _COLUMN_GAP)), 1)

    def view(self) -> View:
        left, bottom = self.to_field((0, self.canvas.height))
        return View(left, bottom, self.canvas.width / self.scale, self.canvas.height / self.scale)

    def uncovered(self) -> tuple[float, float]:
        """The shares of the window's height, from the bottom, between which the field shows."""
        return 1 - self.panel.y / self.canvas.height, 1 - self.hud.bottom / self.canvas.height

    def to_canvas(self, point: Point) -> Point:
        x, y = self.field.centre
        return x + point[0] * self.scale, y - point[1] * self.scale

    def to_field(self, point: Point) -> Point:
        x, y = self.field.centre
        return (point[0] - x) / self.scale, (y - point[1]) / self.scale


def _scale(width: float, height: float, field: MapSpec) -> float:
    return min((width - 2 * _FIELD_MARGIN) / field.width, (height - 2 * _FIELD_MARGIN) / field.height)


def _form(canvas: Rect, height: float, field: MapSpec) -> tuple[Form, float]:
    """Whichever leaves the map larger, and the body's height or width. `height` is for the field and it."""
    width = canvas.width
    if width >= _ROW_CANVAS[0] and canvas.height >= _ROW_CANVAS[1]:
        return Form.ROW, _ROW_BODY
    column = min(max(round(width * 0.3), _NARROWEST_COLUMN), _WIDEST_COLUMN) + _COLUMN_GAP
    spare = width - field.width * _scale(width, height, field) - _BESIDE_MAP
    columns = min(max(spare // column, 1), _MOST_DRAWER_COLUMNS)
    drawer = columns * column - _COLUMN_GAP + _TRAY_MARGIN + GUTTER
    unused = height - field.height * _scale(width, height, field) - 2 * _FIELD_MARGIN
    # The field keeps half the canvas.
    stack = int(min(max(unused, _USUAL_STACK), _TALLEST_STACK, height - canvas.height / 2))
    if stack >= _LEAST_STACK and _scale(width, height - stack, field) >= _scale(
        width - drawer, height, field
    ):
        return Form.STACK, stack
    return Form.DRAWER, drawer
