"""The guide's bubble, and the line or the outline that shows what it means."""

from typing import NamedTuple

from stormgate.content.spec import Point
from stormgate.modes.defense.geometry import between, distance
from stormgate.screens.defense.guide import Guide, Hint
from stormgate.screens.defense.lessons import Spot
from stormgate.screens.defense.panels.base import DefensePanel
from stormgate.screens.defense.panels.notices import Sign
from stormgate.screens.defense.session import Session
from stormgate.ui.painter import Painter
from stormgate.ui.rect import Rect

_WIDTH, _PADDING = 224, 12
# In field pixels.
_RING, _WANDER = 33, 200
# A longer line would cut across the fight, and what it points at glows anyway.
_LONGEST_LEADER = 360


class _Placed(NamedTuple):
    basis: object
    anchor: Point
    rect: Rect


class HintBubble(DefensePanel[tuple[Hint, Rect | None]]):
    def __init__(self, session: Session, guide: Guide, signs: tuple[Sign, ...]) -> None:
        super().__init__(session)
        self._guide = guide
        self._signs = signs
        self._placed: _Placed | None = None

    def model(self) -> tuple[Hint, Rect | None] | None:
        """With the place of the control that it is about, if it is about one."""
        session, hint = self.session, self._guide.lesson
        if hint is None or session.interrupted or session.carry or session.menu:
            return None
        if isinstance(hint.aim, Spot):
            return hint, None
        return next(
            (
                (hint, control.rect)
                for control in session.services.interface.controls
                if control.name == hint.aim
            ),
            None,
        )

    def paint(self, painter: Painter, model: tuple[Hint, Rect | None]) -> None:
        (hint, control), colors, style, layout = (
            model,
            painter.colors,
            painter.styles.body,
            self.session.layout,
        )
        words, room = self._words(hint.name), _WIDTH - 2 * _PADDING - 8
        painter.opacity = painter.ease(hint.name, 1, painter.theme.seconds.count, start=0)
        if control:
            control = control.inset(-3)
            painter.box(control, None, colors.energy, corner=9, thickness=2, glow=-12)
            anchor, ring = control.nearest((control.centre[0], layout.field.centre[1])), 0.0
        elif isinstance(hint.aim, Spot):
            anchor, ring = layout.to_canvas(hint.aim.anchor), _RING * layout.scale
        rect = self._place(hint.name, anchor, painter.kit.height(words, style, room) + 2 * _PADDING - 4)
        painter.control("hint", rect, self._guide.dismiss)
        edge = rect.nearest(anchor)
        if ring < (gap := distance(edge, anchor)) < _LONGEST_LEADER:
            painter.line(edge, between(anchor, edge, ring / gap), colors.energy, 1.5, alpha=0.8)
        painter.box(rect, colors.backdrop, colors.energy, alpha=0.92, corner=10, glow=-10)
        painter.paragraph(words, rect.inset(_PADDING, _PADDING - 2)._replace(width=room), style, colors.text)
        painter.icon("unlink", (rect.right - 11, rect.y + 11), 9, colors.muted)

    def _words(self, name: str) -> str:
        return self.text(f"hint.{name}", hits=self.spec.currencies.corruption.overload_miss.below_hits)

    def _place(self, name: str, anchor: Point, height: float) -> Rect:
        """It stays put while what it points at walks on, unless that gets far away."""
        layout, placed = self.session.layout, self._placed
        # A break can bring a new Ley Line, and the shop new junctions.
        basis = name, layout, self.state.waves_done, tuple(self.state.legacy.perks.values())
        if not placed or placed.basis != basis or distance(placed.anchor, anchor) > _WANDER * layout.scale:
            crystals = [
                Rect.around(layout.to_canvas((one.x, one.y)), 70, 70) for one in self.state.crystals.values()
            ]
            controls = self.session.services.interface.controls
            avoid = [
                *(control.rect for control in controls if control.name.startswith("line ")),
                *(sign.place().inset(-8) for sign in self._signs),
                Rect.around(anchor, 90, 90),
                *crystals,
            ]
            rect = self.session.clearings.nearest((_WIDTH, height), anchor, avoid)
            placed = self._placed = _Placed(basis, anchor, rect)
        return placed.rect
