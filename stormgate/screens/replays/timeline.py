"""Paints a replay's length as a track. Each kind of mark has a shape and a row of its own."""

import math
from bisect import bisect_left
from collections import Counter
from itertools import pairwise
from typing import Any, NamedTuple

from stormgate.match.playback import Playback
from stormgate.match.replay import Mark, MarkKind
from stormgate.ui.painter import Painter
from stormgate.ui.rect import Rect

# From the top: leaks, the track, the waves' numbers.
_TRACK_TOP, _TRACK, _NUMBERS_BELOW = 20, 8, 11
_KNOB, _END_ROOM = 14, 10
# Leaks closer than this share a mark, which is doubled from that many on.
_LEAK_ROOM, _MANY_LEAKS = 12, 4
_NUMBER_ROOM, _HATCH = 20, 5


class Stretch(NamedTuple):
    """A wave or an Overflow, in ticks."""

    wave: int
    overflow: bool
    start: int
    end: int


class Timeline(NamedTuple):
    first: int
    last: int
    stretches: tuple[Stretch, ...]
    # In order.
    leaks: tuple[int, ...]
    # Where the player came back to, by a rewind or by taking over.
    returns: tuple[int, ...]
    # Those fought before it begins. A replay may lack the start of its match.
    waves_before: int = 0

    def stretch_at(self, tick: int) -> Stretch | None:
        """The one being fought or, in a break, the one to come."""
        coming = (stretch for stretch in self.stretches if tick <= stretch.end)
        return next(coming, self.stretches[-1] if self.stretches else None)

    def leaks_in(self, stretch: Stretch) -> int:
        return bisect_left(self.leaks, stretch.end + 1) - bisect_left(self.leaks, stretch.start)

    def x_of(self, rect: Rect, tick: int) -> float:
        track = track_of(rect)
        return track.x + track.width * min(max((tick - self.first) / max(self.last - self.first, 1), 0), 1)

    def tick_at(self, rect: Rect, x: float) -> int:
        track = track_of(rect)
        return self.first + round(min(max((x - track.x) / track.width, 0), 1) * (self.last - self.first))


def timeline_of(playback: Playback[Any]) -> Timeline:
    marks, last = playback.marks, playback.last_tick
    rests = [snapshot.tick for snapshot in playback.replay.snapshots if snapshot.resting]
    starts, opening = [mark for mark in marks if mark.starts_wave], playback.replay.snapshots[0]
    if opening.wave and not opening.resting:
        begun = [mark for mark in playback.replay.marks if mark.starts_wave and mark.moment < opening.moment]
        starts.insert(0, Mark(*opening.moment, opening.wave, begun[-1].kind if begun else MarkKind.WAVE))
    stretches = tuple(
        Stretch(
            mark.wave,
            mark.kind is MarkKind.OVERFLOW,
            mark.tick,
            min(following, next((rest for rest in rests if rest > mark.tick), last)),
        )
        for mark, (_, following) in zip(
            starts, pairwise([*(mark.tick for mark in starts), last]), strict=True
        )
    )
    leaks, returns = (
        tuple(mark.tick for mark in marks if mark.kind in kinds)
        for kinds in ((MarkKind.LEAK,), (MarkKind.REWIND, MarkKind.TAKE_OVER))
    )
    return Timeline(playback.first_tick, last, stretches, leaks, returns, opening.wave)


def track_of(rect: Rect) -> Rect:
    return Rect(rect.x + _END_ROOM, rect.y + _TRACK_TOP, rect.width - 2 * _END_ROOM, _TRACK)


def paint_marks(painter: Painter, rect: Rect, timeline: Timeline) -> None:
    """A wave is a thick part of the track, an Overflow a hatched one, and a leak an arrowhead above it."""
    colors, track = painter.colors, track_of(rect)
    painter.box(track.inset(0, 3), colors.outline, corner=1)
    for stretch in timeline.stretches:
        left, right = (timeline.x_of(rect, tick) for tick in (stretch.start, stretch.end))
        span = track._replace(x=left, width=max(right - left, 2))
        if stretch.overflow:
            span = span.inset(0, -2)
            painter.box(span, colors.deep_corruption, colors.corruption, corner=2)
            for x in range(round(span.x) + 2, round(span.right) - _HATCH, _HATCH):
                painter.line((x, span.bottom - 2), (x + _HATCH - 1, span.y + 2), colors.corruption)
        else:
            painter.box(span, colors.outline.towards(colors.secondary, 0.35), corner=2)
        painter.box(Rect(round(left) - 0.5, track.y, 1.5, track.height + 4), colors.secondary, corner=0)
    _paint_numbers(painter, rect, timeline)
    _paint_leaks(painter, rect, timeline)
    for tick in timeline.returns:
        painter.icon("rewind", (timeline.x_of(rect, tick), track.y - 9), 12, colors.charge)


def _paint_numbers(painter: Painter, rect: Rect, timeline: Timeline) -> None:
    """Each Overflow's sign, and as many of the waves' numbers as have room."""
    y = track_of(rect).bottom + _NUMBERS_BELOW
    places = [(stretch, timeline.x_of(rect, stretch.start)) for stretch in timeline.stretches]
    taken = [x for stretch, x in places if stretch.overflow]
    for x in taken:
        painter.icon("corruption", (x, y), 12, painter.colors.corruption)
    crowded = len(places) * _NUMBER_ROOM > rect.width
    for stretch, x in places:
        wanted = not stretch.overflow and (not crowded or stretch.wave % 5 == 0 or stretch.wave == 1)
        if wanted and all(abs(x - other) >= _NUMBER_ROOM for other in taken):
            taken.append(x)
            painter.tick_label(str(stretch.wave), (x, y), "centre")


def _paint_leaks(painter: Painter, rect: Rect, timeline: Timeline) -> None:
    counts: Counter[float] = Counter()
    mark = -math.inf
    for tick in timeline.leaks:
        if (x := timeline.x_of(rect, tick)) >= mark + _LEAK_ROOM:
            mark = x
        counts[mark] += 1
    for x, count in counts.items():
        for row in range(1 + (count >= _MANY_LEAKS)):
            tip = x, track_of(rect).y - 5 - 5 * row
            for side in (-4, 4):
                painter.line((x + side, tip[1] - 5), tip, painter.colors.warning, 2)


def paint_head(painter: Painter, rect: Rect, x: float, hover: float) -> None:
    colors, track = painter.colors, track_of(rect)
    painter.box(track.inset(0, 3)._replace(width=max(x - track.x, 1)), colors.charge, corner=1)
    knob = Rect(x - _KNOB / 2, track.centre[1] - _KNOB / 2, _KNOB, _KNOB)
    painter.box(knob, colors.text, colors.charge, corner=_KNOB / 2, thickness=2, glow=5 + 7 * hover)
