"""What the game does when something happens to its window."""

from direct.showbase.MessengerGlobal import messenger
from panda3d.core import GraphicsWindow

from stormgate.content.library import built_in_root
from stormgate.desktop.window_system import WindowSystem
from stormgate.screens.attention import Attention
from stormgate.screens.flow import Flow
from stormgate.screens.window_shape import WindowShape


class GameWindow:
    def __init__(self, shell: Flow, window: GraphicsWindow, system: WindowSystem) -> None:
        self._window, self._system = window, system
        system.attach(window, built_in_root() / "data" / "icon")
        self.shape = WindowShape(shell, system, (window.get_x_size(), window.get_y_size()))
        self._attention = Attention(shell)
        self.focused = True
        self.minimized = False

    def update(self, seconds: float) -> None:
        """Call it before the frame's input is read."""
        window, state = self._window, self._window.get_properties()
        self.focused = not self._system.managed or (state.has_foreground() and state.get_foreground())
        if self.minimized != (minimized := state.has_minimized() and state.get_minimized()):
            self.minimized = minimized
            # This stops the offscreen buffers too. ShowBase sleeps between such frames.
            window.get_gsg().set_active(not minimized)
        self.shape.update(seconds, (window.get_x_size(), window.get_y_size()))
        waited = 0.0 if self.shape.switching else seconds
        if blinked := self._system.poll():
            # Panda3D sends none if the focus came back within the frame, though a release may have been lost.
            messenger.send(window.get_window_event(), [window])
        self._attention.update(waited, self.focused, self.minimized, blinked)
