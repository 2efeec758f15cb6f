"""Keeps the window and its settings alike: whether it fills the screen, and how large it is otherwise."""

from direct.showbase.DirectObject import DirectObject

from stormgate.desktop.placement import Size
from stormgate.desktop.window_system import WindowSystem
from stormgate.screens.flow import Flow
from stormgate.ui.input import Press

# Seconds: for the system to agree to fullscreen, and for a size to count as the one that was meant.
_PATIENCE, _SETTLING = 2.0, 0.5


class WindowShape(DirectObject):
    def __init__(self, shell: Flow, system: WindowSystem, size: Size) -> None:
        super().__init__()
        self._shell, self._system = shell, system
        self._fullscreen = False
        self._waiting = self._steady = 0.0
        self._size = self._remembered = size
        # As of each key, not of the frame's end, by when a quick Alt+Enter is over.
        self._alt = self._toggled = False
        self.accept("button-down", self._on_key, [True])
        self.accept("button-up", self._on_key, [False])

    @property
    def switching(self) -> bool:
        return self._waiting > 0

    def update(self, seconds: float, size: Size) -> None:
        """Call it before the frame's input is read."""
        settings = self._shell.services.settings
        if self._toggled:
            self._toggled = False
            # Or it would also answer a dialog, or call a wave.
            events = self._shell.services.input.gather()
            events[:] = [event for event in events if event != Press("enter", True)]
            settings.change(fullscreen=not settings.values.fullscreen)
        if settings.values.fullscreen != self._fullscreen:
            self._fullscreen, self._waiting = settings.values.fullscreen, _PATIENCE
            self._system.ask_for_fullscreen(self._fullscreen)
        elif self._system.fullscreen == self._fullscreen:
            self._waiting = 0.0
        elif self.switching:
            self._waiting -= seconds
        else:
            self._fullscreen = self._system.fullscreen
            settings.change(fullscreen=self._fullscreen)

        windowed = not (self._fullscreen or self.switching)
        self._steady = self._steady + seconds if windowed and size == self._size else 0.0
        self._size = size
        if self._steady >= _SETTLING:
            self.remember_size()

    def remember_size(self) -> None:
        """Only one that the player has chosen, so that an untouched window goes on suiting the screen."""
        if self._steady > 0 and self._size != self._remembered and min(self._size) > 0:
            self._remembered = self._size
            self._shell.services.settings.change(window_size=self._size)

    def _on_key(self, down: bool, key: str) -> None:
        if key in ("alt", "lalt", "ralt"):
            self._alt = down
        elif key == "enter" and down and self._alt:
            self._toggled = not self._toggled
