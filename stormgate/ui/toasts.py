"""Announcements, shown one at a time."""

from typing import NamedTuple

from stormgate.content.spec import Color
from stormgate.ui.painter import Action, Painter
from stormgate.ui.rect import Rect

TOAST_SIZE = (316, 56)


class Toast(NamedTuple):
    # A newer toast on the same topic replaces one that is still waiting, so fast-forward builds no backlog.
    topic: str
    icon: str
    color: Color
    title: str
    detail: str = ""


class ToastQueue:
    def __init__(self, seconds: float) -> None:
        self.current: Toast | None = None
        self._seconds = seconds
        self._waiting: dict[str, Toast] = {}
        self._left = 0.0

    def add(self, toast: Toast) -> None:
        self._waiting[toast.topic] = toast

    def dismiss(self) -> None:
        self._left = 0.0

    def update(self, seconds: float, hurry: bool = False) -> None:
        """In a hurry, a toast with others behind it gets half its time."""
        self._left -= seconds * (2 if hurry and self._waiting else 1)
        if self._left <= 0:
            self.current = self._waiting.pop(next(iter(self._waiting))) if self._waiting else None
            self._left = self._seconds if self.current else 0.0


def paint_toast(painter: Painter, rect: Rect, toast: Toast, on_click: Action | None) -> None:
    colors, styles = painter.colors, painter.styles
    shown = painter.opacity = painter.ease(toast.topic, 1, painter.theme.seconds.count, start=0)
    painter.control("toast", rect, on_click)
    rect = rect.moved(0, -10 * (1 - shown))
    painter.box(rect, colors.backdrop, toast.color, alpha=0.88, corner=10, glow=12)
    painter.icon(toast.icon, (rect.x + 28, rect.centre[1]), 28, toast.color)
    left, room = rect.x + 52, rect.width - 64
    painter.text(
        toast.title,
        (left, rect.centre[1] - (9 if toast.detail else 0)),
        styles.heading,
        toast.color,
        room=room,
    )
    if toast.detail:
        painter.text(toast.detail, (left, rect.centre[1] + 11), styles.body, colors.text, room=room)
