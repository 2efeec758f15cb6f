"""One line of text that the player types."""

from typing import NamedTuple

from stormgate.content.spec import Color
from stormgate.ui.painter import Action, Kit, Painter
from stormgate.ui.rect import Rect

_PADDING = 14


class Draft(NamedTuple):
    text: str = ""
    caret: int = 0

    def with_typed(self, characters: str) -> "Draft":
        text, caret = self
        return Draft(text[:caret] + characters + text[caret:], caret + len(characters))

    def after_key(self, key: str) -> "Draft | None":
        """None if that key does not edit."""
        text, caret = self
        before = max(caret - 1, 0)
        return {
            "backspace": Draft(text[:before] + text[caret:], before),
            "delete": Draft(text[:caret] + text[caret + 1 :], caret),
            "arrow_left": Draft(text, before),
            "arrow_right": Draft(text, min(caret + 1, len(text))),
            "home": Draft(text, 0),
            "end": Draft(text, len(text)),
        }.get(key)


def with_caret_at(kit: Kit, draft: Draft, rect: Rect, x: float) -> Draft:
    """After a click at that x of a field painted in `rect`."""
    places = range(len(draft.text) + 1)
    return draft._replace(caret=min(places, key=lambda caret: abs(_x_of(kit, draft.text[:caret], rect) - x)))


def _x_of(kit: Kit, before: str, rect: Rect) -> float:
    return rect.x + _PADDING + kit.width(before, kit.theme.styles.number)


def text_field(
    painter: Painter,
    name: str,
    rect: Rect,
    draft: Draft,
    action: Action,
    *,
    placeholder: str,
    accent: Color | None,
    show_caret: bool,
) -> None:
    """It has an accent while it takes the keyboard."""
    colors, middle = painter.colors, rect.centre[1]
    hover = painter.control(name, rect, action)
    border = accent or colors.outline.towards(colors.charge, hover * 0.7)
    painter.box(rect, colors.backdrop, border, glow=8 * painter.ease(f"{name} lit", accent is not None))
    start = rect.x + _PADDING, middle
    if draft.text:
        painter.text(draft.text, start, painter.styles.number, colors.text if accent else colors.secondary)
    else:
        painter.text(placeholder, start, painter.styles.lead, colors.muted, room=rect.width - 2 * _PADDING)
    if show_caret:
        x = round(_x_of(painter.kit, draft.text[: draft.caret], rect))
        painter.box(Rect(x - (1 if draft.text else 3), middle - 11, 2, 22), colors.charge, corner=0)
