"""The rows of the settings panel: each has a name, a remark, and a control at its right."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from stormgate.content.text import Text
from stormgate.ui import widgets
from stormgate.ui.choice import choice, choice_width, stepper
from stormgate.ui.painter import Action, Painter
from stormgate.ui.rect import Rect
from stormgate.ui.slider import Scale, slider

ROW = 56
_MARGIN, _CONTROL_HEIGHT, _NAME_HEIGHT, _FIGURE = 16, 36, 30, 54
_WIDEST_CONTROL, _CONTROL_SHARE = 330, 0.52


class Choice(NamedTuple):
    name: str
    labels: Mapping[Any, str]
    chosen: object
    choose: Callable[[Any], object]


class Slider(NamedTuple):
    name: str
    scale: Scale
    value: float
    figure: str
    set: Callable[[float], object]

    def nudge(self, steps: int) -> None:
        self.set(self.scale.snapped(self.value + steps * self.scale.step))


class Button(NamedTuple):
    name: str
    label: str
    action: Action
    grave: bool = False


@dataclass(frozen=True)
class Row:
    """Its words are `settings.<key>` and `settings.<key>_about`, for which a warning may stand in."""

    key: str
    control: Choice | Slider | list[Button]
    values: Mapping[str, object] = field(default_factory=dict)
    warning: str = ""

    def remark(self, text: Text) -> str:
        return self.warning or text(f"settings.{self.key}_about", **self.values)


def row_height(painter: Painter, text: Text, row: Row, width: float) -> float:
    remark = painter.kit.height(row.remark(text), painter.styles.small, _parts(Rect(0, 0, width, 0))[0].width)
    return max(_NAME_HEIGHT + remark + 10, ROW)


def paint_row(painter: Painter, text: Text, rect: Rect, row: Row) -> None:
    colors, styles, name, control = painter.colors, painter.styles, text(f"settings.{row.key}"), row.control
    words, place = _parts(rect)
    painter.text(name, (words.x, words.y + 19), styles.lead, colors.text, room=words.width)
    ink = colors.warning if row.warning else colors.muted
    painter.paragraph(row.remark(text), words.split_top(_NAME_HEIGHT)[1], styles.small, ink)
    if isinstance(control, Choice):
        widget = choice if choice_width(painter, control.labels) <= place.width else stepper
        widget(painter, control.name, place, control.labels, control.chosen, control.choose, name)
    elif isinstance(control, Slider):
        figure, track = place.split_left(_FIGURE)
        painter.text(control.figure, (figure.x, figure.centre[1]), styles.small_number, colors.text)
        spoken = f"{name}: {control.figure}"
        slider(painter, control.name, track, control.scale, control.value, control.nudge, spoken)
    else:
        for button, cell in zip(control, place.columns([1] * len(control), gap=8), strict=True):
            border, spoken = colors.danger if button.grave else None, f"{name}: {button.label}"
            widgets.button(
                painter, button.name, cell, button.label, button.action, border=border, spoken=spoken
            )


def _parts(rect: Rect) -> tuple[Rect, Rect]:
    """Where the words go, and the control."""
    width = min(round(rect.width * _CONTROL_SHARE), _WIDEST_CONTROL)
    words, place = rect.inset(_MARGIN, 0).split_right(width)
    return words._replace(width=words.width - 12), Rect.around(place.centre, width, _CONTROL_HEIGHT)
