"""A save as bytes: versioned JSON with a marker and a checksum."""

import hashlib
import json
import re
from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any

import msgspec

from stormgate.content.phrase import Phrase
from stormgate.match.match import Match
from stormgate.match.saved import BadSave, Fault, SavedMatch
from stormgate.storage.files import read_at_most
from stormgate.storage.problems import cause_of

MARKER = "stormgate-save"
# The first turns format 1 into format 2, and so on. A new field with a default needs none.
MIGRATIONS: tuple[Callable[[dict[str, Any]], None], ...] = ()
VERSION = len(MIGRATIONS) + 1
MAX_BYTES = 32_000_000

_HEAD = f'{{"format":"{MARKER}",'
_LARGEST_GRANT = 2**53
_Grant = Annotated[int, msgspec.Meta(ge=0, le=_LARGEST_GRANT)]


class Save(msgspec.Struct, frozen=True):
    """The profile and the runs, each by mode. They are written together, so they always match."""

    profile: dict[str, dict[str, _Grant]]
    runs: dict[str, SavedMatch]

    def __post_init__(self) -> None:
        for mode, run in self.runs.items():
            if run.setup.mode != mode:
                raise ValueError(f"the run of {mode} is one of {run.setup.mode}")

    def after(self, match: Match) -> "Save":
        """A match that has ended leaves its grants and, once nothing is left to claim, no run."""
        mode = match.setup.mode
        runs = {name: run for name, run in self.runs.items() if name != mode}
        if not match.outcome or match.at_stake:
            runs[mode] = SavedMatch.of(match)
        # One number that the reader refuses would cost the whole file.
        grants = {name: min(max(amount, 0), _LARGEST_GRANT) for name, amount in match.grants().items()}
        return Save(self.profile | {mode: grants}, runs)


NOTHING = Save({}, {})


def encode(save: Save) -> bytes:
    body = msgspec.to_builtins(save, str_keys=True)
    stored = {"format": MARKER, "version": VERSION, "checksum": _checksum(body), "save": body}
    data = msgspec.json.encode(stored) + b"\n"
    # Better an old save than one that would be refused.
    require_size(len(data))
    return data


def decode(data: bytes) -> Save:
    stored = _parse(data)
    if not isinstance(stored, dict) or stored.get("format") != MARKER:
        raise _foreign()
    version, body = stored.get("version"), stored.get("save")
    if type(version) is not int or version < 1:
        raise BadSave(Fault.DAMAGED, Phrase("cause.no_version"))
    if version > VERSION:
        raise BadSave(Fault.NEWER, Phrase("cause.newer", version=version, known=VERSION))
    try:
        if not isinstance(body, dict) or stored.get("checksum") != _checksum(body):
            raise BadSave(Fault.DAMAGED, Phrase("cause.checksum"))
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


def _parse(data: bytes) -> Any:
    require_size(len(data))
    if data and not data.strip(b"\0"):
        raise BadSave(Fault.ZEROED, Phrase("cause.zeroed"))
    # Takes the encodings and byte order marks that Windows editors leave. Damage fails the checksum.
    text = data.decode(json.detect_encoding(data), "replace").lstrip("\ufeff").rstrip("\0").strip()
    if not text:
        raise BadSave(Fault.EMPTY, Phrase("cause.empty"))
    try:
        return json.loads(text)
    except (ValueError, RecursionError) as error:
        if MARKER not in text and not _HEAD.startswith(text) and '"checksum"' not in text:
            raise _foreign() from None
        if isinstance(error, json.JSONDecodeError) and _ran_out(error):
            raise BadSave(Fault.CUT, Phrase("cause.cut", length=len(text))) from None
        raise BadSave(Fault.DAMAGED, cause_of(error)) from None


def _ran_out(error: json.JSONDecodeError) -> bool:
    """Whether all that follows the error is the start of one string, number or word."""
    return error.msg != "Extra data" and bool(re.fullmatch(r'"[^"]*|[\w.+-]*', error.doc[error.pos :]))


def _foreign() -> BadSave:
    return BadSave(Fault.FOREIGN, Phrase("cause.foreign"))


def _checksum(body: object) -> str:
    """Of the values and not their layout, so that an editor's indents and line ends do no harm."""
    canonical = json.dumps(body, sort_keys=True, separators=(",", ":"), allow_nan=False)
    return hashlib.sha256(canonical.encode()).hexdigest()[:32]
