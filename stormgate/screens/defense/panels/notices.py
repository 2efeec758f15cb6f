"""What appears over the field: toasts, warnings and popups."""

import math
from functools import partial
from typing import NamedTuple

from stormgate.modes.defense.state import Phase
from stormgate.screens.defense.announcer import Announcer
from stormgate.screens.defense.panels.base import DefensePanel
from stormgate.screens.defense.panels.overlays import Sign, corner
from stormgate.screens.defense.panels.signs import pause_place
from stormgate.screens.defense.panels.wave import seconds_to_wave
from stormgate.screens.defense.session import Session
from stormgate.ui.fitting import style_for
from stormgate.ui.painter import Painter, Tip
from stormgate.ui.rect import Rect
from stormgate.ui.toasts import (
    TOAST_WIDTH,
    Showing,
    Toast,
    banner_height,
    paint_banner,
    paint_toast,
    presence,
    toast_height,
)
from stormgate.ui.tooltip import tip_place

_WARNING_SIZE, _AROUND_WARNING = (330, 34), 44
_POPUP_WIDTH, _POPUP_PADDING = 420, 20
# The room kept for each toast, and the gap between two.
_TOAST_ROOM, _TOAST_GAP = 76, 6


def _banner(session: Session) -> Rect:
    """A cramped field has no clearing for news, so it goes over the controls strip."""
    return session.layout.strip.inset(3, 1)


class _Column(NamedTuple):
    showing: tuple[Showing, ...]
    # What it makes room for: the tooltip of a control in the HUD, or a warning under a banner.
    tip: tuple[Tip, Rect] | None = None
    warned: bool = False


class Toasts(DefensePanel[_Column]):
    def __init__(self, session: Session, announcer: Announcer) -> None:
        super().__init__(session)
        self._queue, self._warnings = announcer.toasts, announcer.warnings

    def place(self) -> Rect:
        if self.session.layout.cramped:
            return _banner(self.session)
        size = TOAST_WIDTH, _TOAST_ROOM * self._queue.most
        return corner(self.session, size, right=True, avoid=(pause_place(self.session),))

    def model(self) -> _Column | None:
        session, interface, showing = self.session, self.session.services.interface, self._queue.showing
        if session.interrupted or not showing:
            return None
        # A smaller layout takes fewer at once, and the newest are still to be read.
        showing = showing[-self._queue.most :]
        if session.layout.cramped:
            return _Column(
                showing, warned=bool(self._warnings.showing) or self.state.phase is Phase.COUNTDOWN
            )
        control = interface.focus.control or interface.hovered
        if control and control.tip and control.rect.y < session.layout.field.y and not control.clip:
            return _Column(showing, (control.tip, control.rect))
        return _Column(showing)

    def paint(self, painter: Painter, model: _Column) -> None:
        place, layout = self.place(), self.session.layout
        if layout.cramped:
            showing = model.showing[-1]
            height = banner_height(painter, showing.toast, place.width)
            bottom = place.bottom - painter.ease("raised", (place.height + 2) * model.warned)
            rect = Rect(place.x, bottom - height, place.width, height)
            paint_banner(painter, rect, showing, partial(self._queue.dismiss, showing.serial))
            return
        heights = [toast_height(painter, showing.toast) for showing in model.showing]
        top = max(place.y, _below_tip(painter, *model.tip, place) if model.tip else 0)
        below = min(top, layout.field.bottom - sum(heights) - _TOAST_GAP * len(heights)) - place.y
        for showing, height in zip(model.showing, heights, strict=True):
            rect = Rect(place.x, place.y + painter.ease(f"row {showing.serial}", below), place.width, height)
            paint_toast(painter, rect, showing, partial(self._queue.dismiss, showing.serial))
            below += height + _TOAST_GAP


def _below_tip(painter: Painter, tip: Tip, anchor: Rect, column: Rect) -> float:
    """How low a toast must be to stay clear of a tooltip that hangs from the HUD."""
    rect = tip_place(painter, tip, anchor).inset(-_TOAST_GAP)
    return rect.bottom if rect.overlaps(column) else 0


