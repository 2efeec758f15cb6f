"""The choice of a boon, and the boons and perks that the run has."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from stormgate.modes.bastion.grid import Cell
from stormgate.modes.bastion.run import Run
from stormgate.modes.bastion.specs import GiftSpec
from stormgate.screens.bastion import describe, glance, orders
from stormgate.screens.bastion.hand import boon_control
from stormgate.screens.bastion.panels.base import SettledPanel
from stormgate.screens.bastion.panels.places import places
from stormgate.screens.bastion.panels.trim import paint_line, paint_medallion, paint_plate
from stormgate.screens.bastion.session import Session
from stormgate.ui import widgets
from stormgate.ui.chips import Chip, paint_chips
from stormgate.ui.painter import Painter, Tip
from stormgate.ui.rect import Rect
from stormgate.ui.scrolling import GUTTER, scrolled
from stormgate.ui.symbols import Symbol

# With less height for each, the choice takes the market's room too.
_LEAST_OPTION, _NAME, _WIDE = 70, 20, 260


def boon_place(session: Session) -> Rect:
    at = places(session)
    roomy = (at.draft.height - at.head) / session.run.spec.progress.offered >= _LEAST_OPTION
    return at.draft if roomy else at.draft.joined(at.market)


def _favoured(run: Run, gift: GiftSpec) -> set[int]:
    """The pieces whose numbers it changes."""
    return {
        id_
        for id_, piece in run.state.pieces.items()
        if (gift.adds or gift.times)
        and gift.type in (None, piece.type)
        and piece.shape in (gift.shapes or [piece.shape])
    }


class _Option(NamedTuple):
    look: Symbol
    gist: str
    held: int
    most: int
    tip: Tip


class BoonChoice(SettledPanel[tuple[_Option, ...]]):
    def build(self) -> tuple[_Option, ...] | None:
        return tuple(map(self._option, self.state.boon_offer)) or None if self.in_a_break else None

    def _option(self, name: str) -> _Option:
        words, rules = describe.boon(self.text, self.spec, name), self.spec.progress.boons[name]
        held, lines = self.state.boons.count(name), [words.body]
        if rules.shapes or rules.type:
            lines.append(self.say("boon_suits", count=len(_favoured(self.run, rules))))
        lines.append(self.say("boon_held", held=held, most=rules.most))
        return _Option(
            self.symbol("boon", name), words.gist, held, rules.most, Tip(words.name, "\n".join(lines))
        )

    def lights(self, control: str) -> Iterable[Cell]:
        for number, name in enumerate(self.state.boon_offer):
            if control == boon_control(number):
                return glance.cells_of(self.run, _favoured(self.run, self.spec.progress.boons[name]))
        return ()

    def paint(self, painter: Painter, model: tuple[_Option, ...]) -> None:
        at, look = places(self.session), self.symbol("run", "xp")
        tip = Tip(self.say("choose_boon"), self.say("choose_boon_tip"))
        view = paint_plate(painter, "boon choice", boon_place(self.session), at, look, tip, urgent=True)[1]
        wide, gap = view.width >= _WIDE, at.gap // 2 + 1
        style, indent = (painter.styles.body, 66) if wide else (painter.styles.tiny, 36)

        def heights(width: float) -> list[float]:
            return [_NAME + 6 + painter.kit.height(each.gist, style, width - indent - 6) for each in model]

        if sum(heights(view.width)) + gap * (len(model) - 1) > view.height:
            view = view.split_right(GUTTER - at.padding)[0]
        needs = heights(view.width)
        with scrolled(
            painter, "boon options", view, (view.width, sum(needs) + gap * (len(model) - 1))
        ) as body:
            spare = (body.height - sum(needs) - gap * (len(model) - 1)) / len(model)
            rects = body.rows([need + spare for need in needs], gap)
            for number, (option, rect, need) in enumerate(zip(model, rects, needs, strict=True)):
                border, action = (
                    painter.colors.outline.towards(option.look.color, 0.5),
                    self.order(orders.choose_boon, number),
                )
                rect = widgets.card(
                    painter, boon_control(number), rect, border, action, option.tip, label=option.tip.title
                )
                paint_medallion(
                    painter,
                    (rect.x + indent / 2, rect.centre[1]),
                    min(indent * 0.72, rect.height - 8),
                    option.look,
                )
                head, words = Rect(
                    rect.x + indent, rect.centre[1] - need / 2 + 2, rect.width - indent - 6, need
                ).split_top(_NAME)
                head, pips = head.split_right(min(9 * option.most, 36))
                paint_line(painter, option.tip.title, head, option.look.color, strong=True)
                widgets.pips(painter, pips.inset(0, 7), option.held, option.most, option.look.color)
                painter.paragraph(option.gist, words, style, painter.colors.text)


class BoonRow(SettledPanel[tuple[Chip, ...]]):
    """The first chip lists them all, with the perks."""

    def basis(self) -> object:
        return len(self.state.boons), self.text.language

    def build(self) -> tuple[Chip, ...] | None:
        state, chips = self.state, []
        for name, count in Counter(state.boons).items():
            words = describe.boon(self.text, self.spec, name)
            title = self.say("times", name=words.name, count=count) if count > 1 else words.name
            chips.append(
                Chip(
                    f"held {name}",
                    self.symbol("boon", name),
                    str(count) * (count > 1),
                    Tip(title, words.body),
                )
            )
        perks = [self.name("perk", name) for name in state.perks]
        lists = {"boons_tip": [chip.tip.title for chip in chips], "perks_tip": perks}
        lines = [self.say(key, names=self.text.listed(names)) for key, names in lists.items() if names]
        lead = Chip("boons", self.symbol("run", "xp"), "", Tip(self.say("boons"), "\n".join(lines)))
        return (lead, *chips) if lines else None

    def lights(self, control: str) -> Iterable[Cell]:
        kind, _, name = control.partition(" ")
        boon = self.spec.progress.boons.get(name) if kind == "held" else None
        return glance.cells_of(self.run, _favoured(self.run, boon)) if boon else ()

    def paint(self, painter: Painter, model: tuple[Chip, ...]) -> None:
        row = places(self.session).boons
        paint_chips(painter, row, model[: int(row.width // row.height)])
