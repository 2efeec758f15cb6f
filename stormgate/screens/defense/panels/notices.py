"""What appears over the field: toasts, hints, the Gate's HP and the glow at the edges."""

from typing import NamedTuple

from stormgate.content.spec import Point
from stormgate.modes.defense.geometry import between, distance, distance_to
from stormgate.modes.defense.state import Phase
from stormgate.screens.defense.announcer import Announcer, Flash
from stormgate.screens.defense.guide import Guide, Hint
from stormgate.screens.defense.layout import Layout
from stormgate.screens.defense.panels.base import DefensePanel
from stormgate.screens.defense.panels.wave import seconds_to_wave
from stormgate.screens.defense.session import Session
from stormgate.ui.painter import Painter
from stormgate.ui.rect import Rect
from stormgate.ui.toasts import TOAST_SIZE, Toast, paint_toast

_HINT_WIDTH, _HINT_PADDING = 236, 12
_PAUSE_SIZE = (336, 32)
# In field pixels.
_HINT_RING, _HINT_WANDER, _BELOW_GATE = 33, 200, 64


class Toasts(DefensePanel[Toast]):
    """One place for the whole run, so that the eye learns where to look."""

    def __init__(self, session: Session, announcer: Announcer) -> None:
        super().__init__(session)
        self._queue = announcer.toasts

    def place(self) -> Rect:
        field = self.session.layout.field
        return self.session.clearings.nearest(TOAST_SIZE, (field.centre[0], field.y))

    def model(self) -> Toast | None:
        session, text = self.session, self.text
        colors = session.services.interface.kit.theme.colors
        if session.interrupted:
            return None
        if self._queue.current:
            return self._queue.current
        if self.state.phase is Phase.COUNTDOWN:
            title = text("toast.incoming", wave=self.state.wave + 1, seconds=seconds_to_wave(self.battle))
            return Toast("incoming", "wave", colors.corruption, title)
        return None

    def paint(self, painter: Painter, model: Toast) -> None:
        paint_toast(painter, self.place(), model, self._queue.dismiss)


class PauseSign(DefensePanel[bool]):
    """Apart from the toasts, so that no news can hide that time stands still."""

    def __init__(self, session: Session, guide: Guide) -> None:
        super().__init__(session)
        self._guide = guide

    def place(self) -> Rect:
        field = self.session.layout.field
        return self.session.clearings.nearest(_PAUSE_SIZE, (field.centre[0], field.bottom))

    def model(self) -> bool | None:
        return self._guide.waiting if self.session.clock.paused and not self.session.interrupted else None

    def paint(self, painter: Painter, model: bool) -> None:
        session, colors, rect = self.session, painter.colors, self.place()
        painter.opacity = painter.ease("appear", 1, start=0)
        painter.box(session.layout.field.inset(1.5), border=colors.warning, corner=0, thickness=2)
        painter.control("paused", rect, session.toggle_pause)
        painter.box(rect, colors.backdrop, colors.warning, alpha=0.9, corner=16, glow=-10)
        x, y = rect.x + 34, rect.centre[1]
        painter.icon("pause", (x - 14, y), 15, colors.warning)
        x += 10 + painter.text(self.text("toast.paused"), (x, y), painter.styles.button, colors.warning)
        key = session.key_name(session.controls.keys.pause)
        detail = self.text("toast.guided_detail" if model else "toast.paused_detail", key=key)
        painter.text(detail, (x, y), painter.styles.body, colors.text, room=rect.right - 12 - x)


class _Placed(NamedTuple):
    name: str
    layout: Layout
    anchor: Point
    rect: Rect


class HintBubble(DefensePanel[Hint]):
    def __init__(self, session: Session, guide: Guide, signs: tuple[Toasts, PauseSign]) -> None:
        super().__init__(session)
        self._guide = guide
        self._signs = signs
        self._placed: _Placed | None = None

    def model(self) -> Hint | None:
        return (
            None if self.session.interrupted or self.session.carry or self.session.menu else self._guide.hint
        )

    def paint(self, painter: Painter, model: Hint) -> None:
        colors, style, layout = painter.colors, painter.styles.body, self.session.layout
        words = self.text(f"hint.{model.name}")
        height = painter.kit.height(words, style, _HINT_WIDTH - 2 * _HINT_PADDING - 8) + 2 * _HINT_PADDING - 4
        rect, anchor = self._place(model, height), layout.to_canvas(model.anchor)
        painter.opacity = painter.ease(model.name, 1, painter.theme.seconds.count, start=0)
        painter.control("hint", rect, self._guide.dismiss)
        edge, ring = rect.nearest(anchor), _HINT_RING * layout.scale
        if (gap := distance(edge, anchor)) > ring:
            painter.line(edge, between(anchor, edge, ring / gap), colors.energy, 1.5, alpha=0.8)
        painter.box(rect, colors.backdrop, colors.energy, alpha=0.92, corner=10, glow=-10)
        painter.paragraph(
            words,
            rect.inset(_HINT_PADDING, _HINT_PADDING - 2)._replace(width=rect.width - 2 * _HINT_PADDING - 8),
            style,
            colors.text,
        )
        painter.icon("unlink", (rect.right - 11, rect.y + 11), 9, colors.muted)

    def _place(self, hint: Hint, height: float) -> Rect:
        """It stays put while what it points at walks on, unless that gets far away."""
        layout, placed = self.session.layout, self._placed
        if (
            not placed
            or placed[:2] != (hint.name, layout)
            or distance(placed.anchor, hint.anchor) > _HINT_WANDER
        ):
            near = layout.to_canvas(hint.anchor)
            crystals = [
                Rect.around(layout.to_canvas((one.x, one.y)), 70, 70) for one in self.state.crystals.values()
            ]
            avoid = [*(sign.place().inset(-8) for sign in self._signs), Rect.around(near, 90, 90), *crystals]
            rect = self.session.clearings.nearest((_HINT_WIDTH, height), near, avoid)
            placed = self._placed = _Placed(hint.name, layout, hint.anchor, rect)
        return placed.rect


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
        if left := painter.since(model.moment, 0.5):
            painter.edge_glow(self.session.layout.field, model.color, 0.4 * left, 46)
