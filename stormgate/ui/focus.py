"""Which control the keyboard or the pad is on, and the ring that shows it."""

import math
from collections.abc import Callable
from contextlib import nullcontext
from itertools import takewhile

from stormgate.content.spec import Point
from stormgate.ui.painter import Control, Painter
from stormgate.ui.panel import Panel
from stormgate.ui.rect import Rect

_MARGIN = 4
RING_THICKNESS = 2
ARROWS = {"arrow_left": (-1, 0), "arrow_right": (1, 0), "arrow_up": (0, -1), "arrow_down": (0, 1)}
# A control straight ahead beats a nearer one off to the side.
_COST_OF_SIDEWAYS = 3
# The rest of a list that scrolls comes before what lies beyond it.
_COST_OF_LEAVING_A_LIST = 120
# Left and Right keep to their row for as long as it goes on.
_COST_OF_LEAVING_A_ROW = 600
_MOST_NESTED = 6

Filter = Callable[[Control], bool]


class Focus(Panel[tuple[Rect, Rect | None]]):
    """It is on nothing until a key moves it, so a player with a mouse never sees it."""

    def __init__(self, controls: Callable[[], list[Control]], play: Callable[[str], None]) -> None:
        self.name: str | None = None
        # A control that takes the focus with it when it goes, instead of handing it to a neighbour.
        self.fleeting: str | None = None
        self._controls = controls
        self._play = play
        self._last: Control | None = None

    @property
    def control(self) -> Control | None:
        return next((stop for stop in self.stops() if stop.name == self.name), None) if self.name else None

    def stops(self) -> list[Control]:
        """Those that act or have a tip to read. What lies under a dialog's backdrop is out of reach."""
        uncovered = takewhile(lambda control: not control.is_backdrop, reversed(self._controls()))
        return [control for control in uncovered if control.action or control.tip or control.nudge][::-1]

    def take(self, key: str, backwards: bool) -> bool:
        """Moves or presses, if the key is one that does. Returns whether it was."""
        if key in ("enter", "space"):
            return self.press()
        if key == "tab":
            self.step(-1 if backwards else 1)
        elif key in ARROWS:
            self.move(ARROWS[key])
        else:
            return False
        return True

    def press(self) -> bool:
        """Returns whether it is on anything."""
        focused = self.control
        if focused and focused.action:
            self._play("click")
            focused.action()
        return focused is not None

    def go_to(self, control: Control) -> None:
        if control.name != self.name:
            self.name = control.name
            self._play("hover")

    def step(self, steps: int) -> None:
        """Through the controls in the order in which they were painted, and round again."""
        stops, current = self.stops(), self.control
        if stops:
            index = stops.index(current) + steps if current else min(steps, 0)
            self.go_to(stops[index % len(stops)])

    def move(self, heading: Point, among: Filter | None = None) -> bool:
        """To the nearest control that way, or along a slider. Returns whether there was anywhere to go."""
        current = self.control
        if current is None:
            self.step(1)
            return self.name is not None
        if current.nudge and heading[0]:
            current.nudge(round(heading[0]))
            return True
        stops = self.stops()
        stops = [_own_part(stop, stops[at + 1 : at + 1 + _MOST_NESTED]) for at, stop in enumerate(stops)]
        start = next(stop for stop in stops if stop.name == current.name)
        costs = [(_cost(start, stop, heading), stop) for stop in filter(among, stops)]
        cost, nearest = min(costs, key=lambda pair: pair[0], default=(math.inf, current))
        if cost < math.inf:
            self.go_to(nearest)
        return cost < math.inf

    def model(self) -> tuple[Rect, Rect | None] | None:
        control, last = self.control, self._last
        if control is None and last and last.name == self.name:
            # It has been bought, sold or replaced, and the player's place must not go with it.
            heirs = [] if self.name == self.fleeting else self.stops()
            control = min(heirs, key=lambda stop: _gap(stop.rect, last.rect), default=None)
            self.name = control.name if control else None
        self._last = control
        return (control.rect, control.clip) if control else None

    def paint(self, painter: Painter, model: tuple[Rect, Rect | None]) -> None:
        (rect, clip), colors = model, painter.colors
        wanted = rect.inset(-_MARGIN).within(painter.canvas) if clip is None else rect.inset(-_MARGIN)
        ring = Rect(*(painter.ease(side, value) for side, value in wanted._asdict().items()))
        corner = painter.theme.corner + _MARGIN
        with painter.clipped(clip.inset(-_MARGIN)) if clip else nullcontext():
            # The dark edge sets it off from a control that is lit in the same colour.
            painter.box(
                ring.inset(-1), None, colors.backdrop, corner=corner + 1, thickness=RING_THICKNESS + 2
            )
            painter.box(ring, None, colors.charge, corner=corner, thickness=RING_THICKNESS)


def _own_part(control: Control, later: list[Control]) -> Control:
    """A card with buttons on it counts as the part above or before them, so that they lie in a direction."""
    rect = control.rect
    inner = [other.rect for other in later if other.clip == control.clip and rect.contains(other.rect.centre)]
    if not inner:
        return control
    above = rect._replace(height=min(each.y for each in inner) - rect.y)
    before = rect._replace(width=min(each.x for each in inner) - rect.x)
    return control._replace(rect=max(above, before, key=lambda part: part.width * part.height))


def _cost(start: Control, stop: Control, heading: Point) -> float:
    here, rect, leaving = start.rect, stop.rect, start.clip != stop.clip
    if leaving:
        # Nobody would expect to land on what they cannot see.
        if stop.clip and not stop.clip.overlaps(rect):
            return math.inf
        here, rect = here.within(start.clip or here), rect.within(stop.clip or rect)
    there = rect.nearest(here.centre)
    edge = here.nearest(there)
    beyond = (there[0] - here.centre[0]) * heading[0] + (there[1] - here.centre[1]) * heading[1]
    ahead = beyond - abs(here.width * heading[0] + here.height * heading[1]) / 2
    # Neighbours may touch, or overlap a little.
    if beyond <= 0 or ahead < -_MARGIN:
        return math.inf
    sideways = abs((there[0] - edge[0]) * heading[1] + (there[1] - edge[1]) * heading[0])
    toll = _COST_OF_LEAVING_A_LIST if leaving and start.clip else 0
    toll += _COST_OF_LEAVING_A_ROW if heading[0] and sideways else 0
    return ahead + _COST_OF_SIDEWAYS * sideways + math.dist(there, here.centre) / 100 + toll


def _gap(one: Rect, other: Rect) -> float:
    return math.dist(one.nearest(other.centre), other.centre)
