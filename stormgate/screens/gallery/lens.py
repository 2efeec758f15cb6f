"""How near the camera is to an exhibit, and where it has been dragged."""

from stormgate.content.spec import Point
from stormgate.render.camera import View
from stormgate.screens.gallery.exhibit import Framing
from stormgate.ui.rect import Rect

_STEPS_A_DOUBLING = 2
_FURTHEST, _NEAREST = -4, 6


class Lens:
    """At first it fits the exhibit's framing into the window, a rectangle of the canvas."""

    def __init__(self, framing: Framing, window: Rect) -> None:
        self.framing = framing
        self.window = window
        self.reset()

    def reset(self) -> None:
        self._steps = 0
        self._shift = (0.0, 0.0)

    @property
    def scale(self) -> float:
        """Canvas units in a field pixel."""
        fit = min(self.window.width / self.framing.width, self.window.height / self.framing.height)
        return float(fit * 2 ** (self._steps / _STEPS_A_DOUBLING))

    def zoom(self, steps: int, about: Point | None = None) -> None:
        """What lies under that point of the canvas stays there."""
        about = about or self.window.centre
        held = self.to_field(about)
        self._steps = min(max(self._steps + steps, _FURTHEST), _NEAREST)
        x, y = self.to_canvas(held)
        self.drag(about[0] - x, about[1] - y)

    def drag(self, across: float, down: float) -> None:
        self._shift = self._shift[0] - across / self.scale, self._shift[1] + down / self.scale

    def to_canvas(self, point: Point) -> Point:
        (x, y), (across, down) = self._centre, self.window.centre
        return across + (point[0] - x) * self.scale, down - (point[1] - y) * self.scale

    def to_field(self, point: Point) -> Point:
        (x, y), (across, down) = self._centre, self.window.centre
        return x + (point[0] - across) / self.scale, y - (point[1] - down) / self.scale

    def view(self, canvas: Rect) -> View:
        return View(*self.to_field((0, canvas.height)), canvas.width / self.scale, canvas.height / self.scale)

    @property
    def _centre(self) -> Point:
        return self.framing.centre[0] + self._shift[0], self.framing.centre[1] + self._shift[1]
