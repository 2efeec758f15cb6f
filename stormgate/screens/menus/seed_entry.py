"""Which map a new run gets: a random one, the day's, or that of a typed seed."""

import unicodedata
from datetime import UTC, datetime
from typing import Literal, NamedTuple

from stormgate.match.chance import LARGEST_SEED
from stormgate.ui.text_field import Draft

Source = Literal["random", "daily", "typed"]


def seed_of_the_day() -> int:
    """By UTC, so that it is the same for everyone."""
    return int(datetime.now(UTC).strftime("%Y%m%d"))


class SeedEntry(NamedTuple):
    source: Source = "random"
    # Always empty or a valid seed.
    draft: Draft = Draft()
    # A key in the text catalogue.
    complaint: str | None = None

    @property
    def seed(self) -> int | None:
        if self.source == "typed" and self.draft.text:
            return int(self.draft.text)
        return seed_of_the_day() if self.source == "daily" else None

    def with_typed(self, characters: str) -> "SeedEntry":
        """What would not make a seed is refused whole."""
        if not characters.isdecimal():
            return SeedEntry("typed", self.draft, "new_run.digits_only")
        # Some layouts have digits of their own.
        draft = self.draft.with_typed("".join(str(unicodedata.decimal(digit)) for digit in characters))
        if len(draft.text) > len(str(LARGEST_SEED)) or int(draft.text) > LARGEST_SEED:
            return SeedEntry("typed", self.draft, "new_run.too_large")
        return SeedEntry("typed", draft)
