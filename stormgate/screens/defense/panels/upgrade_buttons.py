"""The upgrades as buttons, which say as much as they have room for."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from stormgate.modes.defense.specs import UPGRADE_STATS
from stormgate.screens.defense import orders
from stormgate.screens.defense.session import Session
from stormgate.ui import widgets
from stormgate.ui.cards import Card, Standing
from stormgate.ui.measure import button_room
from stormgate.ui.painter import Painter
from stormgate.ui.rect import Rect


class Look(NamedTuple):
    label: str
    icon: str | None
    width: float


def fullest_looks(
    session: Session, cards: tuple[Card, ...], fit: Callable[[list[float]], bool]
) -> tuple[Look, ...]:
    """The fullest look that all the upgrade buttons have room for."""
    options = list(zip(*(_possible_looks(session, card) for card in cards), strict=True))
    return next((looks for looks in options if fit([look.width for look in looks])), options[-1])


def _possible_looks(session: Session, card: Card) -> list[Look]:
    maxed, locked = card.standing is Standing.MAXED, card.standing is Standing.LOCKED
    full = session.text("upgrade.maxed" if maxed else "upgrade.counted", stat=card.title, count=card.corner)
    icon, amount = (
        "lock" if locked else card.icon,
        None if locked or not card.price else card.price.amount,
    )
    # A button with neither icon nor price would be set in capitals.
    optional = icon if amount is None else None
    looks = [
        (full, icon),
        (full, optional),
        (card.title, optional),
        (card.note if maxed else card.corner, icon),
    ]
    return [
        Look(label.strip(), shown, button_room(session.kit, label.strip(), bool(shown), amount))
        for label, shown in looks
    ]


def paint_upgrades(
    painter: Painter, session: Session, cards: tuple[Card, ...], looks: tuple[Look, ...], places: list[Rect]
) -> None:
    colors = painter.colors
    for card, stat, look, place in zip(cards, UPGRADE_STATS, looks, places, strict=True):
        standing = card.standing
        widgets.button(
            painter,
            card.name,
            place,
            look.label,
            partial(orders.upgrade, session, stat, card.name),
            icon=look.icon,
            price=None if standing is Standing.LOCKED else card.price,
            short=standing is Standing.SHORT,
            enabled=standing is Standing.READY,
            border={Standing.READY: colors.success, Standing.MAXED: colors.energy}.get(standing),
            tip=card.tip,
            reaction=card.reaction,
        )
