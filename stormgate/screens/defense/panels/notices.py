"""What appears over the field: toasts, warnings, popups, the Gate's HP and the glow at the edges."""

import math
from functools import partial
from typing import Protocol

from stormgate.content.spec import Point
from stormgate.modes.defense.geometry import distance_to
from stormgate.modes.defense.state import Phase
from stormgate.screens.defense.announcer import Announcer, Flash
from stormgate.screens.defense.guide import Guide
from stormgate.screens.defense.panels.base import DefensePanel
from stormgate.screens.defense.panels.wave import seconds_to_wave
from stormgate.screens.defense.session import Session
from stormgate.ui.painter import Painter
from stormgate.ui.rect import Rect
from stormgate.ui.toasts import TOAST_WIDTH, Showing, Toast, paint_toast, presence, toast_height

_PAUSE_SIZE, _WARNING_SIZE, _POPUP_SIZE = (TOAST_WIDTH, 64), (330, 34), (420, 170)
# The room kept for each toast, and the gap between two.
_TOAST_ROOM, _TOAST_GAP = 76, 6
# In field pixels.
_BELOW_GATE = 64


class Sign(Protocol):
    def place(self) -> Rect:
        """One place for the whole run, so that the eye learns where to look."""


def _corner(session: Session, size: Point, right: bool) -> Rect:
    """A top corner of the field, unless the map reaches that far."""
    layout, field = session.layout, session.layout.field
    corner = Rect(field.right - size[0] - 6 if right else field.x + 6, field.y + 8, *size)
    inner_edge = abs(layout.to_field((corner.x if right else corner.right, corner.y))[0])
    if inner_edge >= session.battle.spec.map.width / 2:
        return corner
    return session.clearings.nearest(size, (field.right if right else field.x, field.y), standing=True)


class Toasts(DefensePanel[tuple[Showing, ...]]):
    def __init__(self, session: Session, announcer: Announcer) -> None:
        super().__init__(session)
        self._queue = announcer.toasts

    def place(self) -> Rect:
        return _corner(self.session, (TOAST_WIDTH, _TOAST_ROOM * self._queue.most), right=True)

    def model(self) -> tuple[Showing, ...] | None:
        return None if self.session.interrupted else self._queue.showing or None

    def paint(self, painter: Painter, model: tuple[Showing, ...]) -> None:
        place, below = self.place(), 0.0
        for showing in model:
            height = toast_height(painter, showing.toast)
            rect = Rect(place.x, place.y + painter.ease(f"row {showing.serial}", below), place.width, height)
            paint_toast(painter, rect, showing, partial(self._queue.dismiss, showing.serial))
            below += height + _TOAST_GAP


class Warnings(DefensePanel[Showing]):
    """And the countdown, when nothing is more urgent."""

    def __init__(self, session: Session, announcer: Announcer, toasts: Sign) -> None:
        super().__init__(session)
        self._queue = announcer.warnings
        self._toasts = toasts

    def place(self) -> Rect:
        top = self.session.layout.field.centre[0], self.session.layout.field.y
        return self.session.clearings.nearest(_WARNING_SIZE, top, [self._toasts.place()], standing=True)

    def model(self) -> Showing | None:
        if self.session.interrupted:
            return None
        if self._queue.showing or self.state.phase is not Phase.COUNTDOWN:
            return next(iter(self._queue.showing), None)
        key = "warning.overflow_incoming" if self.battle.overflow_is_next else "warning.incoming"
        title = self.text(key, wave=self.state.wave + 1, seconds=seconds_to_wave(self.battle))
        return Showing(Toast("incoming", "wave", self.session.kit.theme.colors.warning, title), 0, False)

    def paint(self, painter: Painter, model: Showing) -> None:
        colors, style, toast, rect = painter.colors, painter.styles.button, model.toast, self.place()
        painter.control("warning", rect)
        shown = painter.opacity = presence(painter, model)
        jolt = (
            0.0
            if model.leaving or not model.serial or not self.session.services.stage.jolts.enabled
            else 1 - shown
        )
        rect = rect.moved(9 * math.sqrt(jolt) * math.sin(jolt * 25))
        painter.box(
            rect,
            colors.backdrop.towards(toast.color, 0.14 + 0.5 * jolt),
            toast.color,
            alpha=0.92,
            corner=9,
            glow=-14,
        )
        x, y = rect.centre
        width = painter.text(toast.title, (x + 13, y), style, toast.color, "centre", rect.width - 52)
        painter.icon(toast.icon, (x - width / 2 - 3, y), 19, toast.color)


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
        field = self.session.layout.field
        # Above the Gate, whose new look is part of the news after a prestige.
        rect = Rect.around((field.centre[0], field.y + field.height * 0.19), *_POPUP_SIZE)
        painter.control("popup", field, partial(self._queue.dismiss, model.serial))
        painter.box(
            rect.inset(30 * (1 - shown)),
            colors.backdrop,
            toast.color,
            alpha=0.93,
            corner=16,
            thickness=2,
            glow=-34,
        )
        x = rect.centre[0]
        painter.icon(toast.icon, (x, rect.y + 34), 38 + 40 * (1 - shown), toast.color)
        painter.text(
            toast.kicker, (x, rect.y + 66), styles.label, colors.secondary, "centre", rect.width - 40
        )
        painter.text(toast.title, (x, rect.y + 92), styles.title, toast.color, "centre", rect.width - 40)
        painter.paragraph(
            toast.detail,
            Rect(rect.x + 20, rect.y + 114, rect.width - 40, 0),
            styles.lead,
            colors.text,
            "centre",
        )


