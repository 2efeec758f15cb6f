"""Paints an announcer's banner and toasts, and the mark of a pause."""

from collections.abc import Sequence
from functools import partial
from typing import Any, NamedTuple

from stormgate.content.spec import Point
from stormgate.screens.hud.announcer import TurnAnnouncer
from stormgate.screens.hud.voice import HudVoice
from stormgate.ui import signs, toasts
from stormgate.ui.painter import Painter, Tip
from stormgate.ui.rect import Rect
from stormgate.ui.toasts import Showing, ToastQueue

PAUSE_CHIP = 26
_GAP = 6


class Bulletin(NamedTuple):
    toasts: tuple[Showing, ...]
    banner: Showing | None


def bulletin(news: TurnAnnouncer[Any]) -> Bulletin | None:
    showing, banner = news.toasts.showing[-news.toasts.most :], next(iter(news.warnings.showing), None)
    return Bulletin(showing, banner) if (showing or banner) and not news.hushed else None


def paint_banner(
    painter: Painter, voice: HudVoice[Any], column: Rect, height: float, banner: Showing
) -> Rect:
    """At the top of the column. Returns the rest."""
    width = min(signs.WARNING_SIZE[0], column.width)
    jolts = banner.toast.topic == "leak" and voice.session.services.stage.jolts.enabled
    signs.paint_warning(
        painter, Rect.around((column.centre[0], column.y + height / 2), width, height), banner, jolts
    )
    return column.split_top(height + _GAP)[1]


def paint_toasts(
    painter: Painter, queue: ToastQueue, column: Rect, shown: Sequence[Showing], narrow: bool = False
) -> None:
    """Down the column. The narrow form is as wide as a toast."""
    for showing in shown:
        toast, paint = showing.toast, toasts.paint_toast if narrow else toasts.paint_banner
        tall = (
            toasts.toast_height(painter, toast)
            if narrow
            else toasts.banner_height(painter, toast, column.width)
        )
        rect = column._replace(y=painter.ease(f"row {showing.serial}", column.y), height=tall)
        paint(painter, rect, showing, partial(queue.dismiss, showing.serial))
        column = column.split_top(tall + _GAP)[1]


def paint_paused(painter: Painter, voice: HudVoice[Any], foot: Point) -> None:
    """A rim round the field, and a chip that stands on that point."""
    session, title = voice.session, voice.text("toast.paused")
    width, field = round(painter.kit.width(title, painter.styles.label)) + 36, session.field_rect
    painter.opacity = painter.ease("appear", 1, start=0)
    # One box as large as the field would cost a software renderer a whole screen of pixels.
    for edge in (
        field.split_top(2)[0],
        field.split_bottom(2)[1],
        field.split_left(2)[0],
        field.split_right(2)[1],
    ):
        painter.box(edge, painter.colors.warning, corner=0)
    tip = Tip(title, voice.say("paused_tip", key=session.prompts.label("pause")))
    rect = Rect(foot[0] - width // 2, foot[1] - PAUSE_CHIP, width, PAUSE_CHIP)
    signs.paint_pause_chip(painter, rect, tip, session.toggle_pause)
