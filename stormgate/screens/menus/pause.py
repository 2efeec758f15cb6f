"""The pause menu."""

from abc import abstractmethod
from functools import partial

from stormgate.match.match import Match
from stormgate.screens.menus import runs
from stormgate.screens.menus.host import Host, Option, Question
from stormgate.screens.menus.menu import Menu
from stormgate.screens.mode_text import ModeText
from stormgate.screens.screen import Services
from stormgate.ui import dialogs
from stormgate.ui.entries import Entry, height_of, need_two_columns, paint_entries
from stormgate.ui.painter import Action, Painter

_WIDTH, _WIDE, _HEAD = 460, 700, 96


class PauseSheet(Menu[bool]):
    """Three lines over a list of entries."""

    @abstractmethod
    def head(self) -> tuple[str, str, str]: ...

    @abstractmethod
    def entries(self) -> list[Entry]: ...

    def model(self) -> bool:
        return True

    def paint(self, painter: Painter, model: bool) -> None:
        colors, styles, entries = painter.colors, painter.styles, self.entries()
        wide = need_two_columns(entries, painter.canvas.height - _HEAD - 2 * dialogs.PADDING)
        size = _WIDE if wide else _WIDTH, _HEAD + height_of(entries) + 2 * dialogs.PADDING
        head, body = dialogs.framed(painter, "pause menu", size, colors.charge).split_top(_HEAD)
        looks = (
            (16, styles.title, colors.text),
            (50, styles.lead, colors.secondary),
            (72, styles.body, colors.muted),
        )
        for words, (down, style, color) in zip(self.head(), looks, strict=True):
            painter.text(words, (head.centre[0], head.y + down), style, color, "centre", head.width)
        paint_entries(painter, body, entries)


class PauseMenu(PauseSheet):
    def __init__(self, services: Services, host: Host, match: Match, close: Action) -> None:
        super().__init__(services, close)
        self._host = host
        self._match = match
        self._can_rewind = host.can_rewind

    def head(self) -> tuple[str, str, str]:
        text, match = self.text, self._match
        notes = [text("pause_menu.trial") if match.setup.trial else text("run.seed", seed=match.setup.seed)]
        notes += [text("rewind.count", count=match.rewinds)] * bool(match.rewinds)
        return text("pause_menu.heading"), runs.heading(self.services, match), " · ".join(notes)

    def entries(self) -> list[Entry]:
        host, match = self._host, self._match
        entries = (
            ("resume", "play", self.close, True),
            ("rewind", "rewind", host.open_rewind, self._can_rewind),
            ("help", "help", host.open_help, True),
            ("codex", "codex", host.open_codex, True),
            ("settings", "settings", host.open_settings, True),
            # Practice has no start of its own to go back to.
            ("restart", "undo", self._restart, not match.practice),
            ("trials", "trial", host.to_trials, bool(match.setup.trial)),
            ("title", "gate", host.to_title, True),
            ("quit", "quit", host.quit, True),
        )
        return [
            Entry(f"pause {key}", icon, self.text(f"pause_menu.{key}"), action)
            for key, icon, action, offered in entries
            if offered
        ]

    def _restart(self) -> None:
        text, host, match = self.text, self._host, self._match
        if trial := match.setup.trial:
            title, again = (
                text("pause_menu.restart_trial_title"),
                partial(host.start_trial, trial, briefed=True),
            )
            body = text("pause_menu.restart_trial_body", run=runs.heading(self.services, match))
        else:
            title = ModeText(text, match.setup.mode)("pause_menu.restart_title")
            again = partial(host.next_run, match.setup.seed)
            body = runs.loss(text, "pause_menu.restart_body", match)
        yes, no = Option(text("pause_menu.restart_yes"), again), Option(text("question.cancel"))
        host.ask(Question(title, body, yes, no, grave=True))
