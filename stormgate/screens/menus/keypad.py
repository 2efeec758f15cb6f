"""Digits on the screen, for typing with a pad."""

from functools import partial
from typing import Any

from stormgate.screens.menus.menu import Menu
from stormgate.screens.screen import Services
from stormgate.ui import widgets
from stormgate.ui.painter import Action, Control, Painter
from stormgate.ui.rect import Rect

# The controls that take a typed number.
NUMBER_FIELDS = ("seed",)

_ERASE, _DONE = "erase", "done"
_ROWS = (("1", "2", "3"), ("4", "5", "6"), ("7", "8", "9"), (_ERASE, "0", _DONE))
_SIZE, _PADDING, _GAP = (196, 180), 10, 6


class Keypad(Menu[Rect]):
    """It stands beside a field of the menu beneath, which stays in view and takes what is typed."""

    def __init__(self, services: Services, menu: Menu[Any], field: Control, close: Action) -> None:
        super().__init__(services, close)
        self._menu = menu
        self._field = field

    def model(self) -> Rect:
        """Where the field is, which may still be scrolling into view."""
        controls = self.services.interface.controls
        return next((control for control in controls if control.name == self._field.name), self._field).rect

    def paint(self, painter: Painter, model: Rect) -> None:
        colors, rect = painter.colors, _beside(model, painter.canvas.inset(4))
        painter.opacity = painter.ease("appear", 1, start=0)
        painter.backdrop("keypad", self.close)
        painter.control("keypad", rect)
        painter.box(rect, colors.bar, colors.charge, corner=12, glow=18)
        for names, row in zip(_ROWS, rect.inset(_PADDING).rows([1] * len(_ROWS), _GAP), strict=True):
            for name, cell in zip(names, row.columns([1] * len(names), _GAP), strict=True):
                action = self.close if name == _DONE else partial(self._enter, name)
                label = name if name.isdigit() else self.text(f"pad.{name}")
                x, y = widgets.card(
                    painter, f"keypad {name}", cell, colors.outline, action, label=label
                ).centre
                if name.isdigit():
                    painter.text(name, (x, y), painter.styles.number, colors.text, "centre")
                else:
                    icon, color = ("done", colors.success) if name == _DONE else ("erase", colors.text)
                    painter.icon(icon, (x, y), 20, color)

    def key(self, key: str) -> bool:
        if key == "backspace":
            self._enter(_ERASE)
        return key == "backspace"

    def typed(self, character: str) -> None:
        if character.isdecimal():
            self._enter(character)

    def _enter(self, name: str) -> None:
        """A field takes keys only while it has the focus, so it is lent that."""
        focus = self.services.interface.focus
        mine, focus.name = focus.name, self._field.name
        if name == _ERASE:
            self._menu.key("backspace")
        else:
            self._menu.typed(name)
        focus.name = mine


def _beside(field: Rect, room: Rect) -> Rect:
    above = Rect(field.centre[0] - _SIZE[0] / 2, field.y - _SIZE[1] - _PADDING, *_SIZE)
    beside = Rect(field.x - _SIZE[0] - _PADDING, field.centre[1] - _SIZE[1] / 2, *_SIZE)
    places = [place.kept_inside(room) for place in (above, beside, above._replace(y=field.bottom + _GAP))]
    return next((place for place in places if not place.overlaps(field)), places[0])
