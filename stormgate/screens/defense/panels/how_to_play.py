"""The page that greets a new player."""

from functools import partial

from stormgate.screens.defense.legends import Legend, reminders
from stormgate.screens.defense.panels.base import DefensePanel
from stormgate.screens.defense.panels.strip import legend_width, paint_legend
from stormgate.screens.defense.session import Dialog
from stormgate.ui import widgets
from stormgate.ui.painter import Painter
from stormgate.ui.rect import Rect
from stormgate.ui.scrolling import scrolled

_WIDTH, _LEGEND_ROW, _LEGEND_GAP = 624, 24, 18
# Below this the canvas has no room for the large type.
_ROOMY = 540
# By its text's key, which is its icon too, with its colour in the theme.
_POINTS = {"conduit": "energy", "spawn": "corruption", "energy": "energy", "resonance": "resonance"}
# A Trial pays no Resonance.
_TRIAL_POINTS = {"conduit": "energy", "spawn": "corruption", "energy": "energy", "star": "energy"}


class HowToPlay(DefensePanel[bool]):
    def model(self) -> bool | None:
        return self.session.services.settings.flashes if self.session.dialog is Dialog.HELP else None

    def paint(self, painter: Painter, model: bool) -> None:
        session, text, colors, styles = self.session, self.text, painter.colors, painter.styles
        roomy = painter.canvas.height >= _ROOMY
        across, down, head, foot, air = (34, 26, 70, 46, 18) if roomy else (18, 10, 26, 34, 7)
        width, style = _WIDTH - 2 * across, styles.lead if roomy else styles.body
        points = _TRIAL_POINTS if session.match.setup.trial else _POINTS
        heights = [painter.kit.height(text(f"how_to_play.{key}"), style, width - 72) + air for key in points]
        lines = _lines(painter, reminders(session), width)
        height = sum(heights) + air / 2 * len(heights) + _LEGEND_ROW * len(lines)
        size = _WIDTH, height + head + air + foot + 2 * down
        body = widgets.dialog(painter, "how to play", size, colors.charge, session.close_dialog)
        top, body = body.inset(across, down).split_top(head)
        self._paint_head(painter, top, roomy)
        viewport = body._replace(height=body.height - air - foot)
        with scrolled(painter, "how to play points", viewport, (viewport.width, height)) as rest:
            for (key, color), tall in zip(points.items(), heights, strict=True):
                row, rest = rest._replace(height=tall), rest.split_top(tall + air / 2)[1]
                painter.box(row, colors.card)
                painter.icon(key, (row.x + 30, row.centre[1]), 30 if roomy else 20, getattr(colors, color))
                words = Rect(row.x + 60, row.y + air / 2, width - 72, 0)
                painter.paragraph(text(f"how_to_play.{key}"), words, style, colors.text)
            for line in lines:
                row, rest = rest.split_top(_LEGEND_ROW)
                _paint_line(painter, row.moved(0, air / 4), line)
        self._paint_foot(painter, body.split_top(body.height - foot)[1], model)

    def _paint_head(self, painter: Painter, rect: Rect, roomy: bool) -> None:
        text, colors, styles, centre = self.text, painter.colors, painter.styles, rect.centre[0]
        if roomy:
            painter.text(text("game.title"), (centre, rect.y + 6), styles.label, colors.charge, "centre")
        style, y = (styles.title, rect.y + 38) if roomy else (styles.heading, rect.y + 10)
        painter.text(text("how_to_play.title"), (centre, y), style, colors.text, "centre", rect.width)

    def _paint_foot(self, painter: Painter, rect: Rect, flashes: bool) -> None:
        session, text = self.session, self.text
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
            session.close_dialog,
            painter.colors.success,
        )


def _lines(painter: Painter, legends: list[Legend], width: float) -> list[list[Legend]]:
    """As few as will hold them, evenly filled."""
    for count in range(1, len(legends)):
        each = -(-len(legends) // count)
        lines = [legends[start : start + each] for start in range(0, len(legends), each)]
        if all(_line_width(painter, line) <= width for line in lines):
            return lines
    return [[legend] for legend in legends]


def _line_width(painter: Painter, line: list[Legend]) -> float:
    return sum(legend_width(painter, legend) + _LEGEND_GAP for legend in line) - _LEGEND_GAP


def _paint_line(painter: Painter, rect: Rect, line: list[Legend]) -> None:
    x = rect.centre[0] - _line_width(painter, line) / 2
    for legend in line:
        paint_legend(painter, legend, (x, rect.centre[1]))
        x += legend_width(painter, legend) + _LEGEND_GAP
