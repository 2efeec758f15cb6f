"""Gives a frame's mouse, keys and pad to a menu."""

from collections.abc import Callable
from itertools import chain
from typing import Any

from stormgate.screens.menus.keypad import NUMBER_FIELDS, Keypad
from stormgate.screens.menus.menu import Menu
from stormgate.screens.screen import Services
from stormgate.ui.focus import ARROWS
from stormgate.ui.input import LEFT, WHEEL_DOWN, WHEEL_UP, InputEvent, Press, Repeat, Typed

_PAD_AS_KEYS = {
    **{f"pad_{way}": f"arrow_{way}" for way in ("left", "right", "up", "down")},
    **{"pad_a": "enter", "pad_b": "escape", "pad_start": "escape", "pad_x": "backspace"},
    **{"pad_lb": "tab", "pad_rb": "tab", "pad_rs_up": "page_up", "pad_rs_down": "page_down"},
}
_NOTCHES, _PAGES = {WHEEL_UP: -1, WHEEL_DOWN: 1}, {"page_up": -1, "page_down": 1}
# The stick repeats quickly, so each of its steps is a short one.
_STICK_SHARE = 0.25


def steer(services: Services, top: Callable[[], Menu[Any] | None]) -> None:
    """`top` is asked again after each event, which may have opened or closed a menu."""
    interface, clicked_away = services.interface, False
    mouse = services.input.mouse(interface.canvas)
    interface.point_at(mouse)
    for event in services.input.events():
        menu = top()
        if menu is None:
            return
        if clicked_away and event == Press(LEFT, True):
            continue
        _handle(services, menu, event)
        if event == Press(LEFT, False) and top() is not menu:
            clicked_away = True
            services.input.muffle_double_click()
        interface.update()
        interface.point_at(mouse)
    if menu := top():
        _drag(services, menu)
        # Without a pointer, only the ring shows what a press would do.
        if services.input.device != "mouse" and not interface.focus.name:
            focus_first(services, menu.first_focus)


def as_key(button: str) -> str:
    """The key that a pad's button stands for in menus and dialogs. Keys stand for themselves."""
    return _PAD_AS_KEYS.get(button, button)


def scroll(services: Services, button: str) -> bool:
    """Returns whether that button is one that scrolls, and something could. Shift scrolls across."""
    if button in _NOTCHES:
        return services.interface.wheel(_NOTCHES[button], services.input.shift)
    steps = _PAGES.get(as_key(button), 0) * (1 if button in _PAGES else _STICK_SHARE)
    return bool(steps) and services.interface.page(steps, services.input.shift)


def move_focus(services: Services, button: str) -> bool:
    """Returns whether that button moved the focus or pressed what it is on."""
    return services.interface.focus.take(as_key(button), services.input.shift or button == "pad_lb")


def note_steering(services: Services, button: str) -> None:
    if button in (*ARROWS, "tab", "enter"):
        services.input.steer_without_mouse()


def focus_first(services: Services, *wanted: str | None) -> None:
    focus = services.interface.focus
    stops = [stop for stop in focus.stops() if stop.action]
    named = (stop for name in wanted for stop in stops if stop.name == name)
    first = next(chain(named, (stop for stop in stops if stop.chosen), stops), None)
    focus.name = first.name if first else None


def _handle(services: Services, menu: Menu[Any], event: InputEvent) -> None:
    interface = services.interface
    if isinstance(event, Typed):
        if event.character.isprintable():
            menu.typed(event.character)
    elif isinstance(event, Repeat):
        if event.button not in menu.never_repeated and not menu.capturing:
            _key(services, menu, event.button)
    elif event.button != LEFT:
        if event.down:
            _key(services, menu, event.button)
    elif event.down:
        interface.focus.name = None
        interface.press()
    else:
        _drag(services, menu)
        interface.release()


def _drag(services: Services, menu: Menu[Any]) -> None:
    held, mouse = services.interface.held, services.input.mouse(services.interface.canvas)
    if held and mouse:
        menu.drag(held, mouse)


def _key(services: Services, menu: Menu[Any], button: str) -> None:
    key = as_key(button)
    if menu.capturing:
        menu.key(button)
        return
    # Alt+Enter and Alt+Tab are meant for someone else.
    if services.input.alt and key in ("enter", "tab"):
        return
    note_steering(services, button)
    if button == "pad_a":
        _press_by_pad(services, menu)
    elif menu.key(key) or scroll(services, button) or move_focus(services, button):
        return
    elif key == "escape":
        menu.cancel()
    elif key == "enter":
        menu.accept()


def _press_by_pad(services: Services, menu: Menu[Any]) -> None:
    """Never the main action unseen: the press that takes a pad up only brings the ring."""
    focus = services.interface.focus
    field = focus.control if focus.press() and not isinstance(menu, Keypad) else None
    if field and field.name in NUMBER_FIELDS:
        services.shell.open_keypad(field)
