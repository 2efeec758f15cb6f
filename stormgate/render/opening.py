"""Opens ShowBase's window where it suits the screen, or says why there is none."""

import sys
from collections.abc import Callable
from contextlib import suppress

from direct.showbase.ShowBase import ShowBase
from panda3d.core import GraphicsEngine, GraphicsPipe, WindowProperties

from stormgate.content.errors import UserError
from stormgate.content.text import Text
from stormgate.desktop.cocoa import Cocoa
from stormgate.desktop.log import LOGGER
from stormgate.desktop.placement import Size, place
from stormgate.desktop.win32 import Win32
from stormgate.desktop.window_system import WindowSystem
from stormgate.desktop.x11 import X11
from stormgate.render import display as displays
from stormgate.render.display import Display
from stormgate.render.engine_log import engine_log


class Opening:
    def __init__(self, display: Display, text: Text, remembered: Size | None) -> None:
        displays.require_desktop(display, text)
        displays.configure(display, text("game.title"))
        self._display, self._text, self._remembered = display, text, remembered
        # Offscreen there is none.
        self.system: WindowSystem | None = None

    def open(self, base: ShowBase, open_window: Callable[..., object]) -> None:
        # The engine's own words help whoever reads the log, and would bury the message for the player.
        with engine_log() as said:
            with suppress(Exception):  # ShowBase raises a bare Exception
                base.makeDefaultPipe()
            # After a failure ShowBase goes on to other pipes.
            if pipe := base.pipe:
                wanted = self._properties(pipe)
                with suppress(Exception):
                    open_window(props=wanted)
            context = base.win or (pipe and displays.any_context(pipe))
        for line in said:
            LOGGER.info("%s", line)
        try:
            if context:
                LOGGER.info("Driver: %s", displays.describe_driver(context))
                displays.require_shaders(context, self._text)
            if not base.win:
                raise displays.no_graphics(self._display, self._text)
        except UserError:
            # A half-made ShowBase closes nothing on exit, and a frozen build would then abort.
            GraphicsEngine.get_global_ptr().remove_all_windows()
            raise

    def _properties(self, pipe: GraphicsPipe) -> WindowProperties:
        wanted = WindowProperties.get_default()
        if not self._display.offscreen:
            displays.leave_locale()
            self.system = _window_system(pipe)
            area = place(self.system.room(), self._display.size, self._remembered)
            wanted.set_origin(area.left, area.top)
            wanted.set_size(area.width, area.height)
        return wanted


def _window_system(pipe: GraphicsPipe) -> WindowSystem:
    if sys.platform == "win32":
        return Win32(pipe)
    # With no X server there will be no window either, and that is explained then.
    with suppress(OSError):
        return Cocoa(pipe) if sys.platform == "darwin" else X11(pipe)
    return WindowSystem(pipe)
