"""Still pictures of exhibits, each at its best moment, and a page of them on one sheet."""

from direct.showbase.ShowBase import ShowBase
from panda3d.core import PNMImage, StringStream

from stormgate.screens.gallery.exhibit import Exhibit, Page
from stormgate.screens.gallery.visit import Visit
from stormgate.ui.canvas import canvas_for

_COLUMNS, _GAP = 4, 2
# The first bakes the ground and lights it.
_DRAWN_FRAMES = 2
# Labels on a tile have no fewer pixels to a unit than this.
_LEGIBLE, _MOST_MAGNIFIED = 0.86, 4.0


def tile_size(sheet_width: int) -> tuple[int, int]:
    width = (sheet_width - _GAP * (_COLUMNS - 1)) // _COLUMNS
    return width, width * 3 // 4


def magnification(tile: tuple[int, int]) -> float:
    pixels_a_unit = tile[0] / canvas_for(tile, 1.0).width
    return min(max(_LEGIBLE / pixels_a_unit, 1.0), _MOST_MAGNIFIED)


def pose(app: ShowBase, visit: Visit, exhibit: Exhibit) -> None:
    """Leaves it drawn in the window."""
    visit.playback.paused = True
    visit.show(exhibit)
    visit.tell("")
    for _ in range(_DRAWN_FRAMES):
        app.task_mgr.step()


def sheet(app: ShowBase, visit: Visit, page: Page) -> bytes:
    """A PNG, on which each exhibit is as large as the window."""
    across, down = app.win.get_x_size() + _GAP, app.win.get_y_size() + _GAP
    rows = -(-len(page.exhibits) // _COLUMNS)
    whole, tile = PNMImage(across * _COLUMNS - _GAP, down * rows - _GAP), PNMImage()
    whole.fill(*visit.services.interface.kit.theme.colors.backdrop)
    for place, exhibit in enumerate(page.exhibits):
        pose(app, visit, exhibit)
        app.win.get_screenshot(tile)
        tile.remove_alpha()
        whole.copy_sub_image(tile, across * (place % _COLUMNS), down * (place // _COLUMNS))
    stream = StringStream()
    whole.write(stream, "sheet.png")
    return bytes(stream.get_data())
