"""What the game needs of its window beyond drawing, as far as Panda3D alone can do it."""

from pathlib import Path

from panda3d.core import Filename, GraphicsPipe, GraphicsWindow, WindowProperties

from stormgate.desktop.placement import Area

# macOS keeps this much for its menu bar and a title bar, in points. The Dock may lie over a window.
_BARS = 66


class WindowSystem:
    """Each system replaces what it can do better."""

    # Whether there are other windows for the player to turn to.
    managed = True

    def __init__(self, pipe: GraphicsPipe) -> None:
        self._screen = pipe.get_display_width(), pipe.get_display_height()

    def room(self) -> Area:
        """Where the inside of a window can lie, on the main monitor."""
        return Area(0, 0, *self._screen).trimmed(top=_BARS if self.managed else 0)

    def attach(self, window: GraphicsWindow, icons: Path) -> None:
        """Call it before any of the following."""
        self._window = window
        self._windowed = WindowProperties()
        if (icons / "icon.png").is_file():
            self._show_icon(icons)

    @property
    def fullscreen(self) -> bool:
        return bool(self._window.is_fullscreen())

    def ask_for_fullscreen(self, wanted: bool) -> None:
        """The answer may take some frames, and may be no."""
        now = self._window.get_properties()
        if wanted:
            self._windowed = WindowProperties(size=tuple(now.get_size()), origin=tuple(now.get_origin()))
        request = WindowProperties(size=self._screen) if wanted else WindowProperties(self._windowed)
        request.set_fullscreen(wanted)
        self._window.request_properties(request)

    def poll(self) -> bool:
        """Call it each frame. Returns whether the keyboard was taken away since, however briefly."""
        return False

    def _show_icon(self, icons: Path) -> None:
        name = Filename.from_os_specific(str(icons / "icon.png"))
        self._window.request_properties(WindowProperties(icon_filename=name))

    @property
    def _handle(self) -> int:
        return int(self._window.get_window_handle().get_int_handle())
