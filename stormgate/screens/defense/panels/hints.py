"""Finds the guide's bubble a place on the field."""

from typing import NamedTuple

from stormgate.content.spec import Point
from stormgate.modes.defense.geometry import distance
from stormgate.screens.defense.guide import Guide
from stormgate.screens.defense.lessons import Spot
from stormgate.screens.defense.panels.base import DefensePanel
from stormgate.screens.defense.panels.overlays import Sign, covers
from stormgate.screens.defense.panels.signs import PauseSign
from stormgate.screens.defense.session import Session
from stormgate.screens.tutor import Hint
from stormgate.ui import bubble
from stormgate.ui.numbers import change
from stormgate.ui.painter import Painter
from stormgate.ui.rect import Rect

# In field pixels.
_RING, _WANDER = 33, 200
# Of the map. On a smaller one, the room kept around a subject shrinks with it.
_USUAL_SCALE = 0.9


class _Placed(NamedTuple):
    basis: object
    anchor: Point
    rect: Rect


class _Shown(NamedTuple):
    hint: Hint
    # The part that is in sight of the control that it is about, if it is about one.
    control: Rect | None
    covers: tuple[Rect, ...]


class HintBubble(DefensePanel[_Shown]):
    def __init__(self, session: Session, guide: Guide, signs: tuple[Sign, ...]) -> None:
        super().__init__(session)
        self._guide = guide
        self._signs = signs
        self._placed: _Placed | None = None
        self._revealed: object = None

    def model(self) -> _Shown | None:
        session, hint, interface = self.session, self._guide.lesson, self.session.services.interface
        if hint is None or session.interrupted or session.carry or session.placing or session.menu:
            return None
        above = covers(session, ("toast ", "warning"))
        if isinstance(hint.aim, Spot):
            return _Shown(hint, None, above)
        control = next((each for each in interface.controls if each.name == hint.aim), None)
        if control is None:
            return None
        # Once, so that the player can scroll away again.
        if control.clip and self._revealed != (subject := (hint, session.layout)):
            self._revealed = subject
            interface.scroller.reveal(control)
        return _Shown(hint, control.rect.within(control.clip) if control.clip else control.rect, above)

    def paint(self, painter: Painter, model: _Shown) -> None:
        (hint, control, above), layout = model, self.session.layout
        words = self._words(hint.name)
        painter.opacity = painter.ease(hint.name, 1, painter.theme.seconds.count, start=0)
        if control:
            ring, outline = 0.0, bubble.outline(painter, control)
            beside = control.right < layout.field.x and control.y < layout.panel.y
            anchor = outline.nearest(
                (layout.field.x, control.centre[1]) if beside else (control.centre[0], layout.field.centre[1])
            )
        elif isinstance(hint.aim, Spot):
            anchor, ring = layout.to_canvas(hint.aim.anchor), _RING * layout.scale
        rect = self._place(hint.name, anchor, bubble.size_of(painter, words)[1])
        # News passes in a moment, and the hint can wait.
        if not any(map(rect.overlaps, above)):
            bubble.paint(painter, rect, words, anchor, ring, self._guide.dismiss)

    def _words(self, name: str) -> str:
        hits, rate = self.spec.currencies.corruption.overload_miss.below_hits, self.spec.arsenal.circuit.rate
        return self.text(f"hint.{name}", hits=hits, change=change(rate))

    def _place(self, name: str, anchor: Point, height: float) -> Rect:
        """It stays put while what it points at walks on, unless that gets far away."""
        layout, placed = self.session.layout, self._placed
        # A break can bring a new Ley Line, and the shop new junctions.
        basis = name, layout, height, self.state.waves_done, tuple(self.state.legacy.perks.values())
        if not placed or placed.basis != basis or distance(placed.anchor, anchor) > _WANDER * layout.scale:
            size = min(layout.scale / _USUAL_SCALE, 1)
            avoid = [
                *(
                    Rect.around(layout.to_canvas((one.x, one.y)), 70 * size, 70 * size)
                    for one in self.state.crystals.values()
                ),
                Rect.around(anchor, 90 * size, 90 * size),
            ]
            if layout.cramped:
                avoid += [sign.place() for sign in self._signs if isinstance(sign, PauseSign)]
            else:
                controls = self.session.services.interface.controls
                avoid += [control.rect for control in controls if control.name.startswith("line ")]
                avoid += [sign.place().inset(-8) for sign in self._signs]
            rect = self.session.clearings.nearest((bubble.WIDTH, height), anchor, avoid)
            placed = self._placed = _Placed(basis, anchor, rect)
        return placed.rect
