"""Linking, moving and selling a Conduit: the buttons in the panel."""

from functools import partial
from typing import NamedTuple

from stormgate.match.commands import Verdict, refuse
from stormgate.modes.defense import links
from stormgate.modes.defense.trials.battle import NOT_IN_TRIAL
from stormgate.screens.defense import network, orders
from stormgate.screens.defense.panels import offers
from stormgate.screens.defense.session import Session
from stormgate.ui import numbers, widgets
from stormgate.ui.cards import Standing
from stormgate.ui.fitting import spread
from stormgate.ui.measure import button_room, price_room, row_length
from stormgate.ui.painter import Painter, Tip
from stormgate.ui.rect import Rect
from stormgate.ui.widgets import Reaction

_ONE_LINE, _GAP = 30, 4


class Handling(NamedTuple):
    name: str
    control: str
    label: str
    verdict: Verdict
    reaction: Reaction
    # Of what it would break.
    warning: str

    @property
    def amount(self) -> int | None:
        return self.verdict.price.amount if self.verdict.price else None

    @property
    def barred(self) -> bool:
        return self.verdict.reason == NOT_IN_TRIAL

    @property
    def short(self) -> bool:
        return offers.standing(self.verdict) is Standing.SHORT


def _priced_if_allowed(verdict: Verdict) -> Verdict:
    return refuse(NOT_IN_TRIAL) if verdict.reason == NOT_IN_TRIAL else verdict


def handlings(session: Session, place: str) -> tuple[Handling, ...]:
    own = links.links_of(session.battle, session.selected.id) if session.selected else {}
    return tuple(
        Handling(
            name,
            f"{place} {name}",
            session.text(f"conduit.{name}"),
            _priced_if_allowed(orders.check_handling(session, name)),
            session.reaction(f"{place} {name}"),
            network.breakage(session, own) if name == "sell" else "",
        )
        for name in orders.HANDLINGS
    )


def paint_handlings(painter: Painter, session: Session, row: tuple[Handling, ...], rect: Rect) -> None:
    """Each has its price beside its name or, if they would not fit so, under it."""
    kit = painter.kit
    widths = [button_room(kit, one.label, one.barred, one.amount) for one in row]
    if row_length(widths, _GAP) <= rect.width:
        for one, place in zip(row, spread(rect.split_bottom(_ONE_LINE)[1], widths, _GAP), strict=True):
            _paint_button(painter, session, one, place)
        return
    widths = [
        max(kit.width(one.label, painter.styles.caption), price_room(kit, one.amount or 0)) + 6 for one in row
    ]
    for one, place in zip(row, spread(rect, widths, _GAP), strict=True):
        _paint_tall_button(painter, session, one, place)


def _tip(session: Session, one: Handling) -> Tip:
    share = numbers.percent(session.battle.spec.arsenal.conduit.refund)
    title = session.keyed(one.label, one.name)
    tip = offers.tip(session, title, one.verdict, session.text(f"conduit.{one.name}_tip", share=share))
    return tip._replace(warning=tip.warning or one.warning)


def _paint_button(painter: Painter, session: Session, one: Handling, rect: Rect) -> None:
    widgets.button(
        painter,
        one.control,
        rect,
        one.label,
        partial(orders.handle, session, one.name, one.control),
        icon="lock" if one.barred else None,
        price=one.verdict.price,
        short=one.short,
        enabled=one.verdict.allowed,
        tip=_tip(session, one),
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
