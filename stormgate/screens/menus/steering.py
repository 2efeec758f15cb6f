"""Gives a frame's mouse and keys to a menu."""

from collections.abc import Callable
from typing import Any

from stormgate.screens.menus.menu import Menu
from stormgate.screens.screen import Services
from stormgate.ui.input import LEFT, InputEvent, Press, Repeat, Typed

# Held down, these would run through one dialog after another.
_NO_REPEAT = ("enter", "space", "escape")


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


def _handle(services: Services, menu: Menu[Any], event: InputEvent) -> None:
    interface = services.interface
    if isinstance(event, Typed):
        if event.character.isprintable():
            menu.typed(event.character)
    elif isinstance(event, Repeat):
        if event.button not in _NO_REPEAT:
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


def _key(services: Services, menu: Menu[Any], key: str) -> None:
    if menu.key(key) or services.interface.focus.take(key, backwards=services.input.shift):
        return
    if key == "escape":
        menu.cancel()
    elif key == "enter":
        menu.accept()
