"""Finds the guide's bubble a place in which it covers nothing that the player needs."""

import math
from typing import NamedTuple

from stormgate.content.spec import Point
from stormgate.modes.expedition import purse, sites
from stormgate.screens.expedition import describe, orders
from stormgate.screens.expedition.guidance.guide import Guide
from stormgate.screens.expedition.guidance.lessons import Spot
from stormgate.screens.expedition.guidance.places import beside, hex_rect
from stormgate.screens.expedition.session import Session
from stormgate.ui import bubble
from stormgate.ui.painter import Painter
from stormgate.ui.panel import Panel
from stormgate.ui.rect import NOWHERE, Rect

_GAPS = (16, 44, 90, 150)
# Half the size of the arrow that shows the way to a hex out of sight.
_ARROW = 14


class _Shown(NamedTuple):
    key: str
    subject: Rect
    on_map: bool
    # While a card is aimed or a choice is up, it takes no click and no focus.
    passive: bool
    controls: int
    # The direction in which a hex out of sight lies.
    heading: float | None = None


class HintBubble(Panel[_Shown]):
    def __init__(self, session: Session, guide: Guide) -> None:
        self._session = session
        self._guide = guide
        self._placed: tuple[object, Rect] = None, NOWHERE

    def model(self) -> _Shown | None:
        shown = self._shown()
        if shown is None:
            self._session.hint_rect = NOWHERE
        return shown

    def paint(self, painter: Painter, model: _Shown) -> None:
        session = self._session
        words = self.words(model.key)
        size = bubble.size_of(painter, words)
        subject = model.subject
        # It stays put while a card under the mouse rises and sinks.
        basis = model.key, size, session.layout, model.controls, model.on_map and subject
        if self._placed[0] != basis or self._placed[1].overlaps(subject):
            self._placed = basis, beside(subject, size, session.layout.field.inset(6), self._needed(), _GAPS)
        rect = self._placed[1]
        if session.modal and any(rect.overlaps(each) for each in self._needed()):
            return
        session.hint_rect = rect
        painter.opacity = painter.ease(model.key, 1, painter.theme.seconds.count, start=0)
        if model.heading is not None:
            _paint_arrow(painter, subject.centre, model.heading)
        if model.on_map:
            anchor, ring = subject.centre, subject.width / 2
        else:
            anchor, ring = bubble.outline(painter, subject).nearest(rect.centre), 0.0
        bubble.paint(painter, rect, words, anchor, ring, None if model.passive else self._guide.dismiss)

    def _shown(self) -> _Shown | None:
        session, hint = self._session, self._guide.lesson
        if hint is None or session.dialog or session.peeking or session.services.shell.covered:
            return None
        if orders.reads_a_card(session):
            return None
        controls, passive = (
            session.services.interface.controls,
            session.held_card is not None or session.interrupted,
        )
        count = sum(control.name != "hint" for control in controls)
        if not isinstance(hint.aim, Spot):
            rect = self._control(hint.aim)
            return _Shown(hint.name, rect, False, passive, count) if rect else None
        subject, heading = hex_rect(session, hint.aim.at), None
        if not session.in_view(hint.aim.at):
            row = None if hint.aim.aiming else self._control(f"visit {hint.aim.at}")
            if row and row.height > _ARROW:
                return _Shown(hint.name, row, False, passive, count)
            (x, y), edge = subject.centre, session.layout.free.inset(2 * _ARROW).nearest(subject.centre)
            if edge != (x, y):
                subject = Rect.around(edge, 2 * _ARROW, 2 * _ARROW)
                heading = math.atan2(y - edge[1], x - edge[0])
        in_the_way = (
            passive
            and session.mouse
            and session.cursor is not None
            and self._placed[1].contains(session.mouse)
        )
        key = f"{hint.name}_aim" if hint.aim.aiming else hint.name
        return None if in_the_way else _Shown(key, subject, True, passive, count, heading)

    def _control(self, name: object) -> Rect | None:
        """As much of it as shows."""
        interface = self._session.services.interface
        found = (each for each in interface.controls if each.name == name)
        return next((each.rect.within(each.clip or interface.canvas) for each in found), None)

    def _mine_price(self) -> str:
        """Of the source that is meant, since each costs by the level of its own element."""
        run, hint = self._session.run, self._guide.lesson
        if hint and hint.name == "mine" and isinstance(hint.aim, Spot):
            return describe.amounts(self._session.text, sites.mine_option(run, hint.aim.at).cost)
        return describe.amounts(self._session.text, purse.amounts(run.spec.encounters.mine_costs[0]))

    def words(self, key: str) -> str:
        session, spec = self._session, self._session.run.spec
        keys = {action: session.prompts.label(action) for action in session.prompts.table}
        figures = {
            "hold_fee": spec.deck.hold_fee,
            "redraw_fee": spec.deck.redraw_fee,
            "wave": spec.progress.boss_every,
            "price": self._mine_price(),
        }
        return session.text(f"expedition.hint.{key}", **keys, **figures)

    def _needed(self) -> list[Rect]:
        session, interface = self._session, self._session.services.interface
        if session.modal:
            slot = next(one for one in reversed(interface.slots) if one.is_modal)
            stops = [each.rect for each in slot.controls if each.action and not each.is_backdrop]
            return stops + [caption.rect for caption in slot.captions]
        land = session.run.land
        places = {*land.road, land.base, *land.towers, *land.sites, *land.buildings}
        controls = [each.rect for each in interface.controls if each.name != "hint"]
        return [*(hex_rect(session, place) for place in places), *controls, *controls]


def _paint_arrow(painter: Painter, middle: Point, heading: float) -> None:
    def at(turn: float, far: float) -> Point:
        return middle[0] + far * math.cos(heading + turn), middle[1] + far * math.sin(heading + turn)

    colors = painter.colors
    painter.box(Rect.around(middle, 2 * _ARROW, 2 * _ARROW), colors.backdrop, colors.energy, corner=_ARROW)
    for start in (at(math.pi, 8), at(1.5, 6), at(-1.5, 6)):
        painter.line(start, at(0, 8), colors.energy, 2.5)
