"""The card of the piece or the offer that is held or pointed at."""

from collections.abc import Callable, Sequence
from functools import partial

from stormgate.screens.bastion.panels.art import paint_art
from stormgate.screens.bastion.panels.base import SettledPanel
from stormgate.screens.bastion.panels.piece_facts import Entry, Facts, PieceFacts
from stormgate.screens.bastion.panels.places import places
from stormgate.screens.bastion.panels.synergies import synergies_grid
from stormgate.screens.bastion.panels.trim import paint_line
from stormgate.screens.bastion.session import Session
from stormgate.ui import widgets
from stormgate.ui.fitting import wording_for
from stormgate.ui.painter import Painter
from stormgate.ui.rect import Rect

# Each is for a tall column, then a low one.
_HEAD, _HEADLINE = (52, 36), (21, 17)
_ROW, _RULE, _LEAST_STAT = 18, 7, 165
# With less room of its own, it lies over the panels above it.
_LEAST_HEIGHT = 90

Part = tuple[float, Callable[[Rect], object]]


class PieceCard(SettledPanel[Facts]):
    docked = False

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._facts = PieceFacts(session)

    def basis(self) -> object:
        session, pointed = self.session, self.session.pointed
        runs_on = pointed is not None and not session.hand
        course = session.stamp() if runs_on else session.situation()
        return course, pointed, session.spot, session.pointed_control

    def build(self) -> Facts | None:
        return None if self.session.match.outcome else self._facts.facts()

    def _room(self) -> Rect:
        at, left = places(self.session), self.session.layout.left
        bottom = (at.boons if self.state.boons or self.state.perks else at.tray).y - at.gap
        top = synergies_grid(self.session).rect.bottom + at.gap
        top = top if bottom - top >= _LEAST_HEIGHT else left.y
        return Rect(left.x, top, left.width, bottom - top)

    def paint(self, painter: Painter, model: Facts) -> None:
        at, room, colors = places(self.session), self._room(), painter.colors
        inside = room.inset(at.padding + 2, at.padding)
        parts, height = [], 0.0
        for part in self._parts(painter, model, inside.width, at.low):
            if height + part[0] <= inside.height:
                parts.append(part)
                height += part[0]
        rect = room.split_bottom(height + 2 * at.padding)[1]
        # It has no tip: the focus or the mouse on it would take it from what it tells of.
        painter.control("piece card", rect, label=model.title)
        painter.box(rect, colors.backdrop, colors.outline.towards(model.look.color, 0.7), corner=9, glow=8)
        rest = rect.inset(at.padding + 2, at.padding)
        for tall, paint in parts:
            row, rest = rest.split_top(tall)
            paint(row)

    def _parts(self, painter: Painter, facts: Facts, width: float, low: bool) -> list[Part]:
        """From the top, which is also the weightiest first."""
        colors, small = painter.colors, painter.styles.small
        parts: list[Part] = [(_HEAD[low], partial(self._paint_head, painter, facts))]
        if facts.warning:
            paint = partial(painter.paragraph, facts.warning, style=small, color=colors.warning)
            parts.append((painter.kit.height(facts.warning, small, width) + 2, paint))
        parts += [
            (_HEADLINE[low], partial(_paint_entries, painter, [each], 1, not low)) for each in facts.headlines
        ]
        across = max(int(width // _LEAST_STAT), 1)
        stats = [facts.stats[first : first + across] for first in range(0, len(facts.stats), across)]
        for rows, count in (([[each] for each in facts.gifts], 1), (stats, across)):
            for number, entries in enumerate(rows):
                ruled = not (number or low)
                parts.append(
                    (
                        _ROW + _RULE * ruled,
                        partial(_paint_entries, painter, entries, count, False, ruled=ruled),
                    )
                )
        if facts.prose:

            def prose(row: Rect) -> None:
                painter.paragraph(facts.prose, row.split_top(3)[1], small, colors.secondary)

            parts.append((painter.kit.height(facts.prose, small, width) + 3, prose))
        return parts

    def _paint_head(self, painter: Painter, facts: Facts, row: Rect) -> None:
        colors, piece = painter.colors, facts.piece
        art, words = row.split_bottom(4)[0].split_left(round(row.height * 1.15))
        if piece:
            painter.box(art, colors.ink.towards(facts.look.color, 0.1), corner=6)
            self.paint_piece(painter, art.inset(3), piece, 15)
        elif facts.offer:
            paint_art(painter, self, art, facts.offer, facts.look)
        title, subtitle = words.split_left(8)[1].inset(0, max(words.height - 40, 0) / 2).rows([1, 1])
        if piece and title.width > 190:
            title, level = title.split_right(56)
            painter.text(
                self.say("level", level=piece.level),
                (level.right, level.centre[1] - 3),
                painter.styles.caption,
                colors.text,
                "right",
                level.width,
            )
            pips = Rect(level.x + 6, level.bottom - 4, level.width - 6, 4)
        else:
            pips = Rect(art.x + 2, art.bottom, art.width - 4, 3)
        if piece:
            widgets.pips(painter, pips, piece.level, self.spec.pieces.highest_level, facts.look.color)
        paint_line(painter, facts.title, title, facts.look.color, strong=True)
        paint_line(painter, facts.subtitle, subtitle, colors.secondary)


def _paint_entries(
    painter: Painter, entries: Sequence[Entry], across: int, large: bool, row: Rect, ruled: bool = False
) -> None:
    if ruled:
        rule, row = row.split_top(_RULE)
        painter.line((rule.x, rule.centre[1]), (rule.right, rule.centre[1]), painter.colors.outline)
    for entry, cell in zip(entries, row.columns([1] * across, 14), strict=False):
        _paint_entry(painter, cell, entry, large)


def _paint_entry(painter: Painter, rect: Rect, entry: Entry, large: bool) -> None:
    kit, colors, styles, middle = painter.kit, painter.colors, painter.styles, rect.centre[1]
    painter.icon(entry.look.icon, (rect.x + 8, middle), 16 if large else 14, entry.look.color)
    left, right, ink = rect.x + 21, rect.right, colors.text
    if entry.was:
        ink = colors.success if entry.better else colors.warning
    if entry.value:
        right -= (
            painter.text(
                entry.value, (right, middle), styles.small_number if large else styles.caption, ink, "right"
            )
            + 3
        )
    if entry.was:
        painter.icon("up" if entry.better else "down", (right - 5, middle), 11, ink)
        right -= 13
        if kit.width(entry.name, styles.tiny) + kit.width(entry.was, styles.small) + 4 <= right - left:
            right -= painter.text(entry.was, (right, middle), styles.small, colors.secondary, "right") + 4
    name = Rect(left, rect.y, right - left, rect.height)
    used = paint_line(painter, entry.name, name, entry.look.color if entry.note else colors.secondary)
    if note := wording_for(kit, styles.tiny, name.width - used - 8, entry.note, ""):
        painter.text(note, (right, middle), styles.tiny, colors.text, "right")
