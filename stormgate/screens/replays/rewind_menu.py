"""Picks the wave to go back to."""

from collections.abc import Callable, Sequence
from functools import partial

from stormgate.combat.units import TICK_RATE
from stormgate.match.match import Match
from stormgate.match.rewind import RewindPoint
from stormgate.screens.game import Figure
from stormgate.screens.games import game_of
from stormgate.screens.menus.menu import Menu
from stormgate.screens.mode_text import ModeText
from stormgate.screens.replays.words import wave_name
from stormgate.screens.screen import Services
from stormgate.ui import dialogs, numbers, widgets
from stormgate.ui.painter import Action, Painter
from stormgate.ui.rect import Rect
from stormgate.ui.scrolling import scrolled

_WIDTH, _TALLEST = 720, 640
_HEADINGS, _ROW, _GAP, _BUTTON, _INDENT = 22, 30, 4, 150, 24
_CONFIRM = "confirm rewind"


class RewindMenu(Menu[int]):
    """The latest wave is on top. Its model is the place of the chosen one."""

    def __init__(
        self,
        services: Services,
        match: Match,
        points: Sequence[RewindPoint],
        rewind: Callable[[RewindPoint], None],
        close: Action,
    ) -> None:
        super().__init__(services, close)
        self._kind = "practice" if match.practice else "trial" if match.setup.trial else "run"
        self._points = points[::-1]
        self._text = ModeText(services.text, match.setup.mode)
        standing = game_of(match.setup.mode).standing
        self._health = standing[0].key
        self._figures = {
            figure.key: figure for figure in standing if all(figure.key in each.standing for each in points)
        }
        self._rewind = rewind
        self._chosen = 0

    def model(self) -> int:
        return self._chosen

    def accept(self) -> None:
        """Enter pressed twice must lose nothing, so it only brings the focus."""
        self.services.interface.focus.name = _CONFIRM

    def paint(self, painter: Painter, model: int) -> None:
        text, listed = self._text, len(self._points) * (_ROW + _GAP)
        terms = self._terms_height(painter, _WIDTH - 2 * dialogs.PADDING)
        size = _WIDTH, min(dialogs.SHEET_TRIM + terms + _HEADINGS + listed, _TALLEST)
        _, body, foot = dialogs.sheet(painter, "rewind menu", text("rewind.title"), size)
        top, rest = body.split_top(self._terms_height(painter, body.width))
        headings, view = rest.split_top(_HEADINGS)
        self._paint_terms(painter, top)
        for key, cell in zip(("start", "time", *self._figures, "leaks"), self._cells(headings), strict=True):
            at, words = (cell.x, cell.centre[1]), text(f"rewind.column_{key}")
            painter.tick_label(words, at, "left", cell.width)
        with scrolled(painter, "waves", view, (view.width, listed)) as content:
            for place in range(len(self._points)):
                row = Rect(content.x, content.y + place * (_ROW + _GAP), content.width, _ROW)
                self._paint_row(painter, row, place)
        self._paint_foot(painter, foot)

    def _terms(self) -> tuple[tuple[str, str], ...]:
        return ("rewind", self._text("rewind.goes_back")), ("done", self._text(f"rewind.stays_{self._kind}"))

    def _terms_height(self, painter: Painter, width: float) -> float:
        style = painter.styles.body
        return sum(painter.kit.height(words, style, width - _INDENT) + 2 * _GAP for _, words in self._terms())

    def _paint_terms(self, painter: Painter, rect: Rect) -> None:
        colors, y = painter.colors, rect.y
        for (icon, words), color in zip(self._terms(), (colors.warning, colors.success), strict=True):
            painter.icon(icon, (rect.x + 8, y + 9), 14, color)
            place = Rect(rect.x + _INDENT, y, rect.width - _INDENT, rect.bottom - y)
            y += painter.paragraph(words, place, painter.styles.body, colors.secondary) + 2 * _GAP

    def _cells(self, row: Rect) -> list[Rect]:
        return row.inset(12, 0).columns([1.9, 0.8, *[1] * len(self._figures), 1.1], _GAP)

    def _paint_row(self, painter: Painter, rect: Rect, place: int) -> None:
        text, colors, styles, point = self._text, painter.colors, painter.styles, self._points[place]
        chosen, title, clock = (
            place == self._chosen,
            wave_name(text, point),
            numbers.clock(point.tick / TICK_RATE),
        )
        figures = {name: painter.kit.whole(point.standing[name]) for name in self._figures}
        figures["leaks"] = painter.kit.whole(point.leaks)
        spoken = text.listed(
            [title, clock, *(f"{text(f'rewind.column_{key}')} {figures[key]}" for key in figures)]
        )
        name = f"rewind to {'overflow after ' * point.overflow}{point.wave}"
        border, choose = colors.charge if chosen else colors.outline, partial(self._choose, place)
        rect = widgets.card(painter, name, rect, border, choose, glow=6 * chosen, label=spoken, chosen=chosen)
        first, second, *cells = self._cells(rect)
        middle, ink = rect.centre[1], colors.corruption if point.overflow else colors.text
        if chosen:
            painter.icon("rewind", (first.x + 7, middle), 14, colors.charge)
        painter.text(title, (first.x + 22, middle), styles.strong, ink, room=first.width - 22)
        painter.text(clock, (second.x, middle), styles.body, colors.secondary)
        leaks = Figure("leaks", "warning", "warning") if point.leaks else Figure("leaks", "done", "muted")
        for (key, figure), cell in zip(figures.items(), cells, strict=True):
            look = self._figures.get(key, leaks)
            icon, color = look.icon, painter.theme.color(look.color, colors.text)
            if key == self._health:
                whole = max(each.standing[key] for each in self._points)
                color = painter.theme.health_color(point.standing[key] / max(whole, 1))
            painter.icon(icon, (cell.x + 7, middle), 14, color)
            painter.text(figure, (cell.x + 20, middle), styles.small_number, color, room=cell.width - 20)

    def _choose(self, place: int) -> None:
        self._chosen = place
        if self.services.interface.focus.name:
            self.accept()

    def _paint_foot(self, painter: Painter, rect: Rect) -> None:
        text, point = self._text, self._points[self._chosen]
        label = text("rewind.confirm_overflow" if point.overflow else "rewind.confirm", wave=point.wave)
        rest, confirm = rect.split_right(dialogs.button_width(painter, label, 1.5 * _BUTTON))
        cancel = rest.moved(-12).split_right(_BUTTON)[1]
        widgets.button(painter, "close rewind", cancel, text("question.cancel"), self.close)
        widgets.main_button(
            painter, _CONFIRM, confirm, label, partial(self._rewind, point), painter.colors.charge
        )
