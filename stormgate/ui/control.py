"""What painting a panel leaves behind, besides its picture: its controls, its words and what scrolls."""

from collections.abc import Callable
from typing import NamedTuple

from stormgate.content.spec import Color, Point
from stormgate.ui.rect import Rect

Action = Callable[[], object]


class Tip(NamedTuple):
    title: str
    body: str
    # Why it cannot be used now.
    warning: str = ""


class HighTip(Tip):
    """Short of room above, it slides over its own control and spares what lies below."""


class Control(NamedTuple):
    """A part of the canvas that takes the mouse, so that the field beneath does not."""

    name: str
    rect: Rect
    action: Action | None
    tip: Tip | None
    # For speech. Without a label, the words painted inside the control stand for it.
    label: str = ""
    # Of a tab, a switch or one of a row of choices.
    chosen: bool | None = None
    # Of a slider: moves it by that many steps.
    nudge: Callable[[int], object] | None = None
    # Where something scrolls, the part of the canvas in which it shows.
    clip: Rect | None = None
    # It covers the canvas, and puts all that was painted before it out of reach.
    is_backdrop: bool = False

    def is_under(self, point: Point) -> bool:
        return self.rect.contains(point) and (self.clip is None or self.clip.contains(point))


class Caption(NamedTuple):
    text: str
    rect: Rect
    color: Color = Color(1, 1, 1)
    opacity: float = 1.0
    # Its size as a share of its style's, after it was made to fit.
    shrunk: float = 1.0
    clip: Rect | None = None
    # For a line of a paragraph that was given a height.
    lowest: float | None = None
    # The figures along a chart's edge mean nothing when read out.
    spoken: bool = True


class Region(NamedTuple):
    """A viewport on something larger."""

    name: str
    viewport: Rect
    # How far it can scroll, and how far it had when it was painted.
    reach: Point
    offset: Point
    controls: frozenset[str]
