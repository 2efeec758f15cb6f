"""The mark that stays on the field while a take-over is played that pays nothing."""

from collections.abc import Sequence

from stormgate.screens.defense.panels.base import DefensePanel
from stormgate.screens.defense.panels.overlays import Sign
from stormgate.screens.defense.session import Session
from stormgate.ui.painter import Painter, Tip
from stormgate.ui.rect import NOWHERE, Rect

_HEIGHT, _INDENT, _GAP = 24, 27, 9


class PracticeMark(DefensePanel[bool]):
    def __init__(self, session: Session, others: Sequence[Sign]) -> None:
        super().__init__(session)
        self._others = others

    def place(self) -> Rect:
        session, kit, field = self.session, self.session.kit, self.session.layout.field
        if not session.match.practice:
            return NOWHERE
        width = self._detail_left() + (
            round(kit.width(self._detail(), kit.theme.styles.small)) + _GAP
        ) * bool(self._detail())
        avoid = [other.place() for other in self._others]
        return session.clearings.nearest((width, _HEIGHT), (field.right, field.bottom), avoid, standing=True)

    def _detail(self) -> str:
        return "" if self.session.layout.cramped else self.text("practice.detail")

    def _detail_left(self) -> float:
        kit = self.session.kit
        return _INDENT + round(kit.width(self.text("practice.title"), kit.theme.styles.label)) + _GAP

    def model(self) -> bool | None:
        return self.session.match.practice or None

    def paint(self, painter: Painter, model: bool) -> None:
        colors, styles, rect, title = (
            painter.colors,
            painter.styles,
            self.place(),
            self.text("practice.title"),
        )
        middle = rect.centre[1]
        painter.control("practice", rect, tip=Tip(title, self.text("practice.about")))
        painter.box(rect, colors.backdrop, colors.resonance, alpha=0.92, corner=9, glow=6)
        painter.icon("take_over", (rect.x + 15, middle), 14, colors.resonance)
        painter.text(title, (rect.x + _INDENT, middle), styles.label, colors.resonance)
        painter.text(self._detail(), (rect.x + self._detail_left(), middle), styles.small, colors.text)
