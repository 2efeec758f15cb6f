"""The widths that bars of buttons are laid out from."""

from collections.abc import Callable, Sequence
from functools import wraps
from typing import Any, Protocol, TypeVar

from stormgate.ui.painter import Kit
from stormgate.ui.rect import Rect


class Setting(Protocol):
    """What places depend on."""

    @property
    def layout(self) -> object: ...

    @property
    def text(self) -> Any: ...

    @property
    def kit(self) -> Kit: ...


S = TypeVar("S", bound=Setting)
P = TypeVar("P")

# As `widgets.button` and `widgets.price_tag` paint them.
_BUTTON_PADDING, _BUTTON_ICON, _BEFORE_PRICE, _PRICE_ICON = 14, 20, 4, 16
_WIDEST_GAP = 16


def price_room(kit: Kit, amount: float) -> float:
    """A refund is negative, and has a plus."""
    return _PRICE_ICON + kit.width("+" * (amount < 0) + kit.whole(abs(amount)), kit.theme.styles.small_number)


def button_room(kit: Kit, label: str, icon: bool = False, amount: float | None = None) -> float:
    """For one with an icon or a price."""
    price = 0 if amount is None else _BEFORE_PRICE + price_room(kit, amount)
    return _BUTTON_PADDING + _BUTTON_ICON * icon + kit.width(label, kit.theme.styles.strong) + price + 1


def row_length(widths: Sequence[float], gap: float) -> float:
    return sum(widths) + gap * (len(widths) - 1)


def place_row(
    band: Rect, widths: dict[str, float], rigid: Sequence[str], close_up: dict[str, int]
) -> dict[str, Rect]:
    """Room to spare goes to the gaps, then to all but the rigid. `close_up` narrows some gaps."""
    gap = min(max((band.width - sum(widths.values())) / (len(widths) - 1), 4), _WIDEST_GAP)
    before = {name: min(close_up.get(name, gap), gap) if place else 0 for place, name in enumerate(widths)}
    fixed = sum(before.values()) + sum(widths.get(name, 0) for name in rigid)
    stretch = (band.width - fixed) / sum(width for name, width in widths.items() if name not in rigid)
    places, right = {}, band.x
    for name, width in widths.items():
        left = right + before[name]
        right = left + width * (1 if name in rigid else stretch)
        places[name] = Rect(round(left), band.y, round(right) - round(left), band.height)
    return places


def remembered(places: Callable[[S], P]) -> Callable[[S], P]:
    """Works them out again only for another layout, language or theme."""
    known: dict[object, P] = {}

    @wraps(places)
    def recall(session: S) -> P:
        basis = session.layout, session.text.language, id(session.kit.theme)
        if basis not in known:
            known.clear()
            known[basis] = places(session)
        return known[basis]

    return recall
