"""Keys and pad buttons as small pictures."""

from typing import NamedTuple

from stormgate.content.spec import Point
from stormgate.ui.painter import Painter
from stormgate.ui.rect import Rect

_HEIGHT, _ICON, _PADDING = 18, 14, 5
# They show where the button is, which holds for every brand.
_ICONS = {"pad_a": "pad_south", "pad_b": "pad_east", "pad_x": "pad_west", "pad_y": "pad_north"}


class Badge(NamedTuple):
    key: str
    label: str


def badge_width(painter: Painter, badge: Badge) -> float:
    icon = _ICON + 2 if badge.key in _ICONS else 0
    label = painter.kit.width(badge.label, painter.styles.caption)
    return max(round(label + icon + 2 * _PADDING), _HEIGHT)


def paint_badge(painter: Painter, badge: Badge, at: Point) -> float:
    """From `at` rightwards. Returns its width."""
    colors, round_ends = painter.colors, badge.key.startswith("pad_")
    rect = Rect(round(at[0]), round(at[1] - _HEIGHT / 2), badge_width(painter, badge), _HEIGHT)
    painter.box(rect, colors.raised, colors.muted, corner=9 if round_ends else 4)
    x, y = rect.centre
    if icon := _ICONS.get(badge.key):
        painter.icon(icon, (rect.x + 3 + _ICON / 2, y), _ICON, colors.text)
        x += _ICON / 2
    painter.text(badge.label, (x, y), painter.styles.caption, colors.text, "centre")
    return rect.width
