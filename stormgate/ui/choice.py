"""A row of options, one of which is lit."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import TypeVar

from stormgate.ui import widgets
from stormgate.ui.painter import Painter
from stormgate.ui.rect import Rect

T = TypeVar("T")

_RIM, _GAP, _PADDING = 3, 2, 5


def choice(
    painter: Painter,
    name: str,
    rect: Rect,
    labels: Mapping[T, str],
    chosen: T,
    choose: Callable[[T], object],
    topic: str = "",
) -> None:
    """Each option is a control called `<name> <option>`. Speech says the `topic` before it."""
    colors, style, inside = painter.colors, painter.styles.strong, rect.inset(_RIM)
    widths = _widths(painter, labels)
    even = max(widths) * len(widths) <= inside.width
    cells = dict(zip(labels, inside.columns([1] * len(widths) if even else widths, _GAP), strict=True))
    painter.box(rect, colors.backdrop, colors.outline)
    if lit := cells.get(chosen):
        left, width = painter.ease(name, lit.x - rect.x), painter.ease(f"{name} width", lit.width)
        painter.box(
            lit._replace(x=rect.x + left, width=width), colors.charge, colors.charge, corner=5, glow=6
        )
    for option, cell in cells.items():
        spoken, act = f"{topic}: {labels[option]}" if topic else "", partial(choose, option)
        hover = painter.control(f"{name} {option}", cell, act, label=spoken, chosen=option == chosen)
        if option != chosen:
            painter.box(cell, colors.raised, alpha=hover, corner=5)
        ink = colors.secondary.towards(colors.text, hover)
        ink = ink.towards(colors.ink, painter.ease(f"{name} {option} lit", option == chosen))
        painter.text(labels[option], cell.centre, style, ink, "centre", cell.width - _PADDING)


def choice_width(painter: Painter, labels: Mapping[T, str]) -> float:
    """The least in which no label shrinks."""
    return sum(_widths(painter, labels)) + 2 * _RIM


def _widths(painter: Painter, labels: Mapping[T, str]) -> list[float]:
    return [
        painter.kit.width(label, painter.styles.strong) + 2 * _PADDING + _GAP for label in labels.values()
    ]


def stepper(
    painter: Painter,
    name: str,
    rect: Rect,
    labels: Mapping[T, str],
    chosen: T,
    choose: Callable[[T], object],
    topic: str = "",
) -> None:
    """For more options than a row can hold: the chosen one, between arrows that go round them all."""
    options, label = list(labels), labels.get(chosen, "")
    place = options.index(chosen) if chosen in options else 0
    back, middle, on = rect.columns([rect.height, rect.width - 2 * rect.height, rect.height])
    for way, icon, button, step in (("previous", "left", back, -1), ("next", "right", on, 1)):
        turn = partial(choose, options[(place + step) % len(options)])
        widgets.button(painter, f"{name} {way}", button, "", turn, icon=icon, spoken=f"{topic}: {label}")
    painter.text(label, middle.centre, painter.styles.strong, painter.colors.text, "centre", middle.width - 8)
