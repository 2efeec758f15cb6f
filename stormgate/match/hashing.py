"""A fingerprint of a match's state, and a way to find where two states part."""

import hashlib
from collections.abc import Iterator, Mapping
from typing import Any

import msgspec
import numpy as np


def state_hash(state: Mapping[str, Any]) -> str:
    digest = hashlib.sha256()
    for path, encoded in _leaves("", state):
        digest.update(f"{path}:{len(encoded)}:".encode() + encoded)
    return digest.hexdigest()[:32]


def differences(one: Mapping[str, Any], other: Mapping[str, Any]) -> list[str]:
    """The paths of the fields that differ, such as `world.enemies.hp`."""
    ours, theirs = dict(_leaves("", one)), dict(_leaves("", other))
    return sorted(path for path in ours.keys() | theirs.keys() if ours.get(path) != theirs.get(path))


def _leaves(path: str, value: Any) -> Iterator[tuple[str, bytes]]:
    if isinstance(value, msgspec.Struct):
        value = msgspec.structs.asdict(value)
    elif isinstance(value, list) and value and isinstance(value[0], msgspec.Struct):
        # msgpack cannot put a struct's dicts in order unless their keys are strings.
        value = dict(enumerate(value))
    if isinstance(value, Mapping):
        for key in sorted(value):
            yield from _leaves(f"{path}.{key}" if path else str(key), value[key])
    elif isinstance(value, int) and abs(value) >= 2**63:
        # Health passes what msgpack can hold, far into endless play.
        yield path, hex(value).encode()
    else:
        yield path, msgspec.msgpack.encode(value, enc_hook=_encode_array, order="deterministic")


def _encode_array(value: object) -> tuple[tuple[int, ...], bytes]:
    if not isinstance(value, np.ndarray):
        raise TypeError(f"a {type(value).__name__} cannot be part of a match's state")
    return value.shape, value.astype(value.dtype.newbyteorder("<")).tobytes()
