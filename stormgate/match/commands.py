"""Commands are the only way into a match, for players, bots and replays alike."""

from collections.abc import Mapping
from typing import Annotated, NamedTuple

import msgspec

# As far as every JSON reader keeps a whole number exact.
LARGEST_AMOUNT = 2**53
Amount = Annotated[int, msgspec.Meta(ge=0, le=LARGEST_AMOUNT)]


class Command(msgspec.Struct, frozen=True, tag=True, tag_field="command"):
    pass


class Rewind(Command, frozen=True):
    """Given to an earlier moment of a run. It carries what lasts, so the run still follows from its log."""

    count: Amount  # this one included
    # What the profile holds now.
    grants: dict[str, Amount]
    # What each wave has paid it, in the mode's own terms.
    ledger: dict[str, Amount]


class TakeOver(Command, frozen=True):
    """From here on it is practice, which neither pays the profile nor spends of it."""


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


def afford(price: Price, balance: int) -> Verdict:
    missing = price.amount - balance
    return refuse(f"needs_{price.currency}", price, missing=missing) if missing > 0 else Verdict(price)
