"""What the exhibit is, and the keys and files to edit in order to change it."""

from functools import partial
from typing import ClassVar

import pyperclip

from stormgate.screens.gallery.browser import plate
from stormgate.screens.gallery.scroll import Scroll
from stormgate.screens.gallery.sources import Source
from stormgate.screens.gallery.visit import INSPECTOR, Visit
from stormgate.ui.painter import Painter, Tip
from stormgate.ui.panel import Panel
from stormgate.ui.rect import Rect

_PADDING, _TITLE, _ROW, _NOTE = 14, 50, 21, 64
# A lower inspector has no room for advice.
_TALL = 420

# A heading, or what lies under one.
_Row = str | Source


class Inspector(Panel[tuple[object, ...]]):
    docked: ClassVar[bool] = True

    def __init__(self, visit: Visit) -> None:
        self.scroll = Scroll("inspector scroll")
        self._visit = visit
        self._shown = ""

    def model(self) -> tuple[object, ...] | None:
        visit = self._visit
        if self._shown != visit.exhibit.name:
            self._shown, self.scroll.first = visit.exhibit.name, 0
        if not visit.shows(INSPECTOR):
            self.scroll.put_away()
            return None
        return (self._shown, visit.keys, visit.files, self.scroll.first)

    def paint(self, painter: Painter, model: tuple[object, ...]) -> None:
        visit, colors, styles = self._visit, painter.colors, painter.styles
        exhibit, whole = visit.exhibit, visit.layout.inspector
        plate(painter, "inspector", whole)
        body = whole.inset(_PADDING)
        long = painter.kit.width(exhibit.title, styles.heading) > body.width
        style = styles.strong if long else styles.heading
        painter.text(exhibit.title, (body.x, body.y + 10), style, colors.text, room=body.width)
        painter.text(exhibit.name, (body.x, body.y + 32), styles.small, colors.muted, room=body.width)
        top = body.y + _TITLE
        top += painter.paragraph(exhibit.about, body._replace(y=top), styles.body, colors.secondary) + 8
        rows, bottom = self._rows(), whole.bottom - 4
        if whole.height >= _TALL:
            advice = visit.text("gallery.advice")
            bottom -= painter.kit.height(advice, styles.tiny, body.width) + 10
            painter.paragraph(advice, body._replace(y=bottom + 4), styles.tiny, colors.muted)
        self.scroll.fit(whole._replace(y=top, height=max(bottom - top, 0)), len(rows), _ROW)
        for place, rect in self.scroll.rows():
            if isinstance(row := rows[place], Source):
                self._paint_source(painter, rect.inset(_PADDING - 4, 0), row)
            elif row:
                at = body.x, rect.centre[1]
                painter.text(row, at, styles.caption, colors.energy, room=body.width)
        self.scroll.paint(painter)

    def _rows(self) -> list[_Row]:
        visit = self._visit
        groups: dict[str, list[Source]] = {}
        for entry, source in zip(visit.exhibit.entries, visit.keys, strict=False):
            groups.setdefault(f"data/{entry.file}.yaml", []).append(source)
        for source in sorted(visit.files, key=lambda each: each.name.startswith("shaders/")):
            folder, _, name = source.name.partition("/")
            heading = visit.text("gallery.shared", folder=f"{folder}/") if source.shared else f"{folder}/"
            groups.setdefault(heading, []).append(source._replace(name=name))
        rows: list[_Row] = []
        for heading, sources in groups.items():
            rows += ["", heading, *sources]
        return rows[1:]

    def _paint_source(self, painter: Painter, rect: Rect, source: Source) -> None:
        colors, styles, text = painter.colors, painter.styles, self._visit.text
        place = f"{source.file}:{source.line}" if source.line else str(source.file)
        tip = Tip(text("gallery.copy"), place)
        hover = painter.control(f"source {source.name}", rect, partial(self._copy, place), tip)
        painter.box(rect, colors.raised, alpha=hover, corner=4)
        # The tip has the line too, so a long key takes its room.
        long = painter.kit.width(source.name, styles.small) > rect.width - _NOTE
        notes = source.pack, source.line and not long and text("gallery.line", line=source.line)
        note, middle = text.listed(str(each) for each in notes if each), rect.centre[1]
        ink = colors.success if source.pack else colors.muted
        used = painter.text(note, (rect.right - 4, middle), styles.tiny, ink, "right", rect.width / 2.5)
        painter.text(
            source.name, (rect.x + 12, middle), styles.small, colors.text, room=rect.width - used - 24
        )

    def _copy(self, place: str) -> None:
        visit = self._visit
        try:
            pyperclip.copy(place)
        except (pyperclip.PyperclipException, OSError):
            visit.tell(visit.text("gallery.no_clipboard", place=place))
        else:
            visit.tell(visit.text("gallery.copied", place=place))
