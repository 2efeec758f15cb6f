"""A save as bytes: versioned JSON with a marker and a checksum."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import msgspec

from stormgate.content.phrase import Phrase
from stormgate.match.commands import LARGEST_AMOUNT, Amount
from stormgate.match.match import Match
from stormgate.match.replay import canonical
from stormgate.match.saved import BadSave, Fault, SavedMatch
from stormgate.storage import envelope
from stormgate.storage.files import read_at_most
from stormgate.storage.problems import cause_of

MARKER = "stormgate-save"
# The first turns format 1 into format 2, and so on. A new field with a default needs none.
MIGRATIONS: tuple[Callable[[dict[str, Any]], None], ...] = ()
VERSION = len(MIGRATIONS) + 1
MAX_BYTES = 32_000_000


class Save(msgspec.Struct, frozen=True):
    """The profile and the runs. They are written together, so they always match."""

    profile: dict[str, dict[str, Amount]]  # by account
    runs: dict[str, SavedMatch]  # by mode
    # A Trial and a take-over, by slot. They lie apart, since older games refuse them among the runs.
    side_runs: dict[str, SavedMatch] = {}

    def __post_init__(self) -> None:
        for slot, run in self.slots.items():
            if run.slot != slot:
                raise ValueError(f"the run of {slot} is one of {run.slot}")

    @property
    def slots(self) -> dict[str, SavedMatch]:
        return self.runs | self.side_runs

    def after(self, match: Match) -> "Save":
        """A match that has ended leaves its grants and, once nothing is left to claim, no run."""
        slots = {slot: run for slot, run in self.slots.items() if slot != match.slot}
        if not match.outcome or match.at_stake:
            slots[match.slot] = SavedMatch.of(match)
        runs = {slot: run for slot, run in slots.items() if slot == run.setup.mode}
        side_runs = {slot: run for slot, run in slots.items() if slot not in runs}
        return Save(self._profile_after(match), runs, side_runs)

    def _profile_after(self, match: Match) -> dict[str, dict[str, int]]:
        if match.practice:
            return self.profile
        # One number that the reader refuses would cost the whole file.
        grants = {name: min(max(amount, 0), LARGEST_AMOUNT) for name, amount in match.grants().items()}
        if match.setup.trial:
            # These are records, and one that a rewound attempt has set stands.
            held = self.profile.get(match.setup.account, {})
            grants = held | {name: max(amount, held.get(name, 0)) for name, amount in grants.items()}
        return self.profile | {match.setup.account: grants}


NOTHING = Save({}, {})


def encode(save: Save) -> bytes:
    body = msgspec.to_builtins(save, str_keys=True)
    stored = {
        "format": MARKER,
        "version": VERSION,
        "checksum": envelope.checksum(canonical(body)),
        "save": body,
    }
    data = msgspec.json.encode(stored) + b"\n"
    # Better an old save than one that would be refused.
    require_size(len(data))
    return data


def decode(data: bytes) -> Save:
    require_size(len(data))
    version, body = envelope.opened(data, MARKER, VERSION, "save", Phrase("cause.foreign"))
    try:
        for migrate in MIGRATIONS[version - 1 :]:
            migrate(body)
        return msgspec.convert(body, Save)
    except (msgspec.ValidationError, ValueError, LookupError, TypeError, RecursionError) as error:
        raise BadSave(Fault.DAMAGED, cause_of(error)) from None


def read_bytes(path: Path) -> bytes | None:
    """None if there is no such file."""
    try:
        return read_at_most(path, MAX_BYTES)
    except (FileNotFoundError, NotADirectoryError):
        return None
    except OSError as error:
        raise BadSave(Fault.UNREADABLE, cause_of(error)) from None


def require_size(size: int) -> None:
    if size > MAX_BYTES:
        raise BadSave(Fault.OVERSIZED, Phrase("cause.too_large", megabytes=MAX_BYTES // 1_000_000))
