"""Saves and lets go of what is held when the player turns away, and pauses if they stay away."""

from stormgate.screens.flow import Flow

# Seconds. A volume key or a switch to fullscreen takes the keyboard for less.
_GRACE = 0.3


class Attention:
    def __init__(self, shell: Flow) -> None:
        self._shell = shell
        # None until the window has had the focus or been minimised: some desktops open it in the background.
        self._present: bool | None = None
        self._away = 0.0
        self._paused = False

    def update(self, seconds: float, focused: bool, minimized: bool = False, blinked: bool = False) -> None:
        """Call it before the frame's input is read. `blinked`: the focus went and may be back already."""
        present = focused and not minimized
        if blinked or (self._present and not present):
            self._let_go()
            # The way to a logout or a shutdown leads past here, and neither leaves time to save.
            self._shell.save()
        if present or minimized or self._present is not None:
            self._away = self._away + seconds if self._present is False and not present else 0.0
            self._present = present
        if present:
            self._paused = False
        elif self._away >= _GRACE and not self._paused:
            self._paused = minimized or self._shell.services.settings.values.pause_in_background
            if self._paused and not self._shell.covered:
                self._shell.open_pause()

    def _let_go(self) -> None:
        """Panda3D is about to report every button as released, which must find nothing to drop or click."""
        services = self._shell.services
        if self._shell.screen:
            self._shell.screen.suspend()
        services.interface.point_at(None)
        services.interface.release()
        services.input.gather().clear()
