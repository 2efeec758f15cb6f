"""The tabs of the pages, and the list of a page's exhibits."""

from functools import partial
from typing import ClassVar

from stormgate.screens.gallery.scroll import Scroll
from stormgate.screens.gallery.visit import Visit
from stormgate.ui import widgets
from stormgate.ui.painter import Action, Painter, Tip
from stormgate.ui.panel import Panel
from stormgate.ui.rect import Rect

_TITLE, _SWITCH, _QUIT, _ROW = 138, 108, 34, 26


def plate(painter: Painter, name: str, rect: Rect) -> None:
    painter.control(name, rect)
    painter.box(rect.inset(-0.5), painter.colors.bar, painter.colors.outline, corner=0)


class Tabs(Panel[tuple[str, bool]]):
    docked: ClassVar[bool] = True

    def __init__(self, visit: Visit, leave: Action) -> None:
        self._visit = visit
        self._leave = leave

    def model(self) -> tuple[str, bool] | None:
        visit = self._visit
        return None if visit.bare else (visit.page.name, visit.services.settings.flashes)

    def paint(self, painter: Painter, model: tuple[str, bool]) -> None:
        visit, colors, text = self._visit, painter.colors, self._visit.text
        plate(painter, "tabs", visit.layout.tabs)
        band = visit.layout.tabs.inset(12, 9)
        painter.icon("gate", (band.x + 10, band.centre[1]), 22, colors.charge)
        at = band.x + 28, band.centre[1]
        painter.text(text("gallery.title"), at, painter.styles.heading, colors.text, room=_TITLE - 36)
        room = Rect(band.x + _TITLE, band.y, band.width - _TITLE - _SWITCH - _QUIT - 12, band.height)
        widths = [painter.kit.width(page.title, painter.styles.caption) + 44 for page in visit.pages]
        room = room._replace(width=min(room.width, sum(widths)))
        for page, rect in zip(visit.pages, room.columns(widths, gap=4), strict=True):
            name, choose = f"page {page.name}", partial(visit.open_page, page)
            widgets.chip(
                painter, name, rect, page.title, choose, chosen=page.name == model[0], color=colors.charge
            )
        corner = Rect(band.right - _QUIT, band.y, _QUIT, band.height)
        beside = Rect(corner.x - _SWITCH, band.y, _SWITCH - 8, band.height)
        tip = Tip(text("gallery.flashes_tip"), "")
        widgets.switch(
            painter, "flashes", beside, text("gallery.flashes"), model[1], visit.toggle_flashes, tip
        )
        widgets.button(
            painter, "quit", corner, "", self._leave, icon="quit", tip=Tip(text("gallery.quit"), "")
        )


class ExhibitList(Panel[tuple[str, float]]):
    docked: ClassVar[bool] = True

    def __init__(self, visit: Visit) -> None:
        self.scroll = Scroll("list scroll")
        self._visit = visit
        self._followed: object = None

    def model(self) -> tuple[str, float] | None:
        visit = self._visit
        if visit.bare:
            return None
        self.scroll.fit(visit.layout.list.inset(0, 8), len(visit.page.exhibits), _ROW)
        if (chosen := (visit.exhibit.name, visit.layout.list)) != self._followed:
            self._followed = chosen
            self.scroll.reveal(visit.place)
        return visit.exhibit.name, self.scroll.first

    def paint(self, painter: Painter, model: tuple[str, float]) -> None:
        visit, colors, styles = self._visit, painter.colors, painter.styles
        plate(painter, "list", visit.layout.list)
        for place, row in self.scroll.rows():
            exhibit, rect = visit.page.exhibits[place], row.inset(10, 1)
            chosen = exhibit.name == model[0]
            hover = painter.control(f"exhibit {exhibit.name}", rect, partial(visit.show, exhibit))
            painter.box(
                rect, colors.raised, colors.charge if chosen else None, alpha=max(hover * 0.7, chosen)
            )
            ink = colors.charge if chosen else colors.secondary.towards(colors.text, hover)
            style = styles.strong if chosen else styles.body
            painter.text(exhibit.title, (rect.x + 9, rect.centre[1]), style, ink, room=rect.width - 16)
        self.scroll.paint(painter)
