"""Which control the keyboard is on, and the ring that shows it."""

from collections.abc import Callable

from stormgate.content.spec import Point
from stormgate.ui.painter import Control, Painter
from stormgate.ui.panel import Panel
from stormgate.ui.rect import Rect

_MARGIN = 4
# A control straight ahead beats a nearer one off to the side.
_COST_OF_SIDEWAYS = 3


class Focus(Panel[Rect]):
    """It is on nothing until a key moves it, so a player with a mouse never sees it."""

    def __init__(self, controls: Callable[[], list[Control]]) -> None:
        self.name: str | None = None
        self._controls = controls

    @property
    def control(self) -> Control | None:
        return next((stop for stop in self._stops() if stop.name == self.name), None) if self.name else None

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
        return [
            control
            for control in self._controls()
            if control.action and not control.name.endswith("backdrop")
        ]
