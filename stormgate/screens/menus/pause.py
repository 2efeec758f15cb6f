"""The pause menu."""

from functools import partial

from stormgate.match.match import Match
from stormgate.screens.menus import runs
from stormgate.screens.menus.host import Host, Option, Question
from stormgate.screens.menus.menu import Menu
from stormgate.screens.screen import Services
from stormgate.ui import widgets
from stormgate.ui.entries import Entry, height_of, paint_entries
from stormgate.ui.painter import Action, Painter

_WIDTH, _PADDING, _HEAD = 440, 28, 96


class PauseMenu(Menu[bool]):
    def __init__(self, services: Services, host: Host, match: Match, close: Action) -> None:
        super().__init__(services, close)
        self._host = host
        self._match = match
        entries = (
            ("resume", "play", close),
            ("help", "help", host.open_help),
            ("codex", "codex", host.open_codex),
            ("settings", "settings", host.open_settings),
            ("restart", "undo", self._restart),
            ("title", "gate", host.to_title),
            ("quit", "quit", host.quit),
        )
        self._entries = [
            Entry(f"pause {key}", icon, self.text(f"pause_menu.{key}"), action)
            for key, icon, action in entries
        ]

    def model(self) -> bool:
        return True

    def paint(self, painter: Painter, model: bool) -> None:
        text, colors, styles, match = self.text, painter.colors, painter.styles, self._match
        size = _WIDTH, _HEAD + height_of(self._entries) + 2 * _PADDING
        body = widgets.dialog(painter, "pause menu", size, colors.charge).inset(_PADDING)
        lines = (
            (text("pause_menu.heading"), 14, styles.title, colors.text),
            (runs.summary(text, match), 48, styles.lead, colors.secondary),
            (text("run.seed", seed=match.setup.seed), 70, styles.body, colors.muted),
        )
        for words, down, style, color in lines:
            painter.text(words, (body.centre[0], body.y + down), style, color, "centre", body.width)
        paint_entries(painter, body.moved(0, _HEAD), self._entries)

    def _restart(self) -> None:
        text, host = self.text, self._host
        yes = Option(text("pause_menu.restart_yes"), partial(host.next_run, self._match.setup.seed))
        body = runs.loss(text, "pause_menu.restart_body", self._match)
        host.ask(Question(text("pause_menu.restart_title"), body, yes, Option(text("question.cancel")), True))
