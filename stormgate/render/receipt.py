"""Tells whether something that is drawn only once really was. X skips frames while it places a window."""

from panda3d.core import CallbackData, DisplayRegion, PythonCallbackObject


class Receipt:
    """Set `awaited`, and it is cleared when the region has been drawn."""

    def __init__(self, region: DisplayRegion) -> None:
        self.awaited = False
        region.set_draw_callback(PythonCallbackObject(self._draw))

    def _draw(self, drawing: CallbackData) -> None:
        drawing.upcall()
        self.awaited = False
