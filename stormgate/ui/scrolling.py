"""Shows part of something that is larger than its room."""

from collections.abc import Iterator
from contextlib import contextmanager

from stormgate.content.spec import Point
from stormgate.ui.control import Region
from stormgate.ui.painter import Painter
from stormgate.ui.rect import Rect

# The bar lies outside the viewport, to its right or below it, so that text wraps the same without it.
GUTTER = 12
_THICKNESS, _SHORTEST_THUMB = 5, 24
# Past the edges that do not scroll, for glows and the focus ring.
_SPILL = 8
# What shows beyond a control that is scrolled into view, so that the player sees that there is more.
_PEEK = 34


@contextmanager
def scrolled(painter: Painter, name: str, viewport: Rect, size: Point) -> Iterator[Rect]:
    """Gives the rectangle to paint in, which is the viewport itself when `size` fits."""
    reach = max(round(size[0] - viewport.width), 0), max(round(size[1] - viewport.height), 0)
    if not any(reach):
        painter.offsets.pop(name, None)
        yield viewport
        return
    wanted = _bounded(painter.offsets.get(name, (0, 0)), reach)
    x, y = _bounded(
        (round(painter.ease(f"{name} across", wanted[0])), round(painter.ease(f"{name} down", wanted[1]))),
        reach,
    )
    first = len(painter.controls)
    with painter.clipped(viewport.inset(0 if reach[0] else -_SPILL, 0 if reach[1] else -_SPILL)):
        yield Rect(viewport.x - x, viewport.y - y, viewport.width + reach[0], viewport.height + reach[1])
    inside = frozenset(control.name for control in painter.controls[first:])
    region = Region(name, viewport, reach, (x, y), inside)
    painter.regions.append(region)
    for axis in (0, 1):
        if reach[axis]:
            _paint_bar(painter, region, axis)


def bar_name(region: Region, axis: int) -> str:
    return f"{region.name} bar {('across', 'down')[axis]}"


def moved(region: Region, offset: Point, axis: int, distance: float) -> Point:
    x, y = _bounded(offset, region.reach)
    return _bounded((x, y + distance) if axis else (x + distance, y), region.reach)


def revealing(region: Region, rect: Rect) -> Point:
    """The nearest offset at which something painted at `rect` is in view."""

    def along(axis: int) -> float:
        room, length = region.viewport[axis + 2], rect[axis + 2]
        start = rect[axis] - region.viewport[axis] + region.offset[axis]
        peek = min(max((room - length) / 2, 0), _PEEK)
        return min(max(region.offset[axis], start + length + peek - room), start - peek)

    return _bounded((along(0), along(1)), region.reach)


def dragged(region: Region, axis: int, mouse: Point) -> Point:
    """The offset that puts the middle of that bar's thumb under the mouse."""
    thumb, offset = _thumb_length(region, axis), list(region.offset)
    travel = max(region.viewport[axis + 2] - thumb, 1)
    offset[axis] = (mouse[axis] - region.viewport[axis] - thumb / 2) / travel * region.reach[axis]
    return _bounded((offset[0], offset[1]), region.reach)


def _bounded(offset: Point, reach: Point) -> Point:
    return min(max(offset[0], 0), reach[0]), min(max(offset[1], 0), reach[1])


def _thumb_length(region: Region, axis: int) -> float:
    room = region.viewport[axis + 2]
    return min(max(room * room / (room + region.reach[axis]), _SHORTEST_THUMB), room)


def _paint_bar(painter: Painter, region: Region, axis: int) -> None:
    colors, view, name = painter.colors, region.viewport, bar_name(region, axis)
    length, margin = _thumb_length(region, axis), (GUTTER - _THICKNESS) / 2
    start = view[axis] + (view[axis + 2] - length) * region.offset[axis] / region.reach[axis]
    if axis:
        gutter = Rect(view.right, view.y, GUTTER, view.height)
        track = gutter.inset(margin, 0)
        thumb = track._replace(y=start, height=length)
    else:
        gutter = Rect(view.x, view.bottom, view.width, GUTTER)
        track = gutter.inset(0, margin)
        thumb = track._replace(x=start, width=length)
    painter.control(name, gutter)
    painter.box(track, colors.outline, alpha=0.6, corner=_THICKNESS / 2)
    painter.box(thumb, colors.charge if painter.hovered == name else colors.secondary, corner=_THICKNESS / 2)
