"""Where the gallery's panels go, on a canvas of any shape."""

from stormgate.ui.rect import Rect

_TABS, _TRANSPORT, _LIST, _INSPECTOR = 48, 76, 214, 300
# On a narrower canvas the list and the inspector take turns in one column, under a switch.
_TWO_COLUMNS_FROM, _COLUMN, _SWITCH = 1000, 236, 38


class Layout:
    def __init__(self, canvas: Rect, bare: bool) -> None:
        self.canvas = canvas
        self.tabs, body = canvas.split_top(_TABS)
        self.switch: Rect | None = None
        if canvas.width >= _TWO_COLUMNS_FROM:
            self.list, rest = body.split_left(_LIST)
            middle, self.inspector = rest.split_right(_INSPECTOR)
        else:
            column, middle = body.split_left(_COLUMN)
            self.switch, self.list = column.split_top(_SWITCH)
            self.inspector = self.list
        window, self.transport = middle.split_bottom(_TRANSPORT)
        # Where the exhibit shows.
        self.window = canvas if bare else window
