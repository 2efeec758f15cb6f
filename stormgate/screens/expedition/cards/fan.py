"""Where the cards of a hand lie."""

from typing import NamedTuple

from stormgate.screens.expedition.cards.lettering import LARGE, SMALL, SMALLEST, TALLNESS, card_rect
from stormgate.ui.drawings import Pose
from stormgate.ui.rect import Rect

# In radians: between neighbours, and from the middle to either end at most.
_TILT, _MOST_TILT = 0.04, 0.13
# How far the ends hang below the middle for each radian, and how far the fan stays from its room's ends.
_SAG, _END = 110, 8
_GAP = 2
# Of a card beside one that is lifted, at least this much stays in sight.
_SLIVER = 9
# Canvas units that show of a hand that has made way for the map, and of a card that is raised above the rest.
_TUCKED, _RAISED = 34, 14
_ROOMY = 120


class Seat(NamedTuple):
    pose: Pose
    # What no other card covers.
    rect: Rect


class Fan:
    def __init__(self, room: Rect, count: int) -> None:
        self.room = room
        self.width = SMALL if room.height >= _ROOMY else SMALLEST
        self._count = count
        span = room.width - self.width - 2 * _END
        self._step = min(self.width + _GAP, span / max(count - 1, 1))
        # Whether names would be cut if they were centred.
        self.crowded = self._step < self.width * 0.88

    def seats(self, lifted: int | None, raised: set[int], tucked: bool) -> list[Seat]:
        """The `lifted` one is large, and the rest part for it. A `raised` one is never `tucked`."""
        room, count, width = self.room, self._count, self.width
        middle = (count - 1) / 2
        xs = [room.centre[0] + (place - middle) * self._step for place in range(count)]
        if lifted is not None:
            xs = self._parted(xs, lifted)
        tilt = min(_TILT, _MOST_TILT / max(middle, 1))
        poses = []
        for place, x in enumerate(xs):
            angle = (place - middle) * tilt
            top = room.y + 4 + _SAG * angle * angle / _MOST_TILT
            if place == lifted:
                poses.append(Pose(round(x), round(room.bottom - LARGE * TALLNESS / 2 - 4), LARGE / width))
            elif place in raised:
                poses.append(Pose(round(x), round(room.y - _RAISED + width * TALLNESS / 2)))
            else:
                top += max(room.height - _TUCKED - 4, 0) * tucked
                poses.append(Pose(x, top + width * TALLNESS / 2, angle=angle))
        return [Seat(pose, self._uncovered(poses, place, lifted)) for place, pose in enumerate(poses)]

    def _parted(self, xs: list[float], lifted: int) -> list[float]:
        """The nearest move furthest, and the ends stay in the room."""
        room, half, after = self.room, self.width / 2, self._count - 1 - lifted
        low, high = room.x + LARGE / 2 + lifted * _SLIVER, room.right - LARGE / 2 - after * _SLIVER
        centre = min(max(xs[lifted], low), high)
        parted = list(xs)
        parted[lifted] = centre
        for side, others in ((-1, lifted), (1, after)):
            edge = centre + side * LARGE / 2
            left = (room.right - edge) if side > 0 else (edge - room.x)
            step = min(self._step, left / max(others, 1))
            for far in range(1, others + 1):
                # Its outer edge is that many steps from the lifted card.
                parted[lifted + side * far] = edge + side * (step * far - half)
        return parted

    def _uncovered(self, poses: list[Pose], place: int, lifted: int | None) -> Rect:
        rects = [
            card_rect((pose.x, pose.y), self.width * pose.scale)
            for pose in poses[max(place - 1, 0) : place + 2]
        ]
        own = rects[min(place, 1)]
        left, right = own.x, own.right
        if lifted is not None and place > lifted:
            left = rects[0].right
        elif place != lifted and place + 1 < len(poses):
            right = rects[-1].x
        return Rect(left, own.y, right - left, self.room.bottom - own.y)


def painting_order(count: int, lifted: int | None) -> list[int]:
    """Back to front. Each lies over the one to its left, but from both sides they pile up to a lifted one."""
    if lifted is None:
        return list(range(count))
    return [*range(lifted), *range(count - 1, lifted, -1), lifted]
