"""How large the window opens, and where."""

from typing import NamedTuple

Size = tuple[int, int]

_USUAL = (1280, 720)
# A first window grows in quarters of the usual size, until it would fill more than this of the room.
_STEPS, _SHARE = 4, 0.9
# A window that was left as a sliver opens large enough to be found.
_LEAST = (320, 180)


class Area(NamedTuple):
    left: int
    top: int
    width: int
    height: int

    def trimmed(self, top: int = 0, sides: int = 0) -> "Area":
        return Area(self.left + sides, self.top + top, self.width - 2 * sides, self.height - top - sides)

    def within(self, other: "Area") -> "Area":
        """Itself, if the two have nothing in common."""
        left, top = max(self.left, other.left), max(self.top, other.top)
        right = min(self.left + self.width, other.left + other.width)
        bottom = min(self.top + self.height, other.top + other.height)
        return Area(left, top, right - left, bottom - top) if right > left and bottom > top else self


def place(room: Area, asked: Size | None, remembered: Size | None) -> Area:
    """Only a size that is `asked` for may overhang the room."""
    width, height = asked or (_kept_within(room, remembered) if remembered else _first_size(room))
    left, top = max(room.width - width, 0) // 2, max(room.height - height, 0) // 2
    return Area(room.left + left, room.top + top, width, height)


def _first_size(room: Area) -> Size:
    fitting = min(room.width / _USUAL[0], room.height / _USUAL[1])
    scale = max(int(fitting * _SHARE * _STEPS) / _STEPS, min(fitting, 1))
    return _kept_within(room, (round(_USUAL[0] * scale), round(_USUAL[1] * scale)))


def _kept_within(room: Area, size: Size) -> Size:
    return max(min(size[0], room.width), _LEAST[0]), max(min(size[1], room.height), _LEAST[1])
