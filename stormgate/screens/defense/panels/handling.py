"""Linking, moving and selling a Conduit: the buttons in the panel, and the right-click menu."""

from functools import partial
from typing import NamedTuple

from stormgate.match.commands import Verdict
from stormgate.modes.defense.commands import RemoveLink
from stormgate.screens.defense import orders
from stormgate.screens.defense.panels import offers
from stormgate.screens.defense.panels.base import DefensePanel
from stormgate.screens.defense.panels.measure import button_room, price_room, row_length
from stormgate.screens.defense.session import Session
from stormgate.screens.defense.targets import Kind, Target
from stormgate.ui import numbers, widgets
from stormgate.ui.cards import Standing
from stormgate.ui.fitting import spread
from stormgate.ui.painter import Painter, Tip
from stormgate.ui.rect import Rect
from stormgate.ui.widgets import Reaction

_MENU_WIDTH, _MENU_ROW, _MENU_PADDING = 148, 30, 5
_ONE_LINE, _GAP = 30, 4


class Handling(NamedTuple):
    name: str
    control: str
    label: str
    verdict: Verdict
    reaction: Reaction

    @property
    def amount(self) -> int | None:
        return self.verdict.price.amount if self.verdict.price else None

    @property
    def short(self) -> bool:
        return offers.standing(self.verdict) is Standing.SHORT


def handlings(session: Session, place: str) -> tuple[Handling, ...]:
    return tuple(
        Handling(
            name,
            f"{place} {name}",
            session.text(f"conduit.{name}"),
            orders.check_handling(session, name),
            session.reaction(f"{place} {name}"),
        )
        for name in orders.HANDLINGS
    )


def paint_handlings(painter: Painter, session: Session, row: tuple[Handling, ...], rect: Rect) -> None:
    """Each has its price beside its name or, if they would not fit so, under it."""
    kit = painter.kit
    widths = [button_room(kit, one.label, amount=one.amount) for one in row]
    if row_length(widths, _GAP) <= rect.width:
        for one, place in zip(row, spread(rect.split_bottom(_ONE_LINE)[1], widths, _GAP), strict=True):
            _paint_button(painter, session, one, place, tip=_tip(session, one))
        return
    widths = [
        max(kit.width(one.label, painter.styles.caption), price_room(kit, one.amount or 0)) + 6 for one in row
    ]
    for one, place in zip(row, spread(rect, widths, _GAP), strict=True):
        _paint_tall_button(painter, session, one, place)


def _tip(session: Session, one: Handling) -> Tip:
    share = numbers.percent(session.battle.spec.arsenal.conduit.refund)
    title = session.keyed(one.label, one.name)
    return offers.tip(session, title, one.verdict, session.text(f"conduit.{one.name}_tip", share=share))


def _paint_button(
    painter: Painter,
    session: Session,
    one: Handling,
    rect: Rect,
    icon: str | None = None,
    tip: Tip | None = None,
) -> None:
    widgets.button(
        painter,
        one.control,
        rect,
        one.label,
        partial(orders.handle, session, one.name, one.control),
        icon=icon,
        price=one.verdict.price,
        short=one.short,
        enabled=one.verdict.allowed,
        tip=tip,
        reaction=one.reaction,
    )


def _paint_tall_button(painter: Painter, session: Session, one: Handling, rect: Rect) -> None:
    colors, price = painter.colors, one.verdict.price
    action = partial(orders.handle, session, one.name, one.control)
    rect = widgets.card(painter, one.control, rect, colors.outline, action, _tip(session, one), one.reaction)
    (x, y), ink = rect.centre, colors.text if one.verdict.allowed else colors.muted
    painter.text(one.label, (x, y - 9 * bool(price)), painter.styles.caption, ink, "centre", rect.width - 6)
    if price:
        widgets.price_tag(painter, price, (x - widgets.price_width(painter, price) / 2, y + 7), one.short)


class Menu(DefensePanel[tuple[Target, tuple[Handling, ...]]]):
    def model(self) -> tuple[Target, tuple[Handling, ...]] | None:
        target = self.session.menu
        return target and (target, handlings(self.session, "menu") if target.kind is Kind.CONDUIT else ())

    def paint(self, painter: Painter, model: tuple[Target, tuple[Handling, ...]]) -> None:
        (target, row), unlink = model, self.text("conduit.unlink")
        layout, colors, rows = self.session.layout, painter.colors, len(row) or 1
        x, y = layout.to_canvas(target.point)
        height = rows * (_MENU_ROW + 3) + 2 * _MENU_PADDING - 3
        needs = [button_room(painter.kit, one.label, True, one.amount) for one in row]
        width = max(
            round(max(needs or [button_room(painter.kit, unlink, True)])) + 2 * _MENU_PADDING + 6, _MENU_WIDTH
        )
        beside = target.radius * layout.scale + 10 + width / 2
        side = 1 if x + beside + width / 2 < layout.field.right else -1
        rect = Rect.around((x + side * beside, y), width, height).kept_inside(layout.field.inset(4))
        painter.opacity = painter.ease("appear", 1, start=0.3)
        painter.backdrop("menu", self._close)
        painter.control("menu", rect)
        painter.box(rect, colors.bar, colors.charge, corner=10, glow=10)
        places = rect.inset(_MENU_PADDING).rows([1] * rows, gap=3)
        for one, place in zip(row, places, strict=False):
            _paint_button(painter, self.session, one, place, icon=one.name)
        if not row:
            action = partial(self._unlink, target.id)
            widgets.button(painter, "menu unlink", places[0], unlink, action, icon="unlink")

    def _unlink(self, link: int) -> None:
        self.session.attempt(RemoveLink(link))
        self._close()

    def _close(self) -> None:
        self.session.menu = None
