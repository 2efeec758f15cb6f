"""How many units the canvas has, for a window and an interface scale."""

from stormgate.ui.rect import Rect

# At a scale of 100% this just fits the window, and nothing needs to scroll.
USUAL_CANVAS = (1280, 720)
# Every panel must work on a canvas as small as this.
SMALLEST_CANVAS = (640, 360)
# In a small window the layout gives way before the text grows smaller than this, in pixels a unit.
_LEGIBLE = 0.8
# The bar along the top of every mode takes a second row on a narrow canvas.
_ONE_ROW_HUD, _HUD_HEIGHTS = 840, {1: 46, 2: 68}


def canvas_for(window: tuple[int, int], scale: float) -> Rect:
    unit = min(max(_fitting(window, USUAL_CANVAS), _LEGIBLE) * scale, _fitting(window, SMALLEST_CANVAS))
    return Rect(0, 0, window[0] / unit, window[1] / unit)


def usual_canvas_for(canvas: Rect) -> Rect:
    """One of the same shape, that the usual canvas just fits."""
    unit = _fitting((canvas.width, canvas.height), USUAL_CANVAS)
    return Rect(0, 0, canvas.width / unit, canvas.height / unit)


def hud_rows(canvas: Rect) -> int:
    return 1 if canvas.width >= _ONE_ROW_HUD else 2


def hud_height(canvas: Rect) -> int:
    return _HUD_HEIGHTS[hud_rows(canvas)]


def _fitting(window: tuple[float, float], canvas: tuple[int, int]) -> float:
    return min(window[0] / canvas[0], window[1] / canvas[1])
