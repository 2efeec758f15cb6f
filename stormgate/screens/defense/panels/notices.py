"""What appears over the field: toasts, warnings and popups."""

from functools import partial
from typing import NamedTuple

from stormgate.modes.defense.state import Phase
from stormgate.screens.defense.announcer import Announcer
from stormgate.screens.defense.panels.base import DefensePanel
from stormgate.screens.defense.panels.overlays import Sign, corner
from stormgate.screens.defense.panels.signs import pause_place
from stormgate.screens.defense.panels.wave import seconds_to_wave
from stormgate.screens.defense.session import Session
from stormgate.ui.painter import Painter, Tip
from stormgate.ui.rect import Rect
from stormgate.ui.signs import WARNING_SIZE, paint_popup, paint_warning
from stormgate.ui.toasts import (
    TOAST_WIDTH,
    Showing,
    Toast,
    banner_height,
    paint_banner,
    paint_toast,
    toast_height,
)
from stormgate.ui.tooltip import tip_place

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
        return session.clearings.nearest(WARNING_SIZE, (field.centre[0], field.y), avoid, standing=True)

    def model(self) -> Showing | None:
        if self.session.interrupted:
            return None
        if self._queue.showing or self.state.phase is not Phase.COUNTDOWN:
            return next(iter(self._queue.showing), None)
        key = "warning.overflow_incoming" if self.battle.overflow_is_next else "warning.incoming"
        title = self.text(key, wave=self.state.wave + 1, seconds=seconds_to_wave(self.battle))
        return Showing(Toast("incoming", "wave", self.session.kit.theme.colors.warning, title), 0, False)

    def paint(self, painter: Painter, model: Showing) -> None:
        paint_warning(painter, self.place(), model, self.session.services.stage.jolts.enabled)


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
        layout, dismiss = self.session.layout, partial(self._queue.dismiss, model.serial)
        painter.control("popup", layout.field, dismiss)
        # Above the Gate, whose new look is part of the news after a prestige.
        paint_popup(painter, layout.field, model, layout.cramped)
