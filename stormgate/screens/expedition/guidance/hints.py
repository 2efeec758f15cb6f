"""What the guide's bubble says, what it points at on the map, and what it keeps clear of."""

import math

from stormgate.content.spec import Point
from stormgate.modes.expedition import purse, sites
from stormgate.screens.expedition import describe, orders
from stormgate.screens.expedition.guidance.guide import Guide
from stormgate.screens.expedition.guidance.lessons import Spot
from stormgate.screens.expedition.guidance.places import hex_rect
from stormgate.screens.expedition.session import Session
from stormgate.screens.hint_bubble import ARROW, Shown, TurnBubble
from stormgate.screens.tutor import Hint
from stormgate.ui.rect import Rect


class HintBubble(TurnBubble):
    def __init__(self, session: Session, guide: Guide) -> None:
        super().__init__(session, guide)
        self._session = session

    def _shown(self, hint: Hint) -> Shown | None:
        session = self._session
        if session.peeking or orders.reads_a_card(session):
            return None
        controls, passive = self._controls(), session.held_card is not None or session.interrupted
        # It stays put while a card under the mouse rises and sinks.
        basis = session.layout, len(controls)
        if not isinstance(hint.aim, Spot):
            rect = controls.get(str(hint.aim))
            return Shown(hint.name, rect, False, passive, basis) if rect else None
        subject, heading = hex_rect(session, hint.aim.at), None
        if not session.in_view(hint.aim.at):
            row = None if hint.aim.aiming else controls.get(f"visit {hint.aim.at}")
            if row and row.height > ARROW:
                return Shown(hint.name, row, False, passive, basis)
            (x, y), edge = subject.centre, session.layout.free.inset(2 * ARROW).nearest(subject.centre)
            if edge != (x, y):
                subject = Rect.around(edge, 2 * ARROW, 2 * ARROW)
                heading = math.atan2(y - edge[1], x - edge[0])
        in_the_way = (
            passive
            and session.mouse
            and session.cursor is not None
            and self._placed[1].contains(session.mouse)
        )
        key = f"{hint.name}_aim" if hint.aim.aiming else hint.name
        return None if in_the_way else Shown(key, subject, True, passive, (basis, subject), heading)

    def _anchor(self, subject: Rect, rect: Rect) -> tuple[Point, float]:
        return subject.centre, subject.width / 2

    def _mine_price(self) -> str:
        """Of the source that is meant, since each costs by the level of its own element."""
        run, hint = self._session.run, self._tutor.lesson
        if hint and hint.name == "mine" and isinstance(hint.aim, Spot):
            return describe.amounts(self._session.text, sites.mine_option(run, hint.aim.at).cost)
        return describe.amounts(self._session.text, purse.amounts(run.spec.encounters.mine_costs[0]))

    def words(self, key: str) -> str:
        session, spec = self._session, self._session.run.spec
        figures = {
            "hold_fee": spec.deck.hold_fee,
            "redraw_fee": spec.deck.redraw_fee,
            "wave": spec.progress.boss_every,
            "price": self._mine_price(),
        }
        return session.text(f"expedition.hint.{key}", **self._keys(), **figures)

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
