"""One pack in the packs menu."""

from typing import NamedTuple

from stormgate.content.text import Text, composed
from stormgate.screens.notice import brief
from stormgate.storage.packs import RULES, Pack
from stormgate.ui import dialogs, widgets
from stormgate.ui.painter import Action, Painter, Tip
from stormgate.ui.rect import Rect
from stormgate.ui.theme import TextStyle

SQUARE = 34
_INDENT, _TAG_HEIGHT, _TAG_PADDING = 50, 18, 8
_LONGEST_LINE = 200


class Row(NamedTuple):
    pack: Pack
    on: bool
    fault: str | None
    # Whether it can go up, and down. None when there is no order to change.
    moves: tuple[bool, bool] | None


class RowActions(NamedTuple):
    toggle: Action
    up: Action
    down: Action
    copy: Action | None


def paint_row(painter: Painter, text: Text, rect: Rect, row: Row, actions: RowActions) -> None:
    pack, colors, styles = row.pack, painter.colors, painter.styles
    outline = colors.warning if row.fault else colors.charge if row.on else colors.outline
    painter.box(rect, colors.card, outline)
    switch = Rect(
        rect.x + 16, rect.y, _paint_buttons(painter, text, rect, row, actions) - rect.x - 16, rect.height
    )
    left, room = switch.x + _INDENT, switch.width - _INDENT

    labels = {change: text(f"packs.{change}") for change in pack.changes}
    widths = [painter.kit.width(label, styles.tiny) + 2 * _TAG_PADDING for label in labels.values()]
    about = text.said(row.fault or _description(text, pack) or text("packs.undescribed"))
    name = _fitted(painter, pack.name, styles.lead, max(room - sum(widths) - 6 * len(widths) - 8, room / 3))
    line = _fitted(painter, about, styles.small, room)
    whole = Tip(name, brief(about)) if line != about else None
    widgets.switch(painter, f"pack {pack.id}", switch, "", row.on, actions.toggle, whole)
    pen = left + painter.text(name, (left, rect.y + 21), styles.lead, colors.text) + 12
    for (change, label), width in zip(labels.items(), widths, strict=True):
        tag = Rect(pen, rect.y + 21 - _TAG_HEIGHT / 2, width, _TAG_HEIGHT)
        if tag.right > switch.right:
            break
        color = colors.energy if change == RULES else colors.secondary
        painter.box(tag, colors.raised, corner=_TAG_HEIGHT / 2)
        painter.text(label, tag.centre, styles.tiny, color, "centre")
        pen += width + 6
    painter.text(line, (left, rect.y + 43), styles.small, colors.warning if row.fault else colors.muted)


def _description(text: Text, pack: Pack) -> str:
    """Those of the packs that come with the game are translated."""
    key = f"pack_about.{pack.id}"
    return text(key) if pack.shipped and key in text else pack.description


def _paint_buttons(painter: Painter, text: Text, rect: Rect, row: Row, actions: RowActions) -> float:
    """From the right. Returns where they start."""
    id_, right, top = row.pack.id, rect.right - 14, rect.centre[1] - SQUARE / 2
    if row.moves:
        for way, move, free in (("down", actions.down, row.moves[1]), ("up", actions.up, row.moves[0])):
            square = Rect(right - SQUARE, top, SQUARE, SQUARE)
            spoken = text(f"settings.move_{way}")
            widgets.button(painter, f"{way} {id_}", square, "", move, icon=way, enabled=free, spoken=spoken)
            right = square.x - 6
    if actions.copy:
        width = dialogs.button_width(painter, text("packs.copy"))
        button = Rect(right - width, top, width, SQUARE)
        tip = Tip(text("packs.copy"), text("packs.copy_about"))
        widgets.button(painter, f"copy {id_}", button, text("packs.copy"), actions.copy, tip=tip)
        right = button.x - 6
    return right


def _fitted(painter: Painter, words: str, style: TextStyle, width: float) -> str:
    """A manifest may hold anything, so it is cut to one line where other text would shrink."""
    line = " ".join(composed(words[:_LONGEST_LINE]).split())
    first, *rest = painter.kit.wrap(line, style, width - style.size)
    return f"{first}…" if rest or words[_LONGEST_LINE:] else first
