"""The window onto the exhibit, which also takes the gallery's keys, wheel and drags."""

from collections.abc import Sequence
from functools import partial
from typing import ClassVar

from stormgate.content.spec import Point
from stormgate.screens.gallery.scroll import Scroll
from stormgate.screens.gallery.transport import TIMELINE, moment_at
from stormgate.screens.gallery.visit import Visit
from stormgate.screens.menus.menu import Menu
from stormgate.ui.input import WHEEL_DOWN, WHEEL_UP
from stormgate.ui.painter import Action, Control, Painter
from stormgate.ui.rect import Rect

_WINDOW = "window"
_ROWS_A_NOTCH = 3
# In canvas units.
_PAN = 48
_PANS = {"arrow_left": (_PAN, 0), "arrow_right": (-_PAN, 0), "arrow_up": (0, _PAN), "arrow_down": (0, -_PAN)}


class Steering(Menu[Rect]):
    docked: ClassVar[bool] = True

    def __init__(self, visit: Visit, scrolls: Sequence[Scroll], leave: Action) -> None:
        super().__init__(visit.services, leave)
        self._visit = visit
        self._scrolls = scrolls
        self._dragged_from: Point | None = None
        playback, lens = visit.playback, visit.lens
        self._keys: dict[str, Action] = {
            "arrow_up": partial(visit.walk, -1),
            "arrow_down": partial(visit.walk, 1),
            "arrow_left": partial(visit.turn_page, -1),
            "arrow_right": partial(visit.turn_page, 1),
            "space": visit.toggle_pause,
            ",": partial(visit.step, -1),
            ".": partial(visit.step, 1),
            "r": partial(playback.seek, 0.0),
            "s": visit.slow_down,
            "+": partial(lens.zoom, 1),
            "=": partial(lens.zoom, 1),
            "-": partial(lens.zoom, -1),
            "0": lens.reset,
            "q": visit.toggle_quality,
            "f": visit.toggle_flashes,
            "g": visit.take_offer,
            "h": visit.toggle_panels,
            "f1": visit.toggle_help,
        }

    def model(self) -> Rect:
        return self._visit.layout.window

    def paint(self, painter: Painter, model: Rect) -> None:
        painter.control(_WINDOW, model)

    def key(self, key: str) -> bool:
        if key in (WHEEL_UP, WHEEL_DOWN):
            self._wheel(1 if key == WHEEL_UP else -1)
        elif key in _PANS and self.services.input.shift:
            self._visit.lens.drag(*_PANS[key])
        elif key in self._keys:
            self._keys[key]()
        else:
            return False
        return True

    def drag(self, control: Control, mouse: Point) -> None:
        visit, before = self._visit, self._dragged_from or mouse
        if control.name == _WINDOW:
            visit.lens.drag(mouse[0] - before[0], mouse[1] - before[1])
        elif control.name == TIMELINE and (mouse[0] != before[0] or not self._dragged_from):
            visit.playback.paused = True
            visit.playback.seek(moment_at(visit, mouse[0]))
        for scroll in self._scrolls:
            if control.name == scroll.name:
                scroll.drag_to(mouse[1])
        self._dragged_from = mouse

    def after_input(self) -> None:
        if not self.services.interface.held:
            self._dragged_from = None

    def accept(self) -> None:
        """Enter must not close the gallery, as it would a menu."""

    def cancel(self) -> None:
        visit = self._visit
        if visit.helping:
            visit.toggle_help()
        elif visit.bare:
            visit.toggle_panels()
        else:
            self.close()

    def _wheel(self, notches: int) -> None:
        visit = self._visit
        mouse = self.services.input.mouse(visit.layout.canvas)
        if mouse is None or visit.layout.window.contains(mouse):
            visit.lens.zoom(notches, mouse)
            return
        for scroll in self._scrolls:
            if scroll.room.contains(mouse):
                scroll.move(-notches * _ROWS_A_NOTCH)
