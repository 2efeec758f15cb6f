"""Announcements that queue up, show for a while and fade."""

from collections.abc import Callable
from typing import NamedTuple

from stormgate.content.spec import Color
from stormgate.ui.fitting import SQUEEZE, one_line, style_for, wording_for
from stormgate.ui.painter import Action, Painter
from stormgate.ui.rect import Rect

TOAST_WIDTH = 212
_TEXT_LEFT, _PADDING, _ROW = 36, 8, 17
_FADE_SECONDS = 0.3
_LONG_QUEUE = 3


class Toast(NamedTuple):
    # A newer toast on the same topic takes the older one's place, so fast-forward builds no backlog.
    topic: str
    icon: str
    color: Color
    title: str
    detail: str = ""
    # A small line above the title.
    kicker: str = ""
    seconds: float | None = None


class Showing(NamedTuple):
    toast: Toast
    serial: int
    leaving: bool


class ToastQueue:
    def __init__(self, seconds: float, most: int = 1) -> None:
        self.most = most
        self._seconds = seconds
        self._waiting: dict[str, Toast] = {}
        # By serial number, with the seconds that each has left.
        self._shown: dict[int, Toast] = {}
        self._left: dict[int, float] = {}
        self._serial = 0
        # By topic.
        self._writers: dict[str, Callable[[], Toast]] = {}

    @property
    def showing(self) -> tuple[Showing, ...]:
        """The oldest first."""
        return tuple(
            Showing(toast, serial, self._left[serial] < _FADE_SECONDS)
            for serial, toast in self._shown.items()
        )

    @property
    def shown_so_far(self) -> int:
        return self._serial

    def post(self, write: Callable[[], Toast], urgent: bool = False) -> None:
        """Adds a toast that `reword` can have written again."""
        toast = write()
        self.add(toast, urgent)
        self._writers[toast.topic] = write

    def reword(self) -> None:
        """After a change of language."""

        def afresh(toast: Toast) -> Toast:
            return self._writers[toast.topic]() if toast.topic in self._writers else toast

        self._waiting = {topic: afresh(toast) for topic, toast in self._waiting.items()}
        self._shown = {serial: afresh(toast) for serial, toast in self._shown.items()}

    def add(self, toast: Toast, urgent: bool = False) -> None:
        self._writers.pop(toast.topic, None)
        for serial, shown in self._shown.items():
            if shown.topic == toast.topic:
                self._shown[serial], self._left[serial] = toast, toast.seconds or self._seconds
                return
        self._waiting[toast.topic] = toast
        if urgent:
            self._waiting = {toast.topic: toast} | self._waiting

    def withdraw(self, topic: str) -> None:
        """For news that is no longer true."""
        self._waiting.pop(topic, None)
        for showing in self.showing:
            if showing.toast.topic == topic:
                self.dismiss(showing.serial)

    def clear(self) -> None:
        for kept in (self._waiting, self._shown, self._left, self._writers):
            kept.clear()

    def dismiss(self, serial: int) -> None:
        self._shown.pop(serial, None)
        self._left.pop(serial, None)

    def update(self, seconds: float, hurry: bool = False) -> None:
        """Toasts with a long queue behind them get half their time; in a hurry, with any queue."""
        passed = seconds * (2 if len(self._waiting) > (0 if hurry else _LONG_QUEUE) else 1)
        self._left = {serial: left - passed for serial, left in self._left.items() if left > passed}
        self._shown = {serial: toast for serial, toast in self._shown.items() if serial in self._left}
        while self._waiting and len(self._shown) < self.most:
            self._serial += 1
            toast = self._shown[self._serial] = self._waiting.pop(next(iter(self._waiting)))
            self._left[self._serial] = toast.seconds or self._seconds


def presence(painter: Painter, showing: Showing) -> float:
    """From 0 to 1 as it comes, and back as it goes."""
    return painter.ease(f"toast {showing.serial}", not showing.leaving, _FADE_SECONDS, start=0)


def toast_height(painter: Painter, toast: Toast) -> float:
    room = TOAST_WIDTH - _TEXT_LEFT - _PADDING
    detail = painter.kit.height(toast.detail, painter.styles.small, room) if toast.detail else 0
    return 2 * _PADDING + _ROW + detail + (13 if toast.kicker else 0)


def paint_toast(painter: Painter, rect: Rect, showing: Showing, on_click: Action) -> None:
    colors, styles, toast = painter.colors, painter.styles, showing.toast
    shown = painter.opacity = presence(painter, showing)
    painter.control(f"toast {toast.topic}", rect, on_click)
    rect = rect.moved(0 if showing.leaving else rect.width * (1 - shown))
    painter.box(rect, colors.backdrop, toast.color, alpha=0.9, corner=9, glow=9)
    painter.icon(toast.icon, (rect.x + _TEXT_LEFT / 2 + 1, rect.centre[1]), 22, toast.color)
    body = Rect(rect.x + _TEXT_LEFT, rect.y + _PADDING, rect.width - _TEXT_LEFT - _PADDING, 0)
    if toast.kicker:
        row, body = body.split_top(13)
        kicker = one_line(painter.kit, toast.kicker, styles.tiny, row.width * SQUEEZE)
        painter.text(kicker, (row.x, row.y + 5), styles.tiny, colors.secondary, room=row.width)
    row, body = body.split_top(_ROW)
    style = style_for(painter.kit, toast.title, row.width, styles.button, styles.strong)
    title = one_line(painter.kit, toast.title, style, row.width * SQUEEZE)
    painter.text(title, (row.x, row.centre[1]), style, toast.color, room=row.width)
    if toast.detail:
        painter.paragraph(toast.detail, body, styles.small, colors.text)


def banner_height(painter: Painter, toast: Toast, width: float) -> float:
    room = width - _TEXT_LEFT - _PADDING
    detail = painter.kit.height(_run_on(toast), painter.styles.small, room) if toast.detail else 0
    return _PADDING + _ROW + detail


def paint_banner(painter: Painter, rect: Rect, showing: Showing, on_click: Action) -> None:
    """A toast that is wide and low, for where there is no corner to spare."""
    colors, styles, toast = painter.colors, painter.styles, showing.toast
    painter.opacity = presence(painter, showing)
    painter.control(f"toast {toast.topic}", rect, on_click)
    painter.box(rect, colors.backdrop, toast.color, corner=9, glow=6)
    painter.icon(toast.icon, (rect.x + _TEXT_LEFT / 2 + 1, rect.centre[1]), 20, toast.color)
    inside = Rect(rect.x + _TEXT_LEFT, rect.y, rect.width - _TEXT_LEFT - _PADDING, rect.height)
    row, body = inside.inset(0, _PADDING / 2).split_top(_ROW)
    style = style_for(painter.kit, toast.title, row.width, styles.button, styles.strong)
    title = one_line(painter.kit, toast.title, style, row.width * SQUEEZE)
    used = painter.text(title, (row.x, row.centre[1]), style, toast.color, room=row.width)
    if kicker := wording_for(painter.kit, styles.tiny, row.width - used - _PADDING, toast.kicker, ""):
        painter.text(kicker, (row.right, row.centre[1]), styles.tiny, colors.secondary, "right")
    if toast.detail:
        painter.paragraph(_run_on(toast), body, styles.small, colors.text)


def _run_on(toast: Toast) -> str:
    return toast.detail.replace("\n", " ")
