"""Stars: a count of them, and one beside its condition."""

from stormgate.content.spec import Point
from stormgate.modes.defense.trials.conditions import State
from stormgate.modes.defense.trials.grants import STARS
from stormgate.ui.painter import Painter


def paint_star(painter: Painter, centre: Point, size: float, state: State) -> None:
    """Full, hollow or struck through, so that colour is not all that tells them apart."""
    colors, (x, y) = painter.colors, centre
    if state is State.MET:
        painter.icon("star", centre, size, colors.energy)
    elif state is State.OPEN:
        painter.icon("empty_star", centre, size, colors.secondary)
    else:
        painter.icon("empty_star", centre, size, colors.outline)
        painter.icon("unlink", (x, y + size * 0.04), size * 0.7, colors.danger)


def stars_width(size: float) -> float:
    return STARS * (size + 2) - 2


def paint_stars(painter: Painter, left: Point, size: float, earned: int) -> None:
    for number in range(STARS):
        centre, full = (left[0] + size / 2 + number * (size + 2), left[1]), number < earned
        color = painter.colors.energy if full else painter.colors.muted
        painter.icon("star" if full else "empty_star", centre, size, color)
