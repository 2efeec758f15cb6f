"""Where the gallery's panels go, on a canvas of any shape."""

from stormgate.ui.rect import Rect

_TABS, _TRANSPORT, _LIST, _INSPECTOR = 48, 76, 214, 300


class Layout:
    def __init__(self, canvas: Rect, bare: bool) -> None:
        self.canvas = canvas
        self.tabs, body = canvas.split_top(_TABS)
        self.list = body._replace(width=_LIST)
        self.inspector = body._replace(x=body.right - _INSPECTOR, width=_INSPECTOR)
        middle = body._replace(x=_LIST, width=body.width - _LIST - _INSPECTOR)
        window, self.transport = middle.split_top(middle.height - _TRANSPORT)
        # Where the exhibit shows.
        self.window = canvas if bare else window
