"""What the recorded player does: a list in a corner, and a ring where it happens."""

import re
from collections.abc import Callable
from typing import Any, NamedTuple, Protocol, TypeVar

from stormgate.combat.units import TICK_RATE, ticks
from stormgate.content.spec import Point
from stormgate.match.commands import Command
from stormgate.match.mode import M
from stormgate.match.playback import Playback
from stormgate.screens.match_session import MatchSession
from stormgate.screens.replays.look import replay_look
from stormgate.ui import numbers
from stormgate.ui.fitting import SQUEEZE, one_line, style_for
from stormgate.ui.painter import Painter
from stormgate.ui.panel import Panel
from stormgate.ui.rect import Rect

T = TypeVar("T")

_WIDTH, _ROW, _GAP = 264, 22, 3
_RING, _MOST_RINGS = 24, 6


class Deed(NamedTuple):
    icon: str
    words: str
    tick: int
    # On the field.
    point: Point | None = None
    times: int = 1


# Given a command's place in the log, the command and its tick.
Namer = Callable[[int, Command, int], Deed]


def key_of(kind: type[Command]) -> str:
    """In the text's section `deed`."""
    return re.sub(r"(?<!^)(?=[A-Z])", "_", kind.__name__).lower()


def witnessed(playback: Playback[M], read: Callable[[M, Command], T]) -> dict[int, T]:
    """By their places in the log, what `read` makes of commands just before they are given.

    A log holds only numbers, so what one stood for is known once it has been played or sought through.
    """
    seen: dict[int, T] = {}
    playback.witness = lambda match, command: seen.update({len(match.log): read(match, command)})
    # The commands of the first tick were given before anyone looked.
    playback.restore(playback.first_tick)
    return seen


def list_size(rows: int) -> Point:
    return _WIDTH, rows * (_ROW + _GAP)


class DeedList(Panel[tuple[Deed, ...]]):
    """The latest first. They are read from the log, so they are there after a seek too."""

    def __init__(
        self,
        session: MatchSession[Any],
        namer: Namer,
        room: Callable[[int], Rect],
        hidden: Callable[[], object],
    ) -> None:
        """`room` is given the most rows that there may be. It shows as many as fit."""
        self.session, self.text = session, session.text
        self._namer, self._room, self._hidden = namer, room, hidden
        self._read: tuple[object, tuple[Deed, ...]] = None, ()

    def place(self) -> Rect:
        return self._room(replay_look(self.session.services.library).deeds.most_listed)

    def model(self) -> tuple[Deed, ...] | None:
        match = self.session.match
        basis = len(match.log), match.tick // TICK_RATE, self.session.field_rect, self.text.language
        if basis != self._read[0]:
            self._read = basis, self._recent(int((self.place().height + _GAP) // (_ROW + _GAP)))
        return None if self._hidden() else self._read[1] or None

    def _recent(self, most: int) -> tuple[Deed, ...]:
        match, deeds = self.session.match, list[Deed]()
        oldest = match.tick - ticks(replay_look(self.session.services.library).deeds.listed_seconds)
        for number in reversed(range(len(match.log))):
            tick, command = match.log[number]
            if tick < oldest:
                break
            deed = self._namer(number, command, tick)
            if deeds and deeds[-1].words == deed.words:
                deeds[-1] = deeds[-1]._replace(times=deeds[-1].times + 1)
            elif len(deeds) == most:
                break
            else:
                deeds.append(deed)
        return tuple(deeds)

    def paint(self, painter: Painter, model: tuple[Deed, ...]) -> None:
        colors, styles, place = painter.colors, painter.styles, self.place()
        for number, deed in enumerate(model):
            words = (
                self.text("deed.times", deed=deed.words, count=deed.times) if deed.times > 1 else deed.words
            )
            clock = numbers.clock(deed.tick / TICK_RATE)
            trim = 44 + painter.kit.width(clock, styles.tiny)
            style = style_for(painter.kit, words, place.width - trim, styles.caption, styles.tiny)
            words = one_line(painter.kit, words, style, (place.width - trim) * SQUEEZE)
            width = min(round(painter.kit.width(words, style) + trim), place.width)
            row = Rect(place.right - width, place.y + number * (_ROW + _GAP), width, _ROW)
            middle, ink = row.centre[1], colors.secondary if number else colors.text
            painter.box(row, colors.backdrop, colors.outline if number else colors.energy, alpha=0.92)
            painter.icon(deed.icon, (row.x + 14, middle), 13, colors.secondary if number else colors.energy)
            painter.text(words, (row.x + 26, middle), style, ink, room=row.width - trim + 1)
            painter.text(clock, (row.right - 8, middle), styles.tiny, colors.muted, "right")


class _Ring(NamedTuple):
    point: Point
    icon: str
    moment: float


class Lens(Protocol):
    @property
    def scale(self) -> float:
        """Canvas units in a field pixel."""

    def to_canvas(self, point: Point) -> Point: ...


class DeedRings(Panel[tuple[_Ring, ...]]):
    """Stands in for the pointer, which is not recorded."""

    def __init__(self, session: MatchSession[Any], namer: Namer, lens: Callable[[], Lens]) -> None:
        self.session = session
        self._namer, self._lens = namer, lens
        self._rings: dict[Point, _Ring] = {}
        self._seen = len(session.match.log)

    def forget(self) -> None:
        """After a seek: what lay between was not seen to happen."""
        self._rings, self._seen = {}, len(self.session.match.log)

    def follow(self) -> Point | None:
        """Call it after the frame's ticks. Returns the latest place at which they brought a command."""
        session, latest = self.session, None
        for number, (tick, command) in enumerate(session.match.log[self._seen :], self._seen):
            deed = self._namer(number, command, tick)
            latest = deed.point or latest
            # A ring runs its course first, or fast-forward would make it flicker.
            if deed.point and deed.point not in self._rings and len(self._rings) < _MOST_RINGS:
                self._rings[deed.point] = _Ring(deed.point, deed.icon, session.now)
        self._seen = len(session.match.log)
        return latest

    def model(self) -> tuple[_Ring, ...] | None:
        since = self.session.now - replay_look(self.session.services.library).deeds.ringed_seconds
        self._rings = {point: ring for point, ring in self._rings.items() if ring.moment > since}
        return tuple(self._rings.values()) or None

    def paint(self, painter: Painter, model: tuple[_Ring, ...]) -> None:
        colors, lens = painter.colors, self._lens()
        for ring in model:
            left = painter.since(ring.moment, replay_look(self.session.services.library).deeds.ringed_seconds)
            painter.opacity = min(3 * left, 1.0)
            x, y = lens.to_canvas(ring.point)
            radius = max(_RING * lens.scale, 12) * (1 if painter.kit.calm else 1 + 0.8 * left**6)
            circle = Rect(x - radius, y - radius, 2 * radius, 2 * radius)
            painter.box(circle.inset(-2), None, colors.backdrop, corner=radius + 2, thickness=6)
            painter.box(circle, None, colors.energy, corner=radius, thickness=2)
            badge = Rect.around((x + 0.8 * radius, y - 0.8 * radius), 20, 20)
            painter.box(badge, colors.backdrop, colors.energy, corner=10)
            painter.icon(ring.icon, badge.centre, 12, colors.energy)
