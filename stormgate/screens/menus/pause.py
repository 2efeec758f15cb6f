"""The pause menu."""

from functools import partial

from stormgate.match.match import Match
from stormgate.screens.menus import runs
from stormgate.screens.menus.host import Host, Option, Question
from stormgate.screens.menus.menu import Menu
from stormgate.screens.screen import Services
from stormgate.ui import dialogs
from stormgate.ui.entries import Entry, height_of, need_two_columns, paint_entries
from stormgate.ui.painter import Action, Painter

_WIDTH, _WIDE, _HEAD = 460, 700, 96


class PauseMenu(Menu[bool]):
    def __init__(self, services: Services, host: Host, match: Match, close: Action) -> None:
        super().__init__(services, close)
        self._host = host
        self._match = match

    def model(self) -> bool:
        return True

    def paint(self, painter: Painter, model: bool) -> None:
        text, colors, styles, match = self.text, painter.colors, painter.styles, self._match
        entries = self._entries()
        wide = need_two_columns(entries, painter.canvas.height - _HEAD - 2 * dialogs.PADDING)
        size = _WIDE if wide else _WIDTH, _HEAD + height_of(entries) + 2 * dialogs.PADDING
        head, body = dialogs.framed(painter, "pause menu", size, colors.charge).split_top(_HEAD)
        lines = (
            (text("pause_menu.heading"), 16, styles.title, colors.text),
            (runs.summary(text, match), 50, styles.lead, colors.secondary),
            (text("run.seed", seed=match.setup.seed), 72, styles.body, colors.muted),
        )
        for words, down, style, color in lines:
            painter.text(words, (head.centre[0], head.y + down), style, color, "centre", head.width)
        paint_entries(painter, body, entries)

    def _entries(self) -> list[Entry]:
        host = self._host
        entries = (
            ("resume", "play", self.close),
            ("help", "help", host.open_help),
            ("codex", "codex", host.open_codex),
            ("settings", "settings", host.open_settings),
            ("restart", "undo", self._restart),
            ("title", "gate", host.to_title),
            ("quit", "quit", host.quit),
        )
        return [
            Entry(f"pause {key}", icon, self.text(f"pause_menu.{key}"), action)
            for key, icon, action in entries
        ]

    def _restart(self) -> None:
        text, host = self.text, self._host
        yes = Option(text("pause_menu.restart_yes"), partial(host.next_run, self._match.setup.seed))
        body = runs.loss(text, "pause_menu.restart_body", self._match)
        host.ask(Question(text("pause_menu.restart_title"), body, yes, Option(text("question.cancel")), True))