class Warnings(DefensePanel[Showing]):
    """And the countdown, when nothing is more urgent."""

    def __init__(self, session: Session, announcer: Announcer, toasts: Sign) -> None:
        super().__init__(session)
        self._queue = announcer.warnings
        self._toasts = toasts

    def place(self) -> Rect:
        session, field = self.session, self.session.layout.field
        if session.layout.cramped:
            return _banner(session)
        avoid = self._toasts.place(), pause_place(session)
        return session.clearings.nearest(_WARNING_SIZE, (field.centre[0], field.y), avoid, standing=True)

    def model(self) -> Showing | None:
        if self.session.interrupted:
            return None
        if self._queue.showing or self.state.phase is not Phase.COUNTDOWN:
            return next(iter(self._queue.showing), None)
        key = "warning.overflow_incoming" if self.battle.overflow_is_next else "warning.incoming"
        title = self.text(key, wave=self.state.wave + 1, seconds=seconds_to_wave(self.battle))
        return Showing(Toast("incoming", "wave", self.session.kit.theme.colors.warning, title), 0, False)

    def paint(self, painter: Painter, model: Showing) -> None:
        colors, styles, toast, rect = painter.colors, painter.styles, model.toast, self.place()
        room = rect.width - _AROUND_WARNING
        style = style_for(painter.kit, toast.title, room, styles.button, styles.strong)
        painter.control("warning", rect)
        shown = painter.opacity = presence(painter, model)
        jolts = model.serial and not model.leaving and self.session.services.stage.jolts.enabled
        jolt = 1 - shown if jolts else 0.0
        rect = rect.moved(9 * math.sqrt(jolt) * math.sin(jolt * 25))
        painter.box(
            rect,
            colors.backdrop.towards(toast.color, 0.1 + 0.3 * jolt),
            toast.color,
            corner=9,
            glow=-14,
        )
        x, y = rect.centre
        width = painter.text(toast.title, (x + 12, y), style, toast.color, "centre", room)
        painter.icon(toast.icon, (x - width / 2 - 2, y), min(rect.height - 7, 19), toast.color)


class Popup(DefensePanel[Showing]):
    def __init__(self, session: Session, announcer: Announcer) -> None:
        super().__init__(session)
        self._queue = announcer.popups

    def model(self) -> Showing | None:
        return (
            None
            if self.session.interrupted or self.battle.fighting
            else next(iter(self._queue.showing), None)
        )

    def paint(self, painter: Painter, model: Showing) -> None:
        colors, styles, toast = painter.colors, painter.styles, model.toast
        shown = painter.opacity = presence(painter, model)
        field, small = self.session.layout.field, self.session.layout.cramped
        width = min(_POPUP_WIDTH, field.width - 2 * _POPUP_PADDING)
        room, prose = width - 2 * _POPUP_PADDING, styles.body if small else styles.lead
        # The middles of the icon, the kicker and the title, and the top of the detail.
        icon, kicker, title, detail = (24, 49, 69, 84) if small else (34, 66, 92, 114)
        height = detail + painter.kit.height(toast.detail, prose, room) + (12 if small else 16)
        # Above the Gate, whose new look is part of the news after a prestige.
        rect = Rect.around((field.centre[0], field.y + field.height * 0.19), width, height)
        rect = rect.kept_inside(field.inset(4))
        painter.control("popup", field, partial(self._queue.dismiss, model.serial))
        painter.box(
            rect.inset(30 * (1 - shown)),
            colors.backdrop,
            toast.color,
            alpha=0.97,
            corner=16,
            thickness=2,
            glow=-34,
        )
        x = rect.centre[0]
        painter.icon(toast.icon, (x, rect.y + icon), icon + 4 + 40 * (1 - shown), toast.color)
        painter.text(toast.kicker, (x, rect.y + kicker), styles.label, colors.secondary, "centre", room)
        style = style_for(painter.kit, toast.title, room, *[styles.title] * (not small), styles.heading)
        painter.text(toast.title, (x, rect.y + title), style, toast.color, "centre", room)
        body = Rect(rect.x + _POPUP_PADDING, rect.y + detail, room, height - detail)
        painter.paragraph(toast.detail, body, prose, colors.text, "centre")
