"""The bubble of a mode that takes turns. It finds a place in which it covers nothing that is needed."""

import math
from abc import abstractmethod
from typing import Any, ClassVar, NamedTuple

from stormgate.content.spec import Point
from stormgate.screens.turn_session import TurnSession
from stormgate.screens.tutor import Hint, Tutor
from stormgate.ui import bubble
from stormgate.ui.painter import Painter
from stormgate.ui.panel import Panel
from stormgate.ui.places import beside
from stormgate.ui.rect import NOWHERE, Rect

# Half the size of the arrow that shows the way to something out of sight.
ARROW = 14


class Shown(NamedTuple):
    key: str
    subject: Rect
    # Such a subject is marked by the field. Any other is outlined.
    on_field: bool
    # It takes no click and no focus.
    passive: bool
    # Its place is chosen afresh when this changes, or when it would cover its subject.
    basis: object
    # The direction in which a subject out of sight lies.
    heading: float | None = None


class TurnBubble(Panel[Shown]):
    _gaps: ClassVar[tuple[float, ...]] = (16, 44, 90, 150)

    def __init__(self, session: TurnSession[Any], tutor: Tutor) -> None:
        self._pupil, self._tutor = session, tutor
        self._placed: tuple[object, Rect] = None, NOWHERE

    @abstractmethod
    def words(self, key: str) -> str: ...

    @abstractmethod
    def _shown(self, hint: Hint) -> Shown | None: ...

    @abstractmethod
    def _needed(self) -> list[Rect]:
        """What it had better not cover. A rectangle that is listed twice counts double."""

    def model(self) -> Shown | None:
        session, hint = self._pupil, self._tutor.lesson
        shown = self._shown(hint) if hint and not (session.dialog or session.services.shell.covered) else None
        if shown is None:
            session.hint_rect = NOWHERE
        return shown

    def paint(self, painter: Painter, model: Shown) -> None:
        session, subject, words = self._pupil, model.subject, self.words(model.key)
        size = bubble.size_of(painter, words)
        basis = model.key, size, model.basis
        if self._placed[0] != basis or self._placed[1].overlaps(subject):
            place = beside(subject, size, self._bounds, self._needed(), self._gaps, self._clearings())
            self._placed = basis, place
        rect = self._placed[1]
        if session.modal and any(rect.overlaps(each) for each in self._needed()):
            return
        session.hint_rect = rect
        painter.opacity = painter.ease(model.key, 1, painter.theme.seconds.count, start=0)
        if model.heading is not None:
            _paint_arrow(painter, subject.centre, model.heading)
        if model.on_field:
            anchor, ring = self._anchor(subject, rect)
        else:
            anchor, ring = bubble.outline(painter, subject).nearest(rect.centre), 0.0
        bubble.paint(painter, rect, words, anchor, ring, None if model.passive else self._tutor.dismiss)

    @property
    def _bounds(self) -> Rect:
        return self._pupil.field_rect.inset(6)

    def _clearings(self) -> list[Rect]:
        """Further places to try, on a screen that is full all round the subject."""
        return []

    def _anchor(self, subject: Rect, rect: Rect) -> tuple[Point, float]:
        """Where the line from the bubble leads, and how far short of that it stops."""
        return subject.nearest(rect.centre), 0.0

    def _keys(self) -> dict[str, str]:
        prompts = self._pupil.prompts
        return {action: prompts.label(action) for action in prompts.table}

    def _controls(self) -> dict[str, Rect]:
        """As much of each as shows."""
        interface = self._pupil.services.interface
        return {
            each.name: each.rect.within(each.clip or interface.canvas)
            for each in interface.controls
            if each.name != "hint"
        }


def _paint_arrow(painter: Painter, middle: Point, heading: float) -> None:
    def at(turn: float, far: float) -> Point:
        return middle[0] + far * math.cos(heading + turn), middle[1] + far * math.sin(heading + turn)

    colors = painter.colors
    painter.box(Rect.around(middle, 2 * ARROW, 2 * ARROW), colors.backdrop, colors.energy, corner=ARROW)
    for start in (at(math.pi, 8), at(1.5, 6), at(-1.5, 6)):
        painter.line(start, at(0, 8), colors.energy, 2.5)
