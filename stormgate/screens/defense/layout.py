"""Where the HUD, the field, the controls strip and the panel go, on a canvas of any shape."""

from stormgate.content.spec import Point
from stormgate.modes.defense.map_spec import MapSpec
from stormgate.render.camera import View
from stormgate.ui.canvas import USUAL_CANVAS
from stormgate.ui.rect import Rect

# With the panel open, the field has 65% of the smallest canvas.
_HUD, _STRIP, _TAB_BAR, _PANEL_BODY = 46, 24, 36, 144
_FIELD_MARGIN = 6


class Layout:
    def __init__(self, canvas: Rect, field: MapSpec, collapsed: bool = False) -> None:
        self.canvas = canvas
        self.hud = Rect(0, 0, canvas.width, _HUD)
        height = _TAB_BAR + (0 if collapsed else _PANEL_BODY)
        self.panel = Rect(0, canvas.height - height, canvas.width, height)
        self.tab_bar, self.panel_body = self.panel.split_top(_TAB_BAR)
        self.strip = Rect(0, self.panel.y - _STRIP, canvas.width, _STRIP)
        self.field = Rect(0, _HUD, canvas.width, self.strip.y - _HUD)
        # Canvas units in a field pixel.
        room = self.field.inset(_FIELD_MARGIN)
        self.scale = min(room.width / field.width, room.height / field.height)
        # The highest that a health bar or a number can go without slipping under the HUD, in field pixels.
        self.ceiling = room.height / 2 / self.scale

    def content(self, band: Rect) -> Rect:
        """The middle of a band: on a very wide window its contents stay together."""
        return band.inset((band.width - USUAL_CANVAS[0]) / 2 + 12, 0)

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
