"""The menus that are open over the screen."""

from collections.abc import Callable
from typing import Any

from stormgate.screens.menus.menu import Menu
from stormgate.ui.interface import Interface
from stormgate.ui.painter import Action


class MenuStack:
    def __init__(self, interface: Interface) -> None:
        self._interface = interface
        self._menus: list[Menu[Any]] = []

    @property
    def top(self) -> Menu[Any] | None:
        return self._menus[-1] if self._menus else None

    def holds(self, kind: type[Menu[Any]]) -> bool:
        return any(isinstance(menu, kind) for menu in self._menus)

    def open(self, make: Callable[[Action], Menu[Any]]) -> None:
        """`make` is given the way to close the menu. One of a kind that is already open is left out."""
        menu: Menu[Any] = make(lambda: self._show([other for other in self._menus if other is not menu]))
        if not self.holds(type(menu)):
            self._show([*self._menus, menu])

    def clear(self) -> None:
        self._show([])

    def _show(self, menus: list[Menu[Any]]) -> None:
        self._menus = menus
        self._interface.cover(menus)
