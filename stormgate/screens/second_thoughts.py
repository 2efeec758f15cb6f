"""The summary's row of ways to look back: rewind, watch the replay, and keep it."""

from typing import Any

from stormgate.screens.match_session import MatchSession
from stormgate.ui import widgets
from stormgate.ui.painter import Painter, Tip
from stormgate.ui.rect import Rect

HEIGHT = 32
_GAP, _TRIM = 10, 42


class SecondThoughts:
    """Make it when the summary opens, since it asks the disk whether the replay is kept."""

    def __init__(self, session: MatchSession[Any]) -> None:
        self._text, self._shell = session.text, session.services.shell
        self._can_rewind = self._shell.can_rewind
        self.kept = self._shell.is_own_replay_kept()

    def paint(self, painter: Painter, rect: Rect) -> None:
        text, shell, colors = self._text, self._shell, painter.colors
        kept = "kept" if self.kept else "keep"
        buttons = [
            ("rewind", "rewind", "rewind.open", shell.open_rewind, text("rewind.tip")),
            ("watch replay", "replay", "replays.watch_own", shell.watch_own_replay, ""),
            (
                "keep replay",
                "done" if self.kept else "bookmark",
                f"replays.{kept}_own",
                self._toggle,
                text(f"replays.{kept}_tip"),
            ),
        ][not self._can_rewind :]
        widths = [round(painter.kit.width(text(each[2]), painter.styles.strong)) + _TRIM for each in buttons]
        # Wide enough for either of its labels, so that nothing moves from under the mouse.
        labels = (text(f"replays.{key}_own") for key in ("keep", "kept"))
        widths[-1] = round(max(painter.kit.width(label, painter.styles.strong) for label in labels)) + _TRIM
        row = Rect.around(rect.centre, sum(widths) + _GAP * (len(widths) - 1), HEIGHT)
        for (name, icon, key, action, about), place in zip(buttons, row.columns(widths, _GAP), strict=True):
            border = colors.charge if name == "rewind" else colors.energy if icon == "done" else None
            tip = Tip(text(key), about) if about else None
            widgets.button(painter, name, place, text(key), action, icon=icon, border=border, tip=tip)

    def _toggle(self) -> None:
        self._shell.keep_own_replay(not self.kept)
        self.kept = self._shell.is_own_replay_kept()
