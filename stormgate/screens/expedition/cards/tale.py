"""An event, a place or a victory: a painting, a few lines of story, and what the player can do."""

from collections.abc import Sequence

from stormgate.screens.expedition.cards.faces import Faces
from stormgate.screens.expedition.cards.lettering import LARGE, TALLNESS, cost_width, paint_cost, paint_emblem
from stormgate.screens.expedition.cards.wording import Row, Tale
from stormgate.ui import widgets
from stormgate.ui.drawings import Pose
from stormgate.ui.fitting import SQUEEZE, one_line
from stormgate.ui.painter import Action, Painter
from stormgate.ui.rect import Rect

WIDTH = 700
_SMALL_PICTURE, _GUTTER, _GAP = 150, 20, 8
_MOOD, _TITLE, _PADDING, _PRICE = 22, 22, 9, 22


class TaleBody:
    """For one painting of the panel. `room` is the most that can be seen at once."""

    def __init__(self, painter: Painter, faces: Faces, tale: Tale, story: str, room: Rect) -> None:
        self._painter, self._faces, self._tale, self._story = painter, faces, tale, story
        roomy = room.height >= LARGE * TALLNESS
        self._picture = LARGE if roomy else _SMALL_PICTURE
        self._style = painter.styles.lead if roomy else painter.styles.body
        self._words = room.width - self._picture - _GUTTER
        self._head = _MOOD * bool(tale.mood) + painter.kit.height(story, self._style, self._words) * bool(
            story
        )
        self._rows = [self._row_height(row) for row in tale.rows]
        self.height = max(self._head + sum(self._rows) + _GAP * len(self._rows), self._picture * TALLNESS)

    def paint(self, rect: Rect, actions: Sequence[Action]) -> None:
        painter, tale = self._painter, self._tale
        self._paint_picture(Rect(rect.x, rect.y, self._picture, self._picture * TALLNESS))
        words = rect.split_right(self._words)[1]
        if tale.mood:
            (symbol, mood), (band, words) = tale.mood, words.split_top(_MOOD)
            painter.icon(symbol.icon, (band.x + 7, band.y + 8), 14, symbol.color)
            painter.text(mood, (band.x + 20, band.y + 8), painter.styles.label, symbol.color)
        if self._story:
            painter.paragraph(self._story, words._replace(height=0), self._style, painter.colors.text)
        y = rect.y + self.height - sum(self._rows) - _GAP * (len(self._rows) - 1)
        for row, height, action in zip(tale.rows, self._rows, actions, strict=True):
            self._paint_row(row, Rect(words.x, y, words.width, height), action)
            y += height + _GAP

    def _paint_picture(self, rect: Rect) -> None:
        painter, tale = self._painter, self._tale
        if tale.prize:
            self._faces.paint(painter, tale.prize, Pose(*rect.centre), rect.width, rect)
            return
        sketch, local = painter.sketch(), Rect.around((0, 0), rect.width, rect.height)
        sketch.picture(self._faces.art.painting(tale.painting), local.inset(1))
        sketch.box(local.inset(-1), None, painter.colors.bar, corner=10, thickness=4)
        sketch.box(local.inset(1), None, tale.painting.color, corner=8, thickness=1.5)
        if tale.emblem:
            paint_emblem(sketch, tale.emblem, (0, -rect.height * 0.05), rect.width * 0.56)
        painter.place(sketch.drawing(), Pose(*rect.centre))

    def _lines(self, row: Row) -> list[str]:
        return [line for line in (row.outcome, row.refusal) if line]

    def _row_height(self, row: Row) -> float:
        kit, style = self._painter.kit, self._painter.styles.small
        lines = sum(kit.height(line, style, self._words - 4 * _PADDING) for line in self._lines(row))
        return _TITLE + lines + 2 * _PADDING

    def _paint_row(self, row: Row, rect: Rect, action: Action) -> None:
        painter, colors, styles = self._painter, self._painter.colors, self._painter.styles
        said = (row.title, self._faces.priced(row.price), *self._lines(row))
        if self._tale.prize:
            said += (self._faces.spoken(self._tale.prize),)
        label = ". ".join(part.removesuffix(".") for part in said if part)
        rim = colors.outline if row.refusal else colors.outline.towards(self._tale.painting.color, 0.6)
        rect = widgets.card(painter, row.control, rect, rim, action, reaction=row.reaction, label=label)
        head, rest = rect.inset(2 * _PADDING, _PADDING).split_top(_TITLE)
        x, y = head.right + _PADDING, head.y + 9
        for cost in reversed(row.price):
            x -= cost_width(painter, cost, _PRICE) + 4
            paint_cost(painter, cost, (x, y), _PRICE)
        title = one_line(painter.kit, row.title, styles.button, (x - head.x - 8) * SQUEEZE)
        painter.text(
            title,
            (head.x, y),
            styles.button,
            colors.muted if row.refusal else colors.text,
            room=x - head.x - 8,
        )
        for line in self._lines(row):
            ink = colors.warning if line == row.refusal else colors.secondary
            rest = rest.moved(0, painter.paragraph(line, rest._replace(height=0), styles.small, ink))
