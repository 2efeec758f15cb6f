"""What stays on the field while it is true: the pause sign and the Gate's HP."""

from stormgate.content.spec import Point
from stormgate.modes.defense.geometry import distance_to
from stormgate.screens.defense.guide import Guide
from stormgate.screens.defense.layout import Form
from stormgate.screens.defense.panels.base import DefensePanel
from stormgate.screens.defense.panels.overlays import corner, covers
from stormgate.screens.defense.session import Session
from stormgate.ui.painter import Painter, Tip
from stormgate.ui.rect import Rect
from stormgate.ui.signs import paint_pause_chip
from stormgate.ui.toasts import TOAST_WIDTH

_PAUSE_SIZE, _PAUSE_CHIP, _PAUSE_TEXT_LEFT = (TOAST_WIDTH, 64), 26, 38
_GATE_LABEL = (40, 17)
# In field pixels.
_BELOW_GATE = 64
# On a smaller map the label would hide junctions, and the HUD has the same figure.
_LEAST_LABELLED_SCALE = 0.7


def pause_place(session: Session) -> Rect:
    """A chip, where the whole sign would have to stand in the middle of the map."""
    layout = session.layout
    if not layout.cramped:
        place = corner(session, _PAUSE_SIZE, right=False)
        if layout.form is Form.ROW or place.y < layout.field.y + _PAUSE_CHIP:
            return place
    width = session.kit.width(session.text("toast.paused"), session.kit.theme.styles.label)
    return corner(session, (round(width) + 36, _PAUSE_CHIP), right=False)


class PauseSign(DefensePanel[str]):
    """Apart from the toasts, so that no news can hide that time stands still. Its model is its advice."""

    def __init__(self, session: Session, guide: Guide) -> None:
        super().__init__(session)
        self._guide = guide

    def place(self) -> Rect:
        return pause_place(self.session)

    def model(self) -> str | None:
        if not self.session.clock.paused or self.session.interrupted:
            return None
        return "toast.guided_detail" if self._guide.waiting else "toast.paused_detail"

    def paint(self, painter: Painter, model: str) -> None:
        session, colors, styles, rect = self.session, painter.colors, painter.styles, self.place()
        title, detail = self.text("toast.paused"), self.text(model, key=session.prompts.label("pause"))
        painter.opacity = painter.ease("appear", 1, start=0)
        painter.box(session.layout.field.inset(1.5), border=colors.warning, corner=0, thickness=2)
        if rect.height == _PAUSE_CHIP:
            paint_pause_chip(painter, rect, Tip(title, detail), session.toggle_pause)
            return
        room = rect.width - _PAUSE_TEXT_LEFT - 8
        rect = rect._replace(height=max(painter.kit.height(detail, styles.small, room) + 32, rect.height))
        painter.control("paused", rect, session.toggle_pause)
        painter.box(rect, colors.backdrop, colors.warning, alpha=0.9, corner=9, glow=-10)
        painter.icon("pause", (rect.x + 20, rect.centre[1]), 22, colors.warning)
        head, body = Rect(rect.x + _PAUSE_TEXT_LEFT, rect.y + 6, room, rect.height - 12).split_top(19)
        painter.text(title, (head.x, head.centre[1]), styles.button, colors.warning, room=room)
        painter.paragraph(detail, body, styles.small, colors.text)


class GateLabel(DefensePanel[tuple[int, tuple[Rect, ...]]]):
    def model(self) -> tuple[int, tuple[Rect, ...]] | None:
        shown = self.session.layout.scale >= _LEAST_LABELLED_SCALE
        return (self.state.gate_hp, covers(self.session)) if shown else None

    def paint(self, painter: Painter, model: tuple[int, tuple[Rect, ...]]) -> None:
        colors, layout, (hp, above) = painter.colors, self.session.layout, model
        figure, style = painter.kit.whole(hp), painter.styles.strong
        width = max(round(painter.kit.width(figure, style)) + 12, _GATE_LABEL[0])
        rect = Rect.around(layout.to_canvas(self._spot()), width, _GATE_LABEL[1])
        if not any(map(rect.overlaps, above)):
            painter.box(rect, colors.backdrop, colors.outline, alpha=0.9, corner=8)
            color = painter.theme.health_color(hp / self.spec.map.gate.hp)
            painter.text(figure, rect.centre, style, color, "centre")

    def _spot(self) -> Point:
        """Below the Gate, or above it if a Ley Line comes in from below."""
        spots = (0.0, -_BELOW_GATE), (0.0, _BELOW_GATE)
        return max(
            spots,
            key=lambda spot: min(40, *(distance_to(line.path, spot) for line in self.battle.board.lines)),
        )
