"""The tabs of the pages, and the list of a page's exhibits."""

from functools import partial
from typing import ClassVar

from stormgate.screens.gallery.scroll import Scroll
from stormgate.screens.gallery.visit import INSPECTOR, LIST, Visit
from stormgate.ui import widgets
from stormgate.ui.choice import choice
from stormgate.ui.painter import Action, Painter, Tip
from stormgate.ui.panel import Panel
from stormgate.ui.rect import Rect

_EMBLEM, _SQUARE, _TURNER, _GAP, _ROW = 28, 34, 220, 4, 26
# What a tab has beside its words.
_SNUG, _ROOMY = 14, 40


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
        visit, colors = self._visit, painter.colors
        plate(painter, "tabs", visit.layout.tabs)
        band = self._paint_buttons(painter, visit.layout.tabs.inset(12, 9), model[1])
        painter.icon("gate", (band.x + 10, band.centre[1]), 22, colors.charge)
        band = band.split_left(_EMBLEM)[1]
        if not visit.layout.switch:
            band = self._paint_wing(painter, band)
        pages = [page for page in visit.pages if page.wing == visit.page.wing]
        widths = [painter.kit.width(page.title, painter.styles.caption) for page in pages]
        spare = min((band.width - sum(widths)) / len(widths) - _GAP, _ROOMY)
        if spare < _SNUG:
            self._paint_turner(painter, band._replace(width=min(band.width, _TURNER)))
            return
        for page, width in zip(pages, widths, strict=True):
            rect, band = band.split_left(int(width + spare) + _GAP)
            name, choose = f"page {page.name}", partial(visit.open_page, page)
            rect, chosen = rect.split_right(_GAP)[0], page.name == model[0]
            widgets.chip(painter, name, rect, page.title, choose, chosen=chosen, color=colors.charge)

    def _paint_wing(self, painter: Painter, band: Rect) -> Rect:
        """The button that leads to the next mode's pages. Returns what it leaves."""
        visit, other = self._visit, self._visit.next_wing
        label = visit.text(f"gallery.wing_{other.wing}")
        rect, band = band.split_left(round(painter.kit.width(label, painter.styles.caption)) + _ROOMY)
        tip, color = Tip(visit.text("gallery.other_wing", wing=label), ""), painter.colors.charge
        go = partial(visit.open_page, other)
        widgets.chip(painter, "wing", rect, label, go, chosen=False, color=color, icon="right", tip=tip)
        return band.split_left(3 * _GAP)[1]

    def _paint_buttons(self, painter: Painter, band: Rect, flashes: bool) -> Rect:
        """From the right. Returns what they leave."""
        visit, text, styles = self._visit, self._visit.text, painter.styles
        hide, label = text("gallery.hide"), text("gallery.flashes")
        for name, icon, action in (("quit", "quit", self._leave), ("help", "help", visit.toggle_help)):
            band, rect = band.split_right(_SQUARE + _GAP)
            tip = Tip(text(f"gallery.{name}"), "")
            widgets.button(painter, name, rect.split_left(_GAP)[1], "", action, icon=icon, tip=tip)
        band, rect = band.split_right(round(painter.kit.width(hide, styles.caption)) + 20)
        tip, color = Tip(text("gallery.bare"), ""), painter.colors.charge
        widgets.chip(painter, "bare", rect, hide, visit.toggle_panels, chosen=False, color=color, tip=tip)
        band, rect = band.split_right(round(painter.kit.width(label, styles.body)) + 70)
        tip = Tip(text("gallery.flashes_tip"), "")
        widgets.switch(painter, "flashes", rect.inset(12, 0), label, flashes, visit.toggle_flashes, tip)
        return band

    def _paint_turner(self, painter: Painter, rect: Rect) -> None:
        """In place of tabs that would not fit."""
        visit = self._visit
        back, rest = rect.split_left(_SQUARE)
        middle, on = rest.split_right(_SQUARE)
        for name, place, icon, steps in (("page_back", back, "left", -1), ("page_on", on, "right", 1)):
            tip = Tip(visit.text(f"gallery.{name}"), "")
            widgets.button(painter, name, place, "", partial(visit.turn_page, steps), icon=icon, tip=tip)
        number = [page.name for page in visit.pages].index(visit.page.name) + 1
        words = visit.text("gallery.page", title=visit.page.title, page=number, pages=len(visit.pages))
        painter.text(
            words, middle.centre, painter.styles.strong, painter.colors.charge, "centre", middle.width - 8
        )


class ColumnSwitch(Panel[str]):
    """Where the list and the inspector share a column."""

    docked: ClassVar[bool] = True

    def __init__(self, visit: Visit) -> None:
        self._visit = visit

    def model(self) -> str | None:
        visit = self._visit
        return visit.column if visit.layout.switch and not visit.bare else None

    def paint(self, painter: Painter, model: str) -> None:
        visit = self._visit
        if rect := visit.layout.switch:
            plate(painter, "column", rect)
            labels = {column: visit.text(f"gallery.column_{column}") for column in (LIST, INSPECTOR)}
            choice(painter, "column", rect.inset(8, 4), labels, model, partial(setattr, visit, "column"))


class ExhibitList(Panel[tuple[str, float]]):
    docked: ClassVar[bool] = True

    def __init__(self, visit: Visit) -> None:
        self.scroll = Scroll("list scroll")
        self._visit = visit
        self._followed: object = None

    def model(self) -> tuple[str, float] | None:
        visit = self._visit
        if not visit.shows(LIST):
            self.scroll.put_away()
            self._followed = None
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
