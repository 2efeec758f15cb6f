"""The codex: sections along the top, their pages down the side, and one page open."""

from collections.abc import Sequence
from functools import partial

from stormgate.screens.menus.menu import Menu
from stormgate.screens.pages import Page, Section
from stormgate.screens.screen import Services
from stormgate.ui import dialogs, tables, widgets
from stormgate.ui.fitting import SQUEEZE, one_line, style_for
from stormgate.ui.painter import Action, Painter
from stormgate.ui.rect import Rect
from stormgate.ui.scrolling import GUTTER, scrolled

_SIZE, _HEAD, _GAP = (1080, 660), 36, 10
_INDEX_WIDTH, _NARROW_INDEX, _INDEX_ROW, _LOW_INDEX_ROW = 230, 176, 44, 36
_PAGE_HEAD, _TABLE_GAP, _FIGURE, _SMALL_FIGURE = 48, 20, 136, 84
# Under this width the title gives way to the tabs.
_ROOMY = 900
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

    def model(self) -> tuple[int, int, int]:
        """A model's picture can move in its atlas."""
        pictured = self._sections[self._section].pages[self._page].figure
        return self._section, self._page, self.services.stage.portraits.atlas.revision if pictured else 0

    def key(self, key: str) -> bool:
        if key in _SECTION_STEPS:
            self._turn_to(self._section + _SECTION_STEPS[key], 0)
        elif key in _PAGE_STEPS:
            self._turn_to(self._section, self._page + _PAGE_STEPS[key])
        else:
            return False
        self.services.interface.focus.name = f"page {self._sections[self._section].pages[self._page].key}"
        return True

    def _turn_to(self, section: int, page: int) -> None:
        self._section = section % len(self._sections)
        self._page = page % len(self._sections[self._section].pages)

    def paint(self, painter: Painter, model: tuple[int, int, int]) -> None:
        colors, section = painter.colors, self._sections[self._section]
        head, body = dialogs.framed(painter, "codex", _SIZE, colors.charge, self.close).split_top(_HEAD)
        roomy = head.width >= _ROOMY
        tabs, close = head.columns([head.width - _HEAD - _GAP, _HEAD], _GAP)
        if roomy:
            title, tabs = tabs.split_left(_INDEX_WIDTH + GUTTER)
            words = self.text("title.codex")
            painter.text(
                words, (title.x, title.centre[1]), painter.styles.title, colors.text, room=title.width
            )
        spoken = self.text("settings.dismiss")
        widgets.button(painter, "close codex", close, "", self.close, icon="unlink", spoken=spoken)
        self._paint_tabs(painter, tabs)
        index, page = body.split_top(_GAP)[1].split_left(_INDEX_WIDTH if roomy else _NARROW_INDEX)
        self._paint_index(painter, index, section)
        self._paint_page(painter, page.split_left(GUTTER)[1], section.pages[self._page])

    def _paint_tabs(self, painter: Painter, rect: Rect) -> None:
        widths = [painter.kit.width(each.title, painter.styles.caption) + 16 for each in self._sections]
        for number, (section, place) in enumerate(zip(self._sections, rect.columns(widths, 4), strict=True)):
            name, turn, chosen = (
                f"codex {section.key}",
                partial(self._turn_to, number, 0),
                number == self._section,
            )
            widgets.chip(
                painter, name, place, section.title, turn, chosen=chosen, color=painter.colors.charge
            )

    def _paint_index(self, painter: Painter, rect: Rect, section: Section) -> None:
        colors, count = painter.colors, len(section.pages)
        step = max(min(_INDEX_ROW, rect.height // count), _LOW_INDEX_ROW)
        with scrolled(painter, f"index {section.key}", rect, (rect.width, step * count - 4)) as content:
            for number, page in enumerate(section.pages):
                chosen, turn = number == self._page, partial(self._turn_to, self._section, number)
                place = widgets.card(
                    painter,
                    f"page {page.key}",
                    Rect(content.x, content.y + number * step, content.width, step - 4),
                    page.color if chosen else colors.outline,
                    turn,
                    glow=7 * chosen,
                    label=_read_out(page) if chosen else "",
                )
                if chosen:
                    painter.box(place, colors.raised, page.color, thickness=2)
                painter.icon(page.icon, (place.x + 19, place.centre[1]), 20, page.color)
                ink, at = colors.text if chosen else colors.secondary, (place.x + 36, place.centre[1])
                title = one_line(painter.kit, page.title, painter.styles.strong, (place.width - 42) * SQUEEZE)
                painter.text(title, at, painter.styles.strong, ink, room=place.width - 42)

    def _paint_page(self, painter: Painter, rect: Rect, page: Page) -> None:
        colors, styles = painter.colors, painter.styles
        painter.box(rect, colors.card)
        view = rect.inset(24, 16) if rect.width > _ROOMY / 2 else rect.inset(GUTTER + 2, GUTTER)
        width = max([view.width, *(tables.least_width(painter, table) for table in page.tables)])
        grids = [tables.lay_out(painter, table, width) for table in page.tables]
        figure = (_FIGURE if rect.width > _ROOMY / 2 else _SMALL_FIGURE) if page.figure else 0
        room = view.width - (figure and figure + _GAP)
        intro = max(_PAGE_HEAD + painter.kit.height(page.about, styles.lead, room), figure) + 12
        plate = page.plate.height(view.width) + _GAP if page.plate else 0
        height = (
            intro + plate + sum(sum(grid.heights) + _TABLE_GAP for grid in grids) - _TABLE_GAP * bool(grids)
        )
        with scrolled(painter, f"codex page {page.key}", view, (width, height + 1)) as content:
            x, y = content.x, content.y
            painter.icon(page.icon, (x + 19, y + 19), 38, page.color)
            style = style_for(painter.kit, page.title, room - 52, styles.heading, styles.button)
            title = one_line(painter.kit, page.title, style, (room - 52) * SQUEEZE)
            painter.text(title, (x + 52, y + 19), style, page.color, room=room - 52)
            painter.paragraph(page.about, Rect(x, y + _PAGE_HEAD, room, 0), styles.lead, colors.text)
            if page.figure:
                page.figure(painter, Rect(x + view.width - figure, y, figure, figure))
            if page.plate:
                page.plate.paint(painter, Rect(x, y + intro, view.width, plate - _GAP))
            y += intro + plate
            for table, grid in zip(page.tables, grids, strict=True):
                tables.paint_table(painter, content._replace(y=y), table, grid)
                y += sum(grid.heights) + _TABLE_GAP


def _read_out(page: Page) -> str:
    lines = (", ".join(filter(None, line)) for table in page.tables for line in table.lines)
    return "\n".join((page.title, page.about, *([page.plate.spoken] if page.plate else ()), *lines))
