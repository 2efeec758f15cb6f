"""Paints an offer as a card, a row or a tile, whichever suits its room."""

from collections.abc import Iterable
from typing import TypeVar

from stormgate.modes.bastion.grid import Cell
from stormgate.screens.bastion import glance, orders
from stormgate.screens.bastion.panels.art import paint_art
from stormgate.screens.bastion.panels.base import SettledPanel
from stormgate.screens.bastion.panels.offers import Display, Partner, stall_named, suited_by
from stormgate.screens.bastion.panels.trim import paint_line
from stormgate.ui import widgets
from stormgate.ui.fitting import SQUEEZE, one_line
from stormgate.ui.painter import Painter
from stormgate.ui.rect import Rect

M = TypeVar("M")

LEAST_CARD, LEAST_ROW_WIDTH = (100, 190), 170
# In a narrower row the price goes under the name.
_PRICE_BESIDE = 240
_UNDER_THE_ART, _PARTNERS, _GLYPH = 126, 45, 15


class OfferPanel(SettledPanel[M]):
    def lights(self, control: str) -> Iterable[Cell]:
        stall = stall_named(control)
        offer = stall.offer(self.state) if stall else None
        return glance.cells_of(self.run, suited_by(self.run, offer)) if offer else ()

    def paint_offer(self, painter: Painter, rect: Rect, shown: Display) -> None:
        colors, name, usable = painter.colors, shown.stall.control, shown.verdict.allowed
        border = colors.outline.towards(shown.look.color, 1 if shown.in_hand else 0.5 * usable)
        price = self.say("price", gold=painter.kit.whole(shown.price.amount)) if shown.price else ""
        price = f"{self.say('from')} {price}" if shown.price_varies else price
        label, action = (
            self.text.listed(filter(None, (shown.words.name, price))),
            self.order(orders.use_offer, shown.stall),
        )
        tip = None if shown.in_hand else shown.tip
        rect = widgets.card(
            painter, name, rect, border, action, tip, shown.reaction, -12 * shown.in_hand, label=label
        )
        if rect.width >= LEAST_ROW_WIDTH and rect.width > rect.height:
            self._paint_row(painter, rect, shown)
        elif rect.width >= LEAST_CARD[0] and rect.height >= LEAST_CARD[1]:
            self._paint_card(painter, rect, shown)
        else:
            self._paint_tile(painter, rect, shown)

    def _paint_art(self, painter: Painter, rect: Rect, shown: Display) -> None:
        """What cannot be had is dim, and so is what has been taken up."""
        painter.opacity = 0.4 if shown.in_hand or not shown.verdict.allowed else 1
        paint_art(painter, self, rect, shown.offer, shown.look)
        painter.opacity = 1

    def _paint_card(self, painter: Painter, rect: Rect, shown: Display) -> None:
        kit, colors, styles, words = painter.kit, painter.colors, painter.styles, shown.words
        art, rest = rect.inset(4).split_top(rect.height - _UNDER_THE_ART - 8)
        self._paint_art(painter, art, shown)
        rest, foot = rest.inset(1, 0).split_bottom(_PARTNERS)
        x, y = rest.centre[0], rest.y + 12
        name, sort = words.name, words.sort
        if shown.offer.ware == "piece":
            name, sort = (
                self.name("shape", shown.offer.shape or ""),
                self.name("type", shown.offer.type or ""),
            )
        elif shown.offer.ware == "upgrade":
            sort = self.say("one_level")
        else:
            given = next(each for each in ("shape", "type", "trait") if getattr(shown.offer, each))
            name = self.name(given, getattr(shown.offer, given))
        for line, style, ink in (
            (sort, styles.caption, shown.look.color),
            (name, styles.strong, colors.text),
        ):
            painter.text(
                one_line(kit, line, style, rest.width * SQUEEZE), (x, y), style, ink, "centre", rest.width
            )
            y += 17
        most = 3 if shown.offer.type else 5
        lines = kit.wrap(words.gist, styles.tiny, rest.width)
        for number, line in enumerate(lines[:most]):
            cut = number == most - 1 and len(lines) > most
            painter.text(
                line + "…" * cut, (x, y + 14 * number), styles.tiny, colors.secondary, "centre", rest.width
            )
        if shown.offer.type:
            painter.line((foot.x + 6, foot.y + 1), (foot.right - 6, foot.y + 1), colors.outline)
            caption = self.say("partners" if shown.partners else "no_partners")
            ink, y = (colors.success, foot.y + 9) if shown.partners else (colors.muted, foot.centre[1])
            painter.text(caption, (x, y), styles.tiny, ink, "centre", foot.width)
            painter.leave_unspoken()
            for partner, row in zip(shown.partners, foot.split_top(16)[1].rows([1, 1]), strict=False):
                width = min(self._partner_width(painter, partner), row.width)
                self._paint_partner(painter, Rect.around(row.centre, width, row.height), partner)

    def _paint_row(self, painter: Painter, rect: Rect, shown: Display) -> None:
        colors, words = painter.colors, shown.words
        art, rest = rect.inset(3).split_left(min(round(rect.height * 1.35), 64, rect.width // 4.5))
        self._paint_art(painter, art, shown)
        rest = Rect(rest.x + 7, rest.centre[1], rest.width - 11, 0).inset(0, -min(rest.height / 2 + 1, 19))
        price_width = widgets.price_width(painter, shown.price) + 6 if shown.price else 0
        lead = painter.kit.width(self.say("from"), painter.styles.tiny) + 4 if shown.price_varies else 0
        beside = rect.width >= _PRICE_BESIDE
        head, note = rest.split_right((price_width + lead) * beside)[0].rows([1, 1])
        if shown.price:
            at = rest.right - price_width + 6, (rest if beside else note).centre[1]
            widgets.price_tag(painter, shown.price, at, shown.too_dear)
            if lead:
                painter.text(self.say("from"), (at[0] - lead, at[1]), painter.styles.tiny, colors.energy)
            note = note.split_right((price_width + lead) * (not beside))[0]
        used = paint_line(
            painter, words.name, head, colors.text if shown.verdict.allowed else colors.muted, strong=True
        )
        for partner in shown.partners[:1]:
            if (width := self._partner_width(painter, partner)) + used + 10 <= head.width:
                self._paint_partner(painter, head.split_right(width + 2)[1], partner)
        gist = one_line(painter.kit, words.gist or words.sort, painter.styles.tiny, note.width * SQUEEZE)
        painter.text(gist, (note.x, note.centre[1]), painter.styles.tiny, colors.secondary, room=note.width)

    def _paint_tile(self, painter: Painter, rect: Rect, shown: Display) -> None:
        art, foot = rect.inset(2).split_bottom(16)
        self._paint_art(painter, art, shown)
        if shown.price is None:
            for number, partner in enumerate(shown.partners):
                look, step = self.symbol("synergy", partner.synergy), min(_GLYPH + 4, foot.width / 2)
                x = foot.centre[0] + step * (number - (len(shown.partners) - 1) / 2)
                painter.icon(look.icon, (x, foot.centre[1]), min(step - 1, _GLYPH), look.color)
            return
        figure, colors = painter.kit.whole(shown.price.amount) + "+" * shown.price_varies, painter.colors
        ink = colors.danger if shown.too_dear else colors.energy
        painter.text(figure, foot.centre, painter.styles.caption, ink, "centre", foot.width)
        if shown.too_dear:
            painter.icon("lock", art.centre, 14, colors.text)

    def _partner_width(self, painter: Painter, partner: Partner) -> float:
        return _GLYPH + 1 + painter.kit.width(self.name("synergy", partner.synergy), painter.styles.tiny)

    def _paint_partner(self, painter: Painter, row: Rect, partner: Partner) -> None:
        """The glyph of the type that it would touch, and the name of their synergy."""
        glyph, style, room = self.symbol("type", partner.type), painter.styles.tiny, row.width - _GLYPH
        painter.icon(glyph.icon, (row.x + 6, row.centre[1]), 12, glyph.color)
        name = one_line(painter.kit, self.name("synergy", partner.synergy), style, room * SQUEEZE)
        ink = self.symbol("synergy", partner.synergy).color
        painter.text(name, (row.x + _GLYPH, row.centre[1]), style, ink, room=room)
