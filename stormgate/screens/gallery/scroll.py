"""A column of equal rows that may be longer than its room."""

from collections.abc import Iterator

from stormgate.ui.painter import Painter
from stormgate.ui.rect import Rect

_TRACK = 10


class Scroll:
    def __init__(self, name: str) -> None:
        self.name = name
        self.first = 0
        self.room = Rect(0, 0, 0, 0)
        self._count = self._shown = 0
        self._height = 1.0

    def fit(self, room: Rect, count: int, height: float) -> None:
        self.room, self._count, self._height = room, count, height
        self._shown = min(int(room.height // height), count)
        self.move(0)

    def put_away(self) -> None:
        """So that the wheel does not find it under the panel that has taken its place."""
        self.room = Rect(0, 0, 0, 0)

    def move(self, rows: int) -> None:
        self.first = min(max(self.first + rows, 0), self._count - self._shown)

    def reveal(self, row: int) -> None:
        """With its neighbours, so that the arrow keys show what is coming."""
        self.move(min(row - 1 - self.first, 0) or max(row + 2 - self.first - self._shown, 0))

    def drag_to(self, y: float) -> None:
        middle = (y - self.room.y) / self.room.height * self._count
        self.move(round(middle - self._shown / 2) - self.first)

    def rows(self) -> Iterator[tuple[int, Rect]]:
        for place in range(self._shown):
            yield self.first + place, self.room._replace(height=self._height).moved(0, place * self._height)

    def paint(self, painter: Painter) -> None:
        if self._shown < self._count:
            track = self.room._replace(x=self.room.right - _TRACK, width=_TRACK)
            painter.control(self.name, track)
            row = track.height / self._count
            thumb = track._replace(y=track.y + row * self.first, height=row * self._shown)
            painter.box(track.inset(3, 0), painter.colors.backdrop, corner=2)
            painter.box(thumb.inset(3, 0), painter.colors.muted, corner=2)
