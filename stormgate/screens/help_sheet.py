"""The page that says how a mode is played: a few points, and the keys that matter."""

from abc import abstractmethod
from collections.abc import Mapping
from enum import Enum
from functools import partial
from typing import Any, NamedTuple

from stormgate.content.spec import Color
from stormgate.screens.match_session import MatchSession
from stormgate.screens.turn_session import TurnSession
from stormgate.ui import widgets
from stormgate.ui.legends import Legend, in_lines, paint_line
from stormgate.ui.painter import Action, Painter
from stormgate.ui.panel import Panel
from stormgate.ui.rect import Rect
from stormgate.ui.scrolling import scrolled
from stormgate.ui.symbols import Symbol

_LEGEND_ROW = 24
# Below this the canvas has no room for the large type.
_ROOMY = 540


class Advice(NamedTuple):
    words: str
    icon: str
    color: Color


class HelpSheet(Panel[bool]):
    width = 624

    def __init__(self, session: MatchSession[Any], close: Action) -> None:
        self._session = session
        self._close = close
        self.text = session.text

    @abstractmethod
    def is_open(self) -> bool: ...

    @abstractmethod
    def advice(self) -> list[Advice]: ...

    @abstractmethod
    def reminders(self) -> list[Legend]: ...

    def kicker(self) -> str:
        return self.text("game.title")

    def model(self) -> bool | None:
        return self._session.services.settings.flashes if self.is_open() else None

    def paint(self, painter: Painter, model: bool) -> None:
        colors, styles = painter.colors, painter.styles
        roomy = painter.canvas.height >= _ROOMY
        across, down, head, foot, air = (34, 26, 70, 46, 18) if roomy else (18, 10, 26, 34, 7)
        outer = min(self.width, painter.canvas.width - 2 * widgets.DIALOG_MARGIN)
        width, style = outer - 2 * across, styles.lead if roomy else styles.body
        points = self.advice()
        heights = [painter.kit.height(point.words, style, width - 72) + air for point in points]
        lines = in_lines(painter, self.reminders(), width)
        height = sum(heights) + air / 2 * len(heights) + _LEGEND_ROW * len(lines)
        size = outer, height + head + air + foot + 2 * down
        body = widgets.dialog(painter, "how to play", size, colors.charge, self._close)
        top, body = body.inset(across, down).split_top(head)
        self._paint_head(painter, top, roomy)
        viewport = body._replace(height=body.height - air - foot)
        with scrolled(painter, "how to play points", viewport, (viewport.width, height)) as rest:
            for point, tall in zip(points, heights, strict=True):
                row, rest = rest._replace(height=tall), rest.split_top(tall + air / 2)[1]
                painter.box(row, colors.card)
                painter.icon(point.icon, (row.x + 30, row.centre[1]), 30 if roomy else 20, point.color)
                words = Rect(row.x + 60, row.y + air / 2, width - 72, 0)
                painter.paragraph(point.words, words, style, colors.text)
            for line in lines:
                row, rest = rest.split_top(_LEGEND_ROW)
                paint_line(painter, row.moved(0, air / 4), line)
        self._paint_foot(painter, body.split_top(body.height - foot)[1], model)

    def _paint_head(self, painter: Painter, rect: Rect, roomy: bool) -> None:
        text, colors, styles, centre = self.text, painter.colors, painter.styles, rect.centre[0]
        if roomy:
            painter.text(self.kicker(), (centre, rect.y + 6), styles.label, colors.charge, "centre")
        style, y = (styles.title, rect.y + 38) if roomy else (styles.heading, rect.y + 10)
        painter.text(text("how_to_play.title"), (centre, y), style, colors.text, "centre", rect.width)

    def _paint_foot(self, painter: Painter, rect: Rect, flashes: bool) -> None:
        session, text = self._session, self.text
        switch, controls, button = rect.columns([3, 1.9, 2], gap=10)
        toggle = partial(session.services.settings.change, flashes=not flashes)
        widgets.switch(painter, "flashes", switch, text("how_to_play.flashes"), flashes, toggle)
        opens = session.services.shell.open_controls
        widgets.button(painter, "change controls", controls, text("controls.title"), opens)
        widgets.main_button(
            painter,
            "got it",
            button,
            text("how_to_play.dismiss"),
            self._close,
            painter.colors.success,
        )


class TurnHelpSheet(HelpSheet):
    """Its words are the mode's `help` entries."""

    width = 760

    def __init__(self, session: TurnSession[Any], dialog: Enum) -> None:
        super().__init__(session, session.close_dialog)
        self._turn_session, self._dialog = session, dialog
        self._section = f"{session.match.setup.mode}.help"

    def is_open(self) -> bool:
        return self._turn_session.dialog is self._dialog

    def kicker(self) -> str:
        return self.text(f"{self._section}.kicker")

    def _worded(self, points: Mapping[str, Symbol], **values: object) -> list[Advice]:
        return [
            Advice(self.text(f"{self._section}.{key}", **values), mark.icon, mark.color)
            for key, mark in points.items()
        ]
