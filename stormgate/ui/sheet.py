"""The frame of a dialog within a match: a title, a body that scrolls if it must, and buttons."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from stormgate.content.spec import Color, Point
from stormgate.ui import dialogs, widgets
from stormgate.ui.fitting import SQUEEZE, one_line
from stormgate.ui.painter import Action, Painter, Tip
from stormgate.ui.rect import Rect
from stormgate.ui.scrolling import scrolled
from stormgate.ui.symbols import Symbol

GAP = 10


class _Trim(NamedTuple):
    across: int
    down: int
    title: int
    gap: int
    foot: int
    large_type: bool


_ROOMY, _TIGHT = _Trim(28, 24, 44, 12, 44, True), _Trim(16, 8, 32, 6, 32, False)
# For a body that wants all the room there is. The first is for a canvas at least so high.
_THIN, _THINNEST, _ROOMY_CANVAS = _Trim(28, 20, 40, 14, 40, True), _Trim(12, 7, 24, 5, 30, False), 560
_LEAST_BUTTON, _LEAST_TIGHT_BUTTON = 150, 90


class Heading(NamedTuple):
    title: str
    color: Color
    icon: str | None = None
    # Under the title, and beside it.
    about: str = ""
    aside: str = ""

    @staticmethod
    def of(title: str, look: Symbol, about: str, aside: str = "") -> "Heading":
        return Heading(title, look.color, look.icon, about, aside)


class Button(NamedTuple):
    name: str
    label: str
    action: Action
    # The main one has a colour.
    color: Color | None = None
    tip: Tip | None = None


class Sheet(NamedTuple):
    body: Rect
    foot: Rect


class Frame:
    """For one painting of a panel. Measure the body against `room`, then paint the frame round it."""

    def __init__(self, painter: Painter, heading: Heading, widest: float, trim: _Trim | None = None) -> None:
        self._painter, self._heading = painter, heading
        self._trim = trim = trim or (_THIN if painter.canvas.height >= _ROOMY_CANVAS else _THINNEST)
        self._prose = painter.styles.lead if trim.large_type else painter.styles.small
        most = painter.canvas.inset(widgets.DIALOG_MARGIN)
        width = min(widest, int(most.width)) - 2 * trim.across
        self.room = Rect(0, 0, width, int(most.height) - self._trim_height(width))

    def paint(self, name: str, body: Point, on_outside: Action | None = None) -> Sheet:
        """Its body is a viewport."""
        painter, trim, about = self._painter, self._trim, self._heading.about
        width = round(min(body[0], self.room.width))
        size = width + 2 * trim.across, round(body[1]) + self._trim_height(width)
        rect = widgets.dialog(painter, name, size, self._heading.color, on_outside)
        head, rest = rect.inset(trim.across, trim.down).split_top(trim.title)
        self._paint_title(head)
        if about:
            used = painter.paragraph(
                about, rest._replace(height=0), self._prose, painter.colors.secondary, "centre"
            )
            rest = rest.split_top(used)[1]
        view, foot = rest.split_bottom(trim.foot)
        return Sheet(view.inset(0, trim.gap), foot)

    def _paint_title(self, head: Rect) -> None:
        painter, styles, (title, color, icon, _, aside) = self._painter, self._painter.styles, self._heading
        style, (x, y) = styles.title if self._trim.large_type else styles.heading, head.centre
        margin, size = (
            painter.kit.width(aside, styles.small) + 12 * bool(aside),
            (style.size + 2) * bool(icon),
        )
        room = head.width - 2 * margin - 1.4 * size
        title = one_line(painter.kit, title, style, room * SQUEEZE)
        used = painter.text(title, (x + size * 0.7, y), style, color, "centre", room)
        if icon:
            painter.icon(icon, (x - used / 2 - size * 0.2, y), size, color)
        if aside:
            painter.text(aside, (head.right, y), styles.small, painter.colors.muted, "right")

    def _trim_height(self, width: float) -> int:
        trim, about = self._trim, self._heading.about
        lines = self._painter.kit.height(about, self._prose, width) if about else 0
        return round(2 * (trim.down + trim.gap) + trim.title + lines + trim.foot)


@contextmanager
def sheet(
    painter: Painter,
    name: str,
    heading: Heading,
    width: float,
    body_height: Callable[[float], float],
    on_outside: Action | None,
) -> Iterator[Sheet]:
    """`body_height` is for a width. Paint the body inside the block, and the foot after it."""
    for trim in (_ROOMY, _TIGHT):
        frame = Frame(painter, heading, width, trim)
        content = frame.room.width, body_height(frame.room.width)
        if content[1] <= frame.room.height:
            break
    view, foot = frame.paint(name, content, on_outside)
    with scrolled(painter, f"{name} body", view, content) as body:
        yield Sheet(body, foot)


def tallest_body(painter: Painter) -> float:
    """That does not scroll."""
    return Frame(painter, Heading("", painter.colors.text), painter.canvas.width, _TIGHT).room.height


def button_width(painter: Painter, foot: Rect, label: str) -> float:
    least = _LEAST_BUTTON if foot.height >= _ROOMY.foot and foot.width > 700 else _LEAST_TIGHT_BUTTON
    return dialogs.button_width(painter, label, least)


def paint_buttons(painter: Painter, foot: Rect, buttons: Sequence[Button]) -> Rect:
    """Against the right edge. Returns the room left of them."""
    widths = [button_width(painter, foot, button.label) for button in buttons]
    x = left = foot.right - sum(widths) - GAP * (len(widths) - 1)
    for (name, label, action, color, tip), width in zip(buttons, widths, strict=True):
        place, x = Rect(x, foot.y, width, foot.height), x + width + GAP
        if color:
            widgets.main_button(painter, name, place, label, action, color, tip)
        else:
            widgets.button(painter, name, place, label, action, tip=tip)
    return foot._replace(width=left - GAP - foot.x)


def paint_note(painter: Painter, rect: Rect, words: str, color: Color) -> None:
    """Beside the buttons."""
    kit, styles = painter.kit, painter.styles
    style = next(
        (one for one in (styles.body, styles.small) if kit.height(words, one, rect.width) <= rect.height),
        styles.tiny,
    )
    height = kit.height(words, style, rect.width)
    painter.paragraph(words, Rect(rect.x, rect.centre[1] - height / 2, rect.width, height), style, color)
