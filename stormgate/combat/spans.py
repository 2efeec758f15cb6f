"""Works out which stretches of the routes a circle or a line covers.

This runs when something is built or moved. A tick then needs no geometry, only a search.
"""

from typing import NamedTuple

import numpy as np

from stormgate.combat.routes import Routes
from stormgate.combat.table import Bools, Floats, Ints


class Spans(NamedTuple):
    """Places from `first` to `last`, both included, sorted by the row of the owner and then by place."""

    owner: Ints
    first: Ints
    last: Ints


class Crossings(NamedTuple):
    owner: Ints
    place: Ints


class Lines(NamedTuple):
    x0: Floats
    y0: Floats
    x1: Floats
    y1: Floats


def circle_spans(routes: Routes, x: Floats, y: Floats, radius: Floats) -> Spans:
    from_x, from_y = routes.segment_x - x[:, None], routes.segment_y - y[:, None]
    a = routes.segment_dx * routes.segment_dx + routes.segment_dy * routes.segment_dy
    half_b = from_x * routes.segment_dx + from_y * routes.segment_dy
    c = from_x * from_x + from_y * from_y - (radius * radius)[:, None]
    discriminant = half_b * half_b - a * c
    root = np.sqrt(np.maximum(discriminant, 0.0))
    return _joined(routes, (-half_b - root) / a, (-half_b + root) / a, discriminant >= 0)


def band_spans(routes: Routes, lines: Lines, half_width: Floats) -> Spans:
    """What lies within `half_width` of each line, between its ends."""
    along, along_rate, across, across_rate, length = _in_frame_of(lines, routes)
    enter_along, leave_along = _between(along, along_rate, 0.0, length)
    enter_across, leave_across = _between(across, across_rate, -half_width[:, None], half_width[:, None])
    enter, leave = np.maximum(enter_along, enter_across), np.minimum(leave_along, leave_across)
    return _joined(routes, enter, leave, enter <= leave)


def crossings(routes: Routes, lines: Lines) -> Crossings:
    """The first place on the far side, wherever a route passes through a line."""
    along, along_rate, across, across_rate, length = _in_frame_of(lines, routes)
    across_end = across + across_rate * routes.segment_steps
    # Neighbours must agree about the corner they share, or a crossing there counts twice or not at all.
    continues = routes.segment_route[1:] == routes.segment_route[:-1]
    across_end[:, :-1] = np.where(continues, across[:, 1:], across_end[:, :-1])
    changes_side = (across < 0) != (across_end < 0)
    at = -across / np.where(changes_side & (across_rate != 0), across_rate, 1.0)
    reach = along + along_rate * at
    owner, segment = (changes_side & (reach >= 0) & (reach <= length)).nonzero()
    place = routes.segment_start[segment] + np.ceil(at[owner, segment]).astype(np.int64)
    return Crossings(owner, place)


def _in_frame_of(lines: Lines, routes: Routes) -> tuple[Floats, Floats, Floats, Floats, Floats]:
    """Each segment's start and change per step, along and across each line; then the lines' lengths."""
    dx, dy = (lines.x1 - lines.x0)[:, None], (lines.y1 - lines.y0)[:, None]
    length = np.maximum(np.sqrt(dx * dx + dy * dy), 1e-9)
    dx, dy = dx / length, dy / length
    from_x, from_y = routes.segment_x - lines.x0[:, None], routes.segment_y - lines.y0[:, None]
    return (
        from_x * dx + from_y * dy,
        routes.segment_dx * dx + routes.segment_dy * dy,
        from_y * dx - from_x * dy,
        routes.segment_dy * dx - routes.segment_dx * dy,
        length,
    )


def _between(start: Floats, rate: Floats, low: Floats | float, high: Floats) -> tuple[Floats, Floats]:
    rate = np.where(np.abs(rate) < 1e-18, 1e-18, rate)  # parallel: inside for ever, or never
    one, other = (low - start) / rate, (high - start) / rate
    return np.minimum(one, other), np.maximum(one, other)


def _joined(routes: Routes, enter: Floats, leave: Floats, touches: Bools) -> Spans:
    enter = np.ceil(np.maximum(enter, 0.0))
    leave = np.floor(np.minimum(leave, routes.segment_steps))
    owner, segment = (touches & (enter <= leave)).nonzero()
    first = routes.segment_start[segment] + enter[owner, segment].astype(np.int64)
    last = routes.segment_start[segment] + leave[owner, segment].astype(np.int64)
    opens = np.ones(len(owner), np.bool_)
    opens[1:] = (owner[1:] != owner[:-1]) | (first[1:] > last[:-1] + 1)
    return Spans(owner[opens], first[opens], last[np.roll(opens, -1)])
