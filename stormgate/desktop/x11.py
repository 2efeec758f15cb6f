"""The window under X11 and XWayland. Panda3D gives it no icon, and never hears what the manager did to it."""

from pathlib import Path

from panda3d.core import Filename, GraphicsPipe, GraphicsWindow, PNMImage, Texture

from stormgate.desktop import xlib
from stormgate.desktop.placement import Area
from stormgate.desktop.window_system import WindowSystem

_STATE, _FULLSCREEN = "_NET_WM_STATE", "_NET_WM_STATE_FULLSCREEN"
_FROM_AN_APPLICATION = 1
# A manager says how large its frame is only once there is a window in it.
_TITLE_BAR, _BORDER = 38, 2
_ICON_SIDES = (128, 48, 32)


class X11(WindowSystem):
    def __init__(self, pipe: GraphicsPipe) -> None:
        super().__init__(pipe)
        self._server = server = xlib.Connection()
        self.managed = bool(server.numbers(server.root, "_NET_SUPPORTING_WM_CHECK"))
        self._zoom = max(pipe.get_display_zoom(), 1)
        self._fullscreen = False

    def room(self) -> Area:
        server = self._server
        monitor = server.main_monitor() or Area(0, 0, *self._screen)
        if not self.managed:
            return monitor
        if len(free := server.numbers(server.root, "_NET_WORKAREA")) >= 4:
            monitor = monitor.within(Area(*free[:4]))
        inside = monitor.trimmed(round(_TITLE_BAR * self._zoom), round(_BORDER * self._zoom))
        # A manager puts the frame's corner where the window asked to be.
        return inside._replace(left=monitor.left, top=monitor.top)

    def attach(self, window: GraphicsWindow, icons: Path) -> None:
        super().attach(window, icons)
        self._server.watch(self._handle)
        self._read_state()

    @property
    def fullscreen(self) -> bool:
        return self._fullscreen if self.managed else super().fullscreen

    def ask_for_fullscreen(self, wanted: bool) -> None:
        if self.managed:
            state = self._server.atom(_FULLSCREEN)
            self._server.ask_manager(self._handle, _STATE, wanted, state, 0, _FROM_AN_APPLICATION)
        else:
            super().ask_for_fullscreen(wanted)

    def poll(self) -> bool:
        events = set(self._server.events())
        if xlib.PROPERTY_NOTIFY in events:
            self._read_state()
        return xlib.FOCUS_OUT in events

    def _read_state(self) -> None:
        self._fullscreen = self._server.atom(_FULLSCREEN) in self._server.numbers(self._handle, _STATE)

    def _show_icon(self, icons: Path) -> None:
        whole = PNMImage()
        if not whole.read(Filename.from_os_specific(str(icons / "icon.png"))):
            return
        numbers: list[int] = []
        for side in _ICON_SIDES:
            small, texture = PNMImage(side, side, 4), Texture()
            small.quick_filter_from(whole)
            # A texture's rows run from the bottom.
            small.flip(False, True, False)
            texture.load(small)
            numbers += [side, side, *memoryview(bytes(texture.get_ram_image_as("BGRA"))).cast("I")]
        self._server.set_numbers(self._handle, "_NET_WM_ICON", numbers)
