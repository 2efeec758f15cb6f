"""The codex: sections along the top, their pages down the side, and one page open."""

from collections.abc import Sequence
from functools import partial

from stormgate.screens.menus.menu import Menu
from stormgate.screens.pages import Page, Section, Table
from stormgate.screens.screen import Services
from stormgate.ui import widgets
from stormgate.ui.input import WHEEL_DOWN, WHEEL_UP
from stormgate.ui.painter import Action, Painter
from stormgate.ui.rect import Rect

_SIZE, _INDEX_WIDTH, _INDEX_ROW, _ROW, _CELL_GAP = (1080, 650), 230, 40, 24, 18
_SCROLLS = {WHEEL_UP: -3, WHEEL_DOWN: 3, "page_up": -10, "page_down": 10}
_SECTION_STEPS, _PAGE_STEPS = {"arrow_left": -1, "arrow_right": 1}, {"arrow_up": -1, "arrow_down": 1}


class Codex(Menu[tuple[int, int, int]]):
    """`entry` is the key of the page to open at."""

    def __init__(
        self, services: Services, sections: Sequence[Section], entry: str | None, close: Action
    ) -> None:
        super().__init__(services, close)
        self._sections = sections
        places = (
            (one, other)
            for one, section in enumerate(sections)
            for other, page in enumerate(section.pages)
            if page.key == entry
        )
        self._section, self._page = next(places, (0, 0))
        self._first_row = self._hidden_rows = 0

    def model(self) -> tuple[int, int, int]:
        return self._section, self._page, self._first_row

    def key(self, key: str) -> bool:
        if key in _SCROLLS:
            self._scroll(_SCROLLS[key])
        elif key in _SECTION_STEPS:
            self._turn_to(self._section + _SECTION_STEPS[key], 0)
        elif key in _PAGE_STEPS:
            self._turn_to(self._section, self._page + _PAGE_STEPS[key])
        else:
            return False
        return True

    def _turn_to(self, section: int, page: int) -> None:
        self._section = section % len(self._sections)
        self._page, self._first_row = page % len(self._sections[self._section].pages), 0

    def _scroll(self, rows: int) -> None:
        self._first_row = min(max(self._first_row + rows, 0), self._hidden_rows)

    def paint(self, painter: Painter, model: tuple[int, int, int]) -> None:
        colors, section = painter.colors, self._sections[self._section]
        head, body = (
            widgets.dialog(painter, "codex", _SIZE, colors.charge, self.close).inset(24, 20).split_top(52)
        )
        title, tabs, close = head.split_top(36)[0].columns([_INDEX_WIDTH, 746, 36], gap=10)
        painter.text(
            self.text("title.codex"),
            (title.x + 2, title.centre[1]),
            painter.styles.title,
            colors.text,
            room=title.width,
        )
        widgets.button(painter, "close codex", close, "", self.close, icon="unlink")
        for number, (each, place) in enumerate(
            zip(self._sections, tabs.columns([1] * len(self._sections), gap=4), strict=True)
        ):
            action = partial(self._turn_to, number, 0)
            widgets.chip(
                painter,
                f"codex {each.key}",
                place,
                each.title,
                action,
                chosen=each is section,
                color=colors.charge,
            )
        index, page = body.columns([_INDEX_WIDTH, 792], gap=10)
        self._paint_index(painter, index, section)
        self._paint_page(painter, page, section.pages[self._page])

    def _paint_index(self, painter: Painter, rect: Rect, section: Section) -> None:
        colors, step = painter.colors, min(_INDEX_ROW + 4, rect.height // len(section.pages))
        for number, page in enumerate(section.pages):
            place, chosen = Rect(rect.x, rect.y + number * step, rect.width, step - 4), number == self._page
            action = partial(self._turn_to, self._section, number)
            place = widgets.card(
                painter,
                f"page {page.key}",
                place,
                page.color if chosen else colors.outline,
                action,
                glow=7 * chosen,
            )
            painter.icon(page.icon, (place.x + 21, place.centre[1]), 20, page.color)
            ink = colors.text if chosen else colors.secondary
            painter.text(
                page.title, (place.x + 41, place.centre[1]), painter.styles.strong, ink, room=place.width - 50
            )

    def _paint_page(self, painter: Painter, rect: Rect, page: Page) -> None:
        colors, styles = painter.colors, painter.styles
        painter.box(rect, colors.card)
        head, body = rect.inset(24, 18).split_top(52)
        painter.icon(page.icon, (head.x + 19, head.y + 19), 38, page.color)
        painter.text(page.title, (head.x + 52, head.y + 19), styles.heading, page.color, room=head.width - 52)
        body = body.split_top(painter.paragraph(page.about, body, styles.lead, colors.text) + 12)[1]
        # Each row with its table; None is the gap between two tables.
        rows = [
            (table, row)
            for table in page.tables
            for row in (None, *filter(None, [table.heading]), *table.rows)
        ][1:]
        room = int(body.height // _ROW)
        self._hidden_rows = max(len(rows) - room, 0)
        if self._hidden_rows:
            body, track = body.columns([body.width - 34, 24], gap=10)
            self._paint_scrollbar(painter, track, room / len(rows))
        for number, (table, row) in enumerate(rows[self._first_row :][:room]):
            if row:
                self._paint_row(painter, Rect(body.x, body.y + number * _ROW, body.width, _ROW), table, row)

    def _paint_row(self, painter: Painter, rect: Rect, table: Table, row: tuple[str, ...]) -> None:
        colors, styles, heading = painter.colors, painter.styles, row is table.heading
        widest = [
            max(painter.kit.width(cell, styles.strong) for cell in column) + _CELL_GAP
            for column in zip(*filter(None, [table.heading]), *table.rows, strict=True)
        ]
        painter.line(
            (rect.x, rect.bottom),
            (rect.right, rect.bottom),
            colors.charge if heading else colors.outline,
            alpha=0.55,
        )
        for number, (cell, place) in enumerate(zip(row, rect.columns(widest), strict=True)):
            style = styles.strong if heading or (number and not table.heading) else styles.body
            ink = colors.charge if heading else colors.text if number else colors.secondary
            painter.text(cell, (place.x, place.centre[1]), style, ink, room=max(place.width - 8, 1))

    def _paint_scrollbar(self, painter: Painter, rect: Rect, share: float) -> None:
        up, track, down = rect.rows([24, rect.height - 56, 24], gap=4)
        widgets.button(painter, "scroll up", up, "", partial(self._scroll, _SCROLLS["page_up"]), icon="up")
        widgets.button(
            painter, "scroll down", down, "", partial(self._scroll, _SCROLLS["page_down"]), icon="down"
        )
        track = track.inset(9, 0)
        top = track.y + track.height * (1 - share) * self._first_row / self._hidden_rows
        painter.box(track, painter.colors.backdrop, corner=3)
        painter.box(Rect(track.x, top, track.width, track.height * share), painter.colors.muted, corner=3)
