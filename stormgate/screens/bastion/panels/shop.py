"""The draft and the market."""

from typing import NamedTuple

from stormgate.match.commands import Price, Verdict
from stormgate.modes.bastion import market
from stormgate.modes.bastion.commands import Reroll
from stormgate.modes.bastion.state import GOLD
from stormgate.screens.bastion import orders
from stormgate.screens.bastion.hand import Stall
from stormgate.screens.bastion.panels.boons import boon_place
from stormgate.screens.bastion.panels.offer_cards import LEAST_CARD, OfferPanel
from stormgate.screens.bastion.panels.offers import Display, display
from stormgate.screens.bastion.panels.places import LEAST_ROW, places
from stormgate.screens.bastion.panels.trim import paint_plate
from stormgate.ui import widgets
from stormgate.ui.measure import button_room
from stormgate.ui.painter import Painter, Tip
from stormgate.ui.rect import Rect
from stormgate.ui.widgets import Reaction

# In a narrower plate, the button in the heading has an icon in place of its label.
_LABELLED = 260


class Draft(OfferPanel[tuple[Display, ...]]):
    def build(self) -> tuple[Display, ...] | None:
        state = self.state
        if not (self.in_a_break and state.draft) or state.boon_offer:
            return None
        return tuple(filter(None, (display(self, Stall("draft", each)) for each in range(len(state.draft)))))

    def paint(self, painter: Painter, model: tuple[Display, ...]) -> None:
        at, gold, watching = places(self.session), self.spec.progress.skip_gold, self.session.watching
        label = self.say("skip") if at.draft.width >= _LABELLED else ""
        width = 0 if watching else button_room(painter.kit, label, True, -gold) + 2
        tip = Tip(self.say("draft"), self.say("draft_tip"))
        aside, body = paint_plate(
            painter, "draft head", at.draft, at, self.symbol("run", "draft"), tip, width, True
        )
        weights = [1] * len(model)
        rects, rows = body.columns(weights, at.gap), body.rows(weights, at.gap // 2 + 1)
        if (rects[0].width < LEAST_CARD[0] or body.height < LEAST_CARD[1]) and rows[0].height >= LEAST_ROW:
            rects = rows
        for shown, rect in zip(model, rects, strict=True):
            self.paint_offer(painter, rect, shown)
        if skip := self.order(orders.skip_draft):
            tip = Tip(self.say("skip"), self.say("skip_tip", gold=gold))
            price = Price(GOLD, -gold)
            widgets.button(painter, "skip draft", aside, label, skip, icon="next", price=price, tip=tip)


class _Market(NamedTuple):
    # None where it is sold.
    stalls: tuple[Display | None, ...]
    fee: int
    reroll: Verdict
    reaction: Reaction


class Market(OfferPanel[_Market]):
    def build(self) -> _Market | None:
        session, state = self.session, self.state
        covered = state.boon_offer and boon_place(session).overlaps(places(session).market)
        if covered or not (self.in_a_break and state.market):
            return None
        stalls = tuple(display(self, Stall("market", number)) for number in range(len(state.market)))
        return _Market(
            stalls, market.reroll_price(self.run), session.match.check(Reroll()), session.reaction("reroll")
        )

    def paint(self, painter: Painter, model: _Market) -> None:
        session, at = self.session, places(self.session)
        label = self.say("reroll") if at.market.width >= _LABELLED else ""
        width = 0 if session.watching else button_room(painter.kit, label, True, max(model.fee, 88)) + 2
        tip, look = Tip(self.say("market"), self.say("market_tip")), self.symbol("run", "market")
        aside, body = paint_plate(painter, "market head", at.market, at, look, tip, width)
        gap, across = at.gap // 2 + 1, at.stalls_across
        rows = body.rows([1] * -(-len(model.stalls) // across), gap)
        rects = [rect for row in rows for rect in row.columns([1] * across, gap)]
        for shown, rect in zip(model.stalls, rects, strict=False):
            if shown:
                self.paint_offer(painter, rect, shown)
            else:
                self._paint_sold(painter, rect)
        if reroll := self.order(orders.reroll):
            title = session.keyed(self.say("reroll"), "reroll")
            widgets.button(
                painter,
                "reroll",
                aside,
                label,
                reroll,
                icon="redraw",
                price=Price(GOLD, model.fee),
                short=not model.reroll.allowed,
                enabled=model.reroll.allowed,
                tip=Tip(title, self.say("reroll_tip"), session.reason(model.reroll)),
                reaction=model.reaction,
            )

    def _paint_sold(self, painter: Painter, rect: Rect) -> None:
        colors, words = painter.colors, self.say("sold")
        painter.box(rect, None, colors.outline.towards(colors.backdrop, 0.4))
        if painter.kit.width(words, painter.styles.label) + 8 <= rect.width:
            painter.text(words, rect.centre, painter.styles.label, colors.muted, "centre")
        else:
            painter.icon("done", rect.centre, 14, colors.muted)
