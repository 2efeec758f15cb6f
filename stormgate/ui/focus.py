"""Which control the keyboard is on, and the ring that shows it."""

from collections.abc import Callable
from itertools import takewhile

from stormgate.content.spec import Point
from stormgate.ui.painter import Control, Painter
from stormgate.ui.panel import Panel
from stormgate.ui.rect import Rect

_MARGIN = 4
_ARROWS = {"arrow_left": (-1, 0), "arrow_right": (1, 0), "arrow_up": (0, -1), "arrow_down": (0, 1)}
# A control straight ahead beats a nearer one off to the side.
_COST_OF_SIDEWAYS = 3


class Focus(Panel[Rect]):
    """It is on nothing until a key moves it, so a player with a mouse never sees it."""

    def __init__(self, controls: Callable[[], list[Control]], play: Callable[[str], None]) -> None:
        self.name: str | None = None
        self._controls = controls
        self._play = play

    @property
    def control(self) -> Control | None:
        return next((stop for stop in self._stops() if stop.name == self.name), None) if self.name else None

    def take(self, key: str, backwards: bool) -> bool:
        """Moves or presses, if the key is one that does. Returns whether it was."""
        focused = self.control
        if key in ("enter", "space") and focused and focused.action:
            self._play("click")
            focused.action()
        elif key == "tab":
            self.step(-1 if backwards else 1)
        elif key in _ARROWS:
            self.move(_ARROWS[key])
        else:
            return False
        if key not in ("enter", "space") and self.control != focused:
            self._play("hover")
        return True

    def step(self, steps: int) -> None:
        """Through the controls in the order in which they were painted, and round again."""
        stops, current = self._stops(), self.control
        if stops:
            index = stops.index(current) + steps if current else min(steps, 0)
            self.name = stops[index % len(stops)].name

    def move(self, heading: Point) -> None:
        """To the nearest control that way."""
        current = self.control
        if current is None:
            self.step(1)
            return
        here, costs = current.rect, {}
        for stop in self._stops():
            there = stop.rect.nearest(here.centre)
            start = here.nearest(there)
            across, down = there[0] - start[0], there[1] - start[1]
            ahead = across * heading[0] + down * heading[1]
            if ahead > 0:
                costs[stop.name] = ahead + _COST_OF_SIDEWAYS * abs(across * heading[1] + down * heading[0])
        self.name = min(costs, key=costs.__getitem__, default=self.name)

    def model(self) -> Rect | None:
        control = self.control
        return control.rect if control else None

    def paint(self, painter: Painter, model: Rect) -> None:
        ring = Rect(*(painter.ease(side, value) for side, value in model.inset(-_MARGIN)._asdict().items()))
        painter.box(ring, None, painter.colors.charge, corner=painter.theme.corner + _MARGIN, thickness=2)

    def _stops(self) -> list[Control]:
        """What lies under a dialog's backdrop is out of reach."""
        uncovered = takewhile(lambda control: not control.is_backdrop, reversed(self._controls()))
        return [control for control in uncovered if control.action][::-1]
