"""Finds the guide's bubble a place in which it covers nothing that the player needs."""

from typing import NamedTuple

from stormgate.screens.expedition.guidance.guide import Guide
from stormgate.screens.expedition.guidance.lessons import Spot
from stormgate.screens.expedition.guidance.places import beside, hex_rect
from stormgate.screens.expedition.session import Session
from stormgate.ui import bubble
from stormgate.ui.painter import Painter
from stormgate.ui.panel import Panel
from stormgate.ui.rect import NOWHERE, Rect

_GAPS = (16, 44, 90, 150)


class _Shown(NamedTuple):
    key: str
    subject: Rect
    on_map: bool
    # While a card is aimed or a choice is up, it takes no click and no focus.
    passive: bool
    controls: int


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
        if model.on_map:
            anchor, ring = subject.centre, subject.width / 2
        else:
            anchor, ring = bubble.outline(painter, subject).nearest(rect.centre), 0.0
        bubble.paint(painter, rect, words, anchor, ring, None if model.passive else self._guide.dismiss)

    def _shown(self) -> _Shown | None:
        session, hint = self._session, self._guide.lesson
        if hint is None or session.dialog or session.peeking or session.services.shell.covered:
            return None
        controls, passive = (
            session.services.interface.controls,
            session.held_card is not None or session.interrupted,
        )
        count = sum(control.name != "hint" for control in controls)
        if not isinstance(hint.aim, Spot):
            rect = next(
                (
                    each.rect.within(each.clip or session.layout.canvas)
                    for each in controls
                    if each.name == hint.aim
                ),
                None,
            )
            return _Shown(hint.name, rect, False, passive, count) if rect else None
        subject = hex_rect(session, hint.aim.at)
        in_the_way = (
            passive
            and session.mouse
            and session.cursor is not None
            and self._placed[1].contains(session.mouse)
        )
        if in_the_way or not session.layout.field.contains(subject.centre):
            return None
        return _Shown(f"{hint.name}_aim" if hint.aim.aiming else hint.name, subject, True, passive, count)

    def words(self, key: str) -> str:
        session, spec = self._session, self._session.run.spec
        keys = {action: session.prompts.label(action) for action in session.prompts.table}
        figures = {
            "hold_fee": spec.deck.hold_fee,
            "redraw_fee": spec.deck.redraw_fee,
            "wave": spec.progress.boss_every,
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
