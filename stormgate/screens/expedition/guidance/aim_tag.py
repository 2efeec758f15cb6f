"""The tag beside the hex that a card is aimed at: what it would cost and do there, or why it cannot go."""

from typing import NamedTuple

from stormgate.screens.expedition.guidance.aim_words import WARNING, AimWords, Words
from stormgate.screens.expedition.guidance.places import hex_rect
from stormgate.screens.expedition.session import Session
from stormgate.screens.expedition.symbols import symbol
from stormgate.screens.refusal_tag import tag_room
from stormgate.ui.bubble import paint_leader
from stormgate.ui.fitting import even_lines, widest
from stormgate.ui.painter import Painter
from stormgate.ui.panel import Panel
from stormgate.ui.places import beside
from stormgate.ui.rect import Rect

_PADDING, _HEAD, _ROW, _MARK, _BEFORE_COST = 10, 26, 18, 20, 14
_WIDEST = 270
_GAPS = (10, 50, 110)


class _Tag(NamedTuple):
    words: Words
    subject: Rect


class AimTag(Panel[_Tag]):
    """It has no control, so the mouse passes through it."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._wording = AimWords(session)
        self._worded: tuple[object, str, Words] | None = None

    def model(self) -> _Tag | None:
        session = self._session
        card, place, preview = session.held_card, session.cursor, session.preview
        if card is None or place is None or preview is None or session.interrupted:
            return None
        # The refusal's own tag says the same, and louder.
        if (refusal := session.fresh_refusal) and refusal.message == session.reason(preview.verdict):
            return None
        language = session.text.language
        if not self._worded or self._worded[0] is not preview or self._worded[1] != language:
            self._worded = preview, language, self._wording.of_card(card, place, preview)
        return _Tag(self._worded[2], hex_rect(session, place))

    def paint(self, painter: Painter, model: _Tag) -> None:
        colors, styles, kit, words = painter.colors, painter.styles, painter.kit, model.words
        room = min(tag_room(self._session), _WIDEST)
        notes = [(note, even_lines(kit, note.words, styles.small, room)) for note in words.notes]
        costs = [kit.width(str(amount), styles.small_number) + _MARK + 4 for _, amount, _ in words.cost]
        head = kit.width(words.title, styles.strong) + (_BEFORE_COST + sum(costs) if costs else 0)
        width = max([head, *(_MARK + widest(kit, lines, styles.small) for _, lines in notes)])
        rows = sum(len(lines) for _, lines in notes)
        rect = self._place(
            model.subject, round(width) + 2 * _PADDING, _HEAD + (_ROW * rows + 8 if rows else 0)
        )
        border = colors.charge if words.allowed else colors.danger
        paint_leader(painter, rect, model.subject.centre, model.subject.width / 2, border)
        painter.box(rect, colors.backdrop, border, alpha=0.93)
        left, y = rect.x + _PADDING, rect.y + _HEAD / 2 + 1
        painter.text(words.title, (left, y), styles.strong, colors.text)
        x = rect.right - _PADDING - sum(costs) + 4
        for (resource, amount, short), across in zip(words.cost, costs, strict=True):
            mark = symbol(self._session.services.library, resource)
            painter.icon(mark.icon, (x + 8, y), 14, mark.color)
            painter.text(
                str(amount), (x + _MARK - 2, y), styles.small_number, colors.danger if short else mark.color
            )
            x += across
        if notes:
            painter.line((left, rect.y + _HEAD), (rect.right - _PADDING, rect.y + _HEAD), colors.outline)
        y = rect.y + _HEAD + 4 + _ROW / 2
        for note, lines in notes:
            warns, mark = note.symbol == WARNING, symbol(self._session.services.library, note.symbol)
            painter.icon(mark.icon, (left + 7, y), 14, colors.warning if warns else mark.color)
            for line in lines:
                painter.text(line, (left + _MARK, y), styles.small, colors.warning if warns else colors.text)
                y += _ROW

    def _place(self, subject: Rect, width: float, height: float) -> Rect:
        """Clear of all that the map shows of the preview, and if it can be, of the road and the panels."""
        session, preview = self._session, self._session.preview
        shown = [*session.run.land.road, session.run.land.base]
        if preview:
            tiles = [tile for claim in (*preview.formed, *preview.broken) for tile in claim.hexes]
            shown += [*preview.road, *tiles, *(gap for _, gap, _ in preview.nearly)] * 3
        avoid = [hex_rect(session, place).inset(6) for place in shown]
        avoid += [each.rect for each in session.services.interface.controls if not each.is_backdrop]
        avoid += [session.hint_rect] * 4
        return beside(subject, (width, height), session.layout.field.inset(4), avoid, _GAPS)
