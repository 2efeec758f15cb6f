"""The list of replays."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from stormgate.screens.menus.host import Host, Option, Question
from stormgate.screens.menus.menu import Menu
from stormgate.screens.menus.runs import in_progress
from stormgate.screens.replays import words
from stormgate.screens.replays.shelf_row import RowActions, paint_row, row_height
from stormgate.screens.screen import Services
from stormgate.storage import file_manager
from stormgate.storage.replays import Entry, ReplaysSpec
from stormgate.ui import dialogs, widgets
from stormgate.ui.painter import Action, Painter
from stormgate.ui.rect import Rect
from stormgate.ui.scrolling import scrolled

_SIZE, _EMPTY_SIZE = (820, 640), (620, 330)
_GAP, _BUTTON = 6, 150
_LOOK_SECONDS = 1.0


class ShelfMenu(Menu[int]):
    """Its model counts how often the folder has been read."""

    def __init__(self, services: Services, host: Host, watch: Callable[[Path], None], close: Action) -> None:
        super().__init__(services, close)
        self._host = host
        self._watch = watch
        self._shelf = services.saves.replays
        self._readings = 0
        self._read()

    def _read(self) -> None:
        self._files, self._looked_at = self._look(), self.services.stage.now
        self._entries = self._shelf.entries(self.services.library)
        self._readings += 1

    def _look(self) -> object:
        """Far cheaper than reading them."""
        try:
            folder = self._shelf.folder
            return folder and {(path.name, path.stat().st_size) for path in folder.iterdir()}
        except OSError:
            return None

    def model(self) -> int:
        # So that a replay shows up as soon as it is dropped into the folder.
        if self.services.stage.now > self._looked_at + _LOOK_SECONDS:
            self._looked_at = self.services.stage.now
            if self._look() != self._files:
                self._read()
        return self._readings

    def paint(self, painter: Painter, model: int) -> None:
        width = min(_SIZE[0], painter.canvas.width - 2 * widgets.DIALOG_MARGIN) - 2 * dialogs.PADDING
        listed = dialogs.SHEET_TRIM + self._heights(painter, width)[1]
        size = (_SIZE[0], min(listed, _SIZE[1])) if self._entries else _EMPTY_SIZE
        _, body, foot = dialogs.sheet(painter, "replays menu", self.text("replays.title"), size)
        (self._paint_list if self._entries else self._paint_empty)(painter, body)
        if self._shelf.folder:
            label = self.text("replays.open_folder")
            place = foot.split_left(dialogs.button_width(painter, label, _BUTTON))[0]
            widgets.button(painter, "open replays folder", place, label, self._show_folder)
        widgets.button(
            painter, "close replays", foot.split_right(_BUTTON)[1], self.text("replays.close"), self.close
        )

    def _about(self) -> str:
        return self.text("replays.about", count=self.services.library.spec("replays", ReplaysSpec).latest)

    def _heights(self, painter: Painter, width: float) -> tuple[list[float], float]:
        """Of each row, and of all that scrolls."""
        rows = [row_height(painter, self.text, entry, width) for entry in self._entries]
        intro = painter.kit.height(self._about(), painter.styles.body, width)
        return rows, intro + sum(rows) + _GAP * (len(rows) + 1)

    def _paint_list(self, painter: Painter, body: Rect) -> None:
        heights, whole = self._heights(painter, body.width)
        with scrolled(painter, "replays", body, (body.width, whole)) as content:
            top = content.y + 2 * _GAP
            top += painter.paragraph(self._about(), content, painter.styles.body, painter.colors.secondary)
            for entry, height in zip(self._entries, heights, strict=True):
                row = Rect(content.x, top, content.width, height)
                paint_row(painter, self.services, row, entry, self._actions(entry), row.overlaps(body))
                top += height + _GAP

    def _paint_empty(self, painter: Painter, body: Rect) -> None:
        colors, styles, x = painter.colors, painter.styles, body.centre[0]
        painter.icon("replay", (x, body.y + 26), 40, colors.charge)
        painter.text(
            self.text("replays.empty_title"), (x, body.y + 66), styles.heading, colors.text, "centre"
        )
        below = body.split_top(84)[1].inset(20, 0)
        painter.paragraph(self.text("replays.empty"), below, styles.body, colors.secondary, "centre")

    def _actions(self, entry: Entry) -> RowActions:
        about = entry.about
        slots = (run.slot for run in in_progress(self.services) if about and run.replay == about.id)
        slot = next(slots, None) if entry.in_progress else None
        return RowActions(
            watch=partial(self._watch, entry.path),
            keep=partial(self._keep, entry),
            delete=None if entry.in_progress else partial(self._ask_to_delete, entry),
            resume=partial(self._host.continue_run, slot) if slot else None,
        )

    def _keep(self, entry: Entry) -> None:
        self._shelf.set_kept(entry.path, not entry.kept)
        self._read()

    def _ask_to_delete(self, entry: Entry) -> None:
        def delete() -> None:
            self._shelf.delete(entry.path)
            self._read()

        text, about = self.text, entry.about
        lines = (
            [words.what(self.services, about), words.when(text, about), words.ending(text, about)]
            if about
            else []
        )
        body = text("replays.delete_body", replay="\n".join(lines) or entry.path.name)
        yes, no = Option(text("replays.delete"), delete), Option(text("question.cancel"))
        self._host.ask(Question(text("replays.delete_title"), body, yes, no, grave=True))

    def _show_folder(self) -> None:
        if folder := self._shelf.folder:
            try:
                folder.mkdir(parents=True, exist_ok=True)
                shown = file_manager.show_folder(folder)
            except OSError:
                shown = False
            if not shown:
                text, body = self.text, self.text("replays.not_opened", folder=folder)
                self._host.ask(
                    Question(text("replays.title"), body, Option(text("settings.dismiss")), grave=True)
                )