class PauseSign(DefensePanel[bool]):
    """Apart from the toasts, so that no news can hide that time stands still."""

    def __init__(self, session: Session, guide: Guide) -> None:
        super().__init__(session)
        self._guide = guide

    def place(self) -> Rect:
        return _corner(self.session, _PAUSE_SIZE, right=False)

    def model(self) -> bool | None:
        return self._guide.waiting if self.session.clock.paused and not self.session.interrupted else None

    def paint(self, painter: Painter, model: bool) -> None:
        session, colors, rect = self.session, painter.colors, self.place()
        painter.opacity = painter.ease("appear", 1, start=0)
        painter.box(session.layout.field.inset(1.5), border=colors.warning, corner=0, thickness=2)
        painter.control("paused", rect, session.toggle_pause)
        painter.box(rect, colors.backdrop, colors.warning, alpha=0.9, corner=9, glow=-10)
        painter.icon("pause", (rect.x + 20, rect.centre[1]), 22, colors.warning)
        head, body = Rect(rect.x + 38, rect.y + 6, rect.width - 46, 0).split_top(19)
        painter.text(
            self.text("toast.paused"), (head.x, head.centre[1]), painter.styles.button, colors.warning
        )
        key = session.key_name(session.controls.keys.pause)
        detail = self.text("toast.guided_detail" if model else "toast.paused_detail", key=key)
        painter.paragraph(detail, body, painter.styles.small, colors.text)


class GateLabel(DefensePanel[int]):
    def model(self) -> int:
        return self.state.gate_hp

    def paint(self, painter: Painter, model: int) -> None:
        colors, layout = painter.colors, self.session.layout
        rect = Rect.around(layout.to_canvas(self._spot()), 40, 17)
        painter.box(rect, colors.backdrop, colors.outline, alpha=0.8, corner=8)
        color = painter.theme.health_color(model / self.spec.map.gate.hp)
        painter.text(str(model), rect.centre, painter.styles.strong, color, "centre", 34)

    def _spot(self) -> Point:
        """Below the Gate, or above it if a Ley Line comes in from below."""
        spots = (0.0, -_BELOW_GATE), (0.0, _BELOW_GATE)
        return max(
            spots,
            key=lambda spot: min(40, *(distance_to(line.path, spot) for line in self.battle.board.lines)),
        )


class EdgeFlash(DefensePanel[Flash]):
    """The design's screen flashes, kept to the edges and soft."""

    def __init__(self, session: Session, announcer: Announcer) -> None:
        super().__init__(session)
        self._announcer = announcer

    def model(self) -> Flash | None:
        return self._announcer.flash

    def paint(self, painter: Painter, model: Flash) -> None:
        flash = painter.theme.edge_flash
        if left := painter.since(model.moment, flash.seconds):
            painter.edge_glow(self.session.layout.field, model.color, flash.strength * left, flash.depth)
