"""Fits things to their room by choosing and arranging, so that no text has to shrink."""

from collections.abc import Callable, Sequence

from stormgate.ui.painter import LONGEST_LINE, Kit
from stormgate.ui.rect import Rect
from stormgate.ui.theme import TextStyle

# A name may be this much wider than its room, and shrink, before it is cut.
SQUEEZE = 1.15


def style_for(kit: Kit, words: str | Sequence[str], room: float, *styles: TextStyle) -> TextStyle:
    """The first in which they fit, or else the last."""
    return next((style for style in styles[:-1] if widest(kit, words, style) <= room), styles[-1])


def wording_for(kit: Kit, style: TextStyle, room: float, *wordings: str) -> str:
    """The first that fits, or else the last."""
    return next((words for words in wordings[:-1] if kit.width(words, style) <= room), wordings[-1])


def one_line(kit: Kit, name: str, style: TextStyle, room: float) -> str:
    """A name from a pack or a file, which is cut where other text would shrink."""
    head = " ".join(name[:LONGEST_LINE].split())
    if len(name) <= LONGEST_LINE and kit.width(head, style) <= room:
        return head
    return kit.wrap(head, style, room - style.size)[0] + "…"


def widest(kit: Kit, words: str | Sequence[str], style: TextStyle) -> float:
    return max((kit.width(each, style) for each in ([words] if isinstance(words, str) else words)), default=0)


def even_lines(kit: Kit, words: str, style: TextStyle, room: float) -> list[str]:
    """As few lines as `room` allows, but of like length, so that no word is left alone on the last."""
    lines = kit.wrap(words, style, room)
    if len(lines) == 1:
        return lines
    narrower = (kit.wrap(words, style, room * share) for share in (0.55, 0.65, 0.75, 0.85))
    return next((each for each in narrower if len(each) == len(lines)), lines)


def folded(room: float, folds: Sequence[str], need: Callable[[frozenset[str]], float]) -> frozenset[str]:
    """Gives things up in that order until the rest fits, then takes back those that fit after all."""
    given_up = next(
        (frozenset(folds[:count]) for count in range(len(folds)) if need(frozenset(folds[:count])) <= room),
        frozenset(folds),
    )
    for fold in reversed(folds):
        if need(given_up - {fold}) <= room:
            given_up -= {fold}
    return given_up


def spread(rect: Rect, widths: Sequence[float], gap: float) -> list[Rect]:
    """Side by side, and as nearly equal as their least widths allow."""
    room, level = rect.width - gap * (len(widths) - 1), 0.0
    for place, width in enumerate(sorted(widths, reverse=True)):
        if (share := room / (len(widths) - place)) >= width:
            level = share
            break
        room -= width
    return rect.columns([max(width, level) for width in widths], gap) if widths else []


def wrapped(widths: Sequence[float], room: float, gap: float) -> list[Sequence[float]]:
    """The fewest rows of like length in which they fit."""
    for count in range(1, len(widths)):
        across = -(-len(widths) // count)
        rows = [widths[first : first + across] for first in range(0, len(widths), across)]
        if all(sum(row) + gap * (len(row) - 1) <= room for row in rows):
            return rows
    return [[width] for width in widths]


def in_rows(rect: Rect, widths: Sequence[float], height: float, gap: float) -> list[Rect]:
    """A place for each, in as many rows as they need from the top of `rect`."""
    return [
        place
        for number, row in enumerate(wrapped(widths, rect.width, gap))
        for place in spread(Rect(rect.x, rect.y + number * (height + gap), rect.width, height), row, gap)
    ]


def in_columns(rect: Rect, heights: Sequence[float], count: int, gap: float) -> list[Rect]:
    """A place for each from the top of `rect`, at the foot of whichever column is shortest."""
    feet, places = rect._replace(height=0).columns([1] * count, gap), []
    for height in heights:
        column = min(range(count), key=lambda each: feet[each].y)
        places.append(feet[column]._replace(height=height))
        feet[column] = feet[column].moved(0, height + gap)
    return places
