"""Where the panels lie round the map, on a canvas of any shape."""

from stormgate.ui.canvas import hud_height, hud_rows
from stormgate.ui.rect import Rect

GAP = 6
# Below either, the columns narrow and their lists fold into rows of icons.
_ROOMY_CANVAS = (1000, 560)
# Each is for a roomy canvas, then a compact one.
_MARGIN, _COLUMN = (8, 5), (212, 152)
_CHIP_ROW, _WAVE, _TURN, _PILES = (28, 26), (72, 56), (106, 64), (76, 46)
_HAND_SHARE, _LOWEST_HAND, _TALLEST_HAND = 0.21, 84, 176
_WIDEST_HAND, _WIDEST_NEWS, _HEX_CARD = 1000, 460, (252, 216)
_QUESTS = 132
# The word "Saved" hangs from the top bar, and the right column begins this far below the bar.
_UNDER_THE_MARK = 13


class Layout:
    """The map fills the canvas, and the panels float over its edges. `foot` is kept free along the bottom."""

    def __init__(self, canvas: Rect, foot: float = 0) -> None:
        self.canvas = canvas
        self.hud_rows = hud_rows(canvas)
        self.hud, below = canvas.split_top(hud_height(canvas))
        # All that shows of the map.
        self.field, self.foot = below.split_bottom(foot)
        self.compact = compact = canvas.width < _ROOMY_CANVAS[0] or canvas.height - foot < _ROOMY_CANVAS[1]
        inside = _whole(self.field.inset(_MARGIN[compact]))
        left, middle = inside.split_left(_COLUMN[compact])
        middle, right = middle.split_right(_COLUMN[compact])
        middle = middle.inset(GAP, 0)

        self.recipes, left = _off_top(left, _CHIP_ROW[compact])
        left, self.piles = _off_bottom(left, _PILES[compact])
        self.quests, left = _off_top(left, _CHIP_ROW[compact] if compact else _QUESTS)

        right = right.split_top(_UNDER_THE_MARK - _MARGIN[compact])[1]
        self.wave, right = _off_top(right, _WAVE[compact])
        right, self.turn = _off_bottom(right, _TURN[compact])
        # The omens take a row off its top, if there are any.
        self.interactions = right

        tall = round(min(max(canvas.height * _HAND_SHARE, _LOWEST_HAND), _TALLEST_HAND))
        # The cards at rest. They may run off its bottom, and a lifted one rises out of it.
        self.hand = _centred(middle, _WIDEST_HAND)._replace(y=self.field.bottom - tall, height=tall)
        # The card of a hex stands on the bottom of this. If it must, it covers a compact canvas's chips.
        card = (left.joined(self.recipes) if compact else left)._replace(width=_HEX_CARD[compact])
        self.hex_card = card._replace(height=self.hand.y - card.y) if card.overlaps(self.hand) else card
        # The part of the map that no standing panel covers.
        self.free = Rect(middle.x, self.field.y, middle.width, self.hand.y - self.field.y)
        # For the boss's bar, banners and toasts.
        self.news = _centred(self.free, _WIDEST_NEWS).inset(0, _MARGIN[compact])


def _whole(rect: Rect) -> Rect:
    """On whole units, so that borders stay crisp."""
    return Rect(*(float(int(value)) for value in rect))


def _off_top(column: Rect, height: float) -> tuple[Rect, Rect]:
    return column.split_top(height)[0], column.split_top(height + GAP)[1]


def _off_bottom(column: Rect, height: float) -> tuple[Rect, Rect]:
    return column.split_bottom(height + GAP)[0], column.split_bottom(height)[1]


def _centred(band: Rect, widest: float) -> Rect:
    return band.inset(max(band.width - widest, 0) // 2, 0)
