"""The mark that stays on the field while a take-over is played that pays nothing."""

from stormgate.screens.defense.panels.base import DefensePanel
from stormgate.ui.painter import Painter, Tip

_HEIGHT, _INDENT, _GAP = 24, 27, 9


class PracticeMark(DefensePanel[bool]):
    def model(self) -> bool | None:
        return self.session.match.practice or None

    def paint(self, painter: Painter, model: bool) -> None:
        session, colors, styles, kit = self.session, painter.colors, painter.styles, painter.kit
        title, field = self.text("practice.title"), session.layout.field
        detail = "" if session.layout.cramped else self.text("practice.detail")
        left = _INDENT + round(kit.width(title, styles.label)) + _GAP
        width = left + (round(kit.width(detail, styles.small)) + _GAP) * bool(detail)
        rect = session.clearings.nearest((width, _HEIGHT), (field.x, field.bottom), standing=True)
        middle = rect.centre[1]
        painter.control("practice", rect, tip=Tip(title, self.text("practice.about")))
        painter.box(rect, colors.backdrop, colors.resonance, alpha=0.92, corner=9, glow=6)
        painter.icon("take_over", (rect.x + 15, middle), 14, colors.resonance)
        painter.text(title, (rect.x + _INDENT, middle), styles.label, colors.resonance)
        painter.text(detail, (rect.x + left, middle), styles.small, colors.text)
