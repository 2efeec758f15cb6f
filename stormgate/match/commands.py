"""Commands are the only way into a match, for players, bots and replays alike."""

from collections.abc import Mapping
from typing import NamedTuple

import msgspec


class Command(msgspec.Struct, frozen=True, tag=True, tag_field="command"):
    pass


class Price(NamedTuple):
    """A negative amount is a refund."""

    currency: str
    amount: int


class Verdict(msgspec.Struct, frozen=True):
    """The answer to "may I?". A refusal still carries the price, where there is one to show."""

    price: Price | None = None
    # A key in the text catalogue's `refusal` section, and the values for its placeholders.
    reason: str | None = None
    details: Mapping[str, object] = {}

    @property
    def allowed(self) -> bool:
        return self.reason is None


FREE = Verdict()


def refuse(reason: str, price: Price | None = None, **details: object) -> Verdict:
    return Verdict(price, reason, details)
