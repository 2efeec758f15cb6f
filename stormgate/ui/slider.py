"""A value between two ends, in even steps."""

from collections.abc import Callable
from typing import NamedTuple

from stormgate.ui.painter import Painter
from stormgate.ui.rect import Rect

_KNOB = 18
# A finer scale is marked only at its quarters.
_MOST_NOTCHES, _QUARTERS = 10, 4


class Scale(NamedTuple):
    least: float
    most: float
    step: float

    def snapped(self, value: float) -> float:
        steps = round((value - self.least) / self.step)
        return min(max(self.least + steps * self.step, self.least), self.most)

    def share(self, value: float) -> float:
        return (value - self.least) / (self.most - self.least)

    def at(self, rect: Rect, x: float) -> float:
        """The value under that x of a slider painted in `rect`."""
        track = _track(rect)
        return self.snapped(self.least + (x - track.x) / track.width * (self.most - self.least))


def _track(rect: Rect) -> Rect:
    return Rect.around(rect.centre, rect.width - _KNOB, 6)


def slider(
    painter: Painter,
    name: str,
    rect: Rect,
    scale: Scale,
    value: float,
    nudge: Callable[[int], object] | None = None,
    spoken: str = "",
) -> None:
    """Its owner moves it: by `Scale.at` while it is held, and by `nudge` for an arrow key."""
    colors, track = painter.colors, _track(rect)
    hover = painter.control(name, rect, lambda: None, label=spoken, nudge=nudge)
    filled = track.width * painter.ease(name, scale.share(value))
    painter.box(track, colors.outline, corner=3)
    painter.box(track._replace(width=max(filled, 1)), colors.charge, corner=3)
    steps = round((scale.most - scale.least) / scale.step)
    steps = steps if steps <= _MOST_NOTCHES else _QUARTERS
    for step in range(steps + 1):
        x = round(track.x + track.width * step / steps)
        painter.box(Rect(x - 1, track.bottom + 8, 2, 4), colors.outline, corner=1)
    knob = Rect(track.x + filled - _KNOB / 2, track.centre[1] - _KNOB / 2, _KNOB, _KNOB)
    painter.box(knob, colors.text, colors.charge, corner=_KNOB / 2, thickness=2, glow=5 + 7 * hover)
