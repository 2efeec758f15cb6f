"""Paints an offer as a card, a row or a tile, whichever suits its room."""

from collections.abc import Iterable
from typing import TypeVar

from stormgate.modes.bastion.grid import Cell
from stormgate.screens.bastion import glance, orders
from stormgate.screens.bastion.panels.art import paint_art
from stormgate.screens.bastion.panels.base import SettledPanel
from stormgate.screens.bastion.panels.offers import Display, stall_named, suited_by
from stormgate.screens.bastion.panels.trim import paint_line
from stormgate.ui import widgets
from stormgate.ui.fitting import SQUEEZE, one_line, wording_for
from stormgate.ui.painter import Painter
from stormgate.ui.rect import Rect

M = TypeVar("M")

LEAST_CARD, LEAST_ROW_WIDTH = (100, 190), 170
# In a narrower row the price goes under the name.
_PRICE_BESIDE = 240
_UNDER_THE_ART, _PARTNERS, _GLYPH = 126, 42, 15


class OfferPanel(SettledPanel[M]):
    def lights(self, control: str) -> Iterable[Cell]:
        stall = stall_named(control)
        offer = stall.offer(self.state) if stall else None
        return glance.cells_of(self.run, suited_by(self.run, offer)) if offer else ()

    def paint_offer(self, painter: Painter, rect: Rect, shown: Display) -> None:
        colors, name, usable = painter.colors, shown.stall.control, shown.verdict.allowed
        border = colors.outline.towards(shown.look.color, 1 if shown.in_hand else 0.5 * usable)
        price = self.say("price", gold=painter.kit.whole(shown.price.amount)) if shown.price else ""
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
            ink, y = (colors.success, foot.y + 11) if shown.partners else (colors.muted, foot.centre[1])
            painter.text(caption, (x, y), styles.tiny, ink, "centre", foot.width)
            painter.leave_unspoken()
            self._paint_partners(painter, foot.split_top(19)[1], shown, centred=True)

    def _paint_row(self, painter: Painter, rect: Rect, shown: Display) -> None:
        colors, words = painter.colors, shown.words
        art, rest = rect.inset(3).split_left(min(round(rect.height * 1.35), 64, rect.width // 4.5))
        self._paint_art(painter, art, shown)
        rest = Rect(rest.x + 7, rest.centre[1], rest.width - 11, 0).inset(0, -min(rest.height / 2 + 1, 19))
        price_width = widgets.price_width(painter, shown.price) + 6 if shown.price else 0
        beside = rect.width >= _PRICE_BESIDE
        head, note = rest.split_right(price_width * beside)[0].rows([1, 1])
        if shown.price:
            at = rest.right - price_width + 6, (rest if beside else note).centre[1]
            widgets.price_tag(painter, shown.price, at, shown.too_dear)
            note = note.split_right(price_width * (not beside))[0]
        paint_line(
            painter, words.name, head, colors.text if shown.verdict.allowed else colors.muted, strong=True
        )
        room = note.width - self._paint_partners(painter, note, shown, centred=False) - 4
        gist = wording_for(painter.kit, painter.styles.tiny, room, words.gist, words.sort, "")
        painter.text(gist, (note.x, note.centre[1]), painter.styles.tiny, colors.secondary)

    def _paint_tile(self, painter: Painter, rect: Rect, shown: Display) -> None:
        art, foot = rect.inset(2).split_bottom(16)
        self._paint_art(painter, art, shown)
        if shown.price is None:
            self._paint_partners(painter, foot, shown, centred=True)
            return
        figure, colors = painter.kit.whole(shown.price.amount), painter.colors
        ink = colors.danger if shown.too_dear else colors.energy
        painter.text(figure, foot.centre, painter.styles.caption, ink, "centre", foot.width)
        if shown.too_dear:
            painter.icon("lock", art.centre, 14, colors.text)

    def _paint_partners(self, painter: Painter, row: Rect, shown: Display, centred: bool) -> float:
        """The glyphs of those types, in the middle or against the right. Returns their width."""
        types = list(dict.fromkeys(partner.type for partner in shown.partners))
        looks = [self.symbol("run", "synergy")] * (bool(types) and not centred)
        looks += [self.symbol("type", type_) for type_ in types]
        if not looks:
            return 0
        step = min(_GLYPH + 2 + 4 * centred, row.width / len(looks))
        left = row.centre[0] - step * len(looks) / 2 if centred else row.right - step * len(looks)
        for number, look in enumerate(looks):
            size = min(step - 1, _GLYPH + 2 * centred, row.height - 1)
            painter.icon(look.icon, (left + step * (number + 0.5), row.centre[1]), size, look.color)
        return step * len(looks)
