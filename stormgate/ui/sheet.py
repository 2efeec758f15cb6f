"""The frame of a dialog within a match: a title, a body that scrolls if it must, and buttons."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from stormgate.content.spec import Color
from stormgate.ui import dialogs, widgets
from stormgate.ui.painter import Action, Painter, Tip
from stormgate.ui.rect import Rect
from stormgate.ui.scrolling import scrolled

GAP = 10


class _Trim(NamedTuple):
    across: int
    down: int
    band: int  # of the title, and of the buttons
    gap: int
    least_button: int


_ROOMY, _TIGHT = _Trim(28, 24, 44, 12, 150), _Trim(16, 8, 32, 6, 90)


class Heading(NamedTuple):
    title: str
    color: Color
    icon: str | None = None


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
    room = painter.canvas.inset(widgets.DIALOG_MARGIN)
    fitted = min(width, int(room.width))
    for trim in (_ROOMY, _TIGHT):
        content = fitted - 2 * trim.across, body_height(fitted - 2 * trim.across)
        height = content[1] + 2 * (trim.down + trim.band + trim.gap)
        if height <= room.height:
            break
    rect = widgets.dialog(painter, name, (fitted, height), heading.color, on_outside)
    head, rest = rect.inset(trim.across, trim.down).split_top(trim.band)
    view, foot = rest.split_bottom(trim.band)
    style = painter.styles.title if trim is _ROOMY else painter.styles.heading
    (x, y), icon = head.centre, (style.size + 2) * bool(heading.icon)
    used = painter.text(
        heading.title, (x + icon * 0.7, y), style, heading.color, "centre", head.width - 2 * icon
    )
    if heading.icon:
        painter.icon(heading.icon, (x - used / 2 - icon * 0.2, y), icon, heading.color)
    with scrolled(painter, f"{name} body", view.inset(0, trim.gap), content) as body:
        yield Sheet(body, foot)


def tallest_body(painter: Painter) -> int:
    """That does not scroll."""
    return int(painter.canvas.height) - 2 * (widgets.DIALOG_MARGIN + _TIGHT.down + _TIGHT.band + _TIGHT.gap)


def button_width(painter: Painter, foot: Rect, label: str) -> float:
    least = (_ROOMY if foot.height >= _ROOMY.band and foot.width > 700 else _TIGHT).least_button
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
