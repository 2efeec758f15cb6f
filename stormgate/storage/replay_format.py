"""A replay as bytes: versioned JSON with a marker and a checksum, under gzip."""

import gzip
import json
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import pairwise
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from stormgate.combat.snapshot import require
from stormgate.content.phrase import Phrase
from stormgate.match.chance import LARGEST_SEED
from stormgate.match.replay import SNAPSHOT_TICKS, About, BadReplay, Replay, Snapshot, canonical
from stormgate.match.saved import BadSave
from stormgate.storage import envelope, save_format
from stormgate.storage.files import read_at_most
from stormgate.storage.problems import cause_of

T = TypeVar("T")

MARKER = "stormgate-replay"
VERSION = 1
SUFFIX = ".replay"
MAX_BYTES = 32_000_000  # unpacked

_GZIP, _GZIP_WINDOW = b"\x1f\x8b", 31
# Deflated, with a comment, no date, and from no particular system.
_GZIP_HEADER = _GZIP + b"\x08\x10\0\0\0\0\0\xff"
_HEAD, _ABOUT = f'{{"format":"{MARKER}","version":{VERSION},', '"replay":{"about":'
_HEAD_BYTES = 8192


def encode(replay: Replay) -> bytes:
    """In small pieces, since each holds the interpreter's lock. Raises BadReplay if it is too large."""
    parts = {
        name: canonical(msgspec.to_builtins(getattr(replay, name))) for name in ("about", "log", "marks")
    }
    for name in ("earlier", "snapshots"):
        parts[name] = f"[{','.join(map(_snapshot_text, getattr(replay, name)))}]"
    body = _object(parts)
    data = f'{_HEAD}"checksum":"{envelope.checksum(body)}","replay":{body}}}\n'.encode()
    _require_size(len(data))
    packed = gzip.compress(data, compresslevel=6, mtime=0)[len(_GZIP_HEADER) :]
    return _header_for(packed) + packed


def decode(data: bytes) -> Replay:
    """Also takes one that has been unpacked. Raises BadReplay."""
    _require_size(len(data))
    data = _unpacked(data) if data.startswith(_GZIP) else data
    is_save = save_format.MARKER.encode() in data[:100]
    foreign = Phrase("replay_cause.is_save" if is_save else "replay_cause.foreign")
    with _explained():
        _, body = envelope.opened(data, MARKER, VERSION, "replay", foreign)
        for snapshot in (*body["snapshots"], *body["earlier"]):
            snapshot["state"] = canonical(dict(snapshot["state"]))
        replay = _converted(body, Replay)
        _check_order(replay)
    return replay


def read(path: Path) -> Replay:
    with _explained():
        return decode(read_at_most(path, MAX_BYTES))


def read_about(path: Path) -> About:
    """Quick for a file that is as the game wrote it, of which only the beginning is unpacked."""
    with _explained():
        data = read_at_most(path, MAX_BYTES)
    if data.startswith(_header_for(data[len(_header_for(b"")) :])):
        with suppress(ValueError, RecursionError, msgspec.ValidationError):
            head, _, rest = _beginning(data).partition(_ABOUT)
            if head.startswith(_HEAD):
                return _converted(json.JSONDecoder().raw_decode(rest)[0], About)
    return decode(data).about


def begins_as_one(path: Path) -> bool:
    with suppress(OSError):
        return MARKER in _beginning(read_at_most(path, _HEAD_BYTES))
    return False


def _header_for(packed: bytes) -> bytes:
    """Its comment is a checksum that can be checked without unpacking anything."""
    return _GZIP_HEADER + f"{zlib.crc32(packed):08x}\0".encode()


def _beginning(data: bytes) -> str:
    if data.startswith(_GZIP):
        try:
            data = zlib.decompressobj(_GZIP_WINDOW).decompress(data, _HEAD_BYTES)
        except zlib.error:
            return ""
    return data.decode(json.detect_encoding(data), "replace")


def _converted(plain: object, kind: type[T]) -> T:
    converted = msgspec.convert(plain, kind)
    # JSON can spell half a character, which nothing could hash or show.
    msgspec.json.encode(converted)
    return converted


def _snapshot_text(snapshot: Snapshot) -> str:
    fields = msgspec.structs.asdict(snapshot)
    return _object({name: value if name == "state" else canonical(value) for name, value in fields.items()})


def _object(parts: dict[str, Any]) -> str:
    return "{" + ",".join(f'"{name}":{parts[name]}' for name in sorted(parts)) + "}"


def _unpacked(data: bytes) -> bytes:
    inflater = zlib.decompressobj(_GZIP_WINDOW)
    try:
        unpacked = inflater.decompress(data, MAX_BYTES + 1)
    except zlib.error:
        raise BadReplay("damaged", Phrase("replay_cause.garbled")) from None
    _require_size(len(unpacked))
    if not inflater.eof:
        raise BadReplay("cut", Phrase("replay_cause.cut", length=len(data)))
    if inflater.unused_data.strip(b"\0 \t\r\n"):
        raise BadReplay("damaged", Phrase("replay_cause.trailing"))
    return unpacked


def _require_size(size: int) -> None:
    if size > MAX_BYTES:
        raise BadReplay("oversized", Phrase("cause.too_large", megabytes=MAX_BYTES // 1_000_000))


def _check_order(replay: Replay) -> None:
    """What a viewer and a seek rely on before anything has been rerun."""
    about, snapshots = replay.about, replay.snapshots
    require(0 <= about.setup.seed <= LARGEST_SEED, "its seed is out of range")
    if len(replay.log) != about.commands:
        how = Phrase("replay_cause.command_count", count=len(replay.log), expected=about.commands)
        raise BadReplay("edited", Phrase("replay_cause.edited", how=how))
    require(bool(snapshots) and snapshots[0].tick == about.first_tick, "its first snapshot is missing")
    for timeline in (replay.marks, (*replay.earlier, *snapshots)):
        for one, other in pairwise((*timeline, about)):
            require(one.tick <= other.tick and one.commands <= other.commands, "it is out of order")
    for one, other in pairwise((*snapshots, about)):
        require(other.tick - one.tick <= SNAPSHOT_TICKS, f"the snapshot after tick {one.tick} is missing")


@contextmanager
def _explained() -> Iterator[None]:
    try:
        yield
    except BadSave as error:
        raise BadReplay(str(error.fault), error.cause) from None
    except OSError as error:
        raise BadReplay("unreadable", cause_of(error)) from None
    except (msgspec.ValidationError, ValueError, LookupError, TypeError, RecursionError) as error:
        raise BadReplay("damaged", cause_of(error)) from None
