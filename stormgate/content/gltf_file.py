"""Takes a .glb or .gltf file apart, so that it can be examined before a loader trusts it."""

import json
import struct
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

from stormgate.content.errors import refuse

EMBEDDED_BUFFERS = ("data:application/octet-stream;base64", "data:application/gltf-buffer;base64")

_MAGIC = b"glTF"
# The magic, the version, the file's length, and the length and kind of its first chunk.
_HEADER = struct.Struct("<4sIII4s")
_CHUNK_HEADER = struct.Struct("<I4s")


class GltfFile(NamedTuple):
    document: dict[str, Any]
    # What a .glb holds after the document.
    binary: bytes | None


@contextmanager
def examining(path: Path) -> Iterator[None]:
    """The document is any JSON at all, so whatever trips over it means that it is no model."""
    try:
        yield
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError, OverflowError, struct.error):
        refuse(path, "not a glTF model that can be read; export it as glTF 2.0")


def take_apart(path: Path, raw: bytes) -> GltfFile:
    with examining(path):
        if not raw.startswith(_MAGIC):
            return GltfFile(json.loads(raw.decode("utf-8")), None)
        _, _, length, text_length, _ = _HEADER.unpack_from(raw)
        if len(raw) < length:
            refuse(path, f"the glTF model is cut short: {len(raw):,} of {length:,} bytes; export it again")
        end = _HEADER.size + text_length
        document = json.loads(raw[_HEADER.size : end].decode("utf-8"))
        if end >= length:
            return GltfFile(document, None)
        size, _ = _CHUNK_HEADER.unpack_from(raw, end)
        return GltfFile(document, raw[end + _CHUNK_HEADER.size :][:size])
