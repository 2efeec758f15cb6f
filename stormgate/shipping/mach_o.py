"""Cuts a macOS program or library down to one processor, and gives it an ad-hoc signature.

Such a signature names no one. It is a hash of each page, without which Apple silicon runs nothing. Apple's
tool needs a Mac, and those that Debian, PyPI and conda-forge have for other systems cannot seal an app.
"""

import hashlib
import struct
from collections.abc import Iterator

from stormgate.shipping.targets import BuildError

_PROCESSORS = {"x86_64": 0x1000007, "arm64": 0x100000C}
_UNIVERSAL = b"\xca\xfe\xba\xbe"
_HEADER_BYTES, _EXECUTABLE = 32, 2
_SYMBOLS, _SEGMENT, _SIGNATURE = 0x2, 0x19, 0x1D
_PAGE_BITS, _LARGEST_PAGE = 12, 1 << 14
_AD_HOC, _SHA_256, _HASH_BYTES = 2, 2, 32
_DIRECTORY = struct.Struct(">9I4B4I4Q")
_NO_REQUIREMENTS = struct.pack(">3I", 0xFADE0C01, 12, 0)
_NO_CERTIFICATE = struct.pack(">2I", 0xFADE0B01, 8)


def thinned(data: bytes, machine: str) -> bytes | None:
    """None if it has no code for that processor."""
    if not data.startswith(_UNIVERSAL):
        return data if struct.unpack_from("<I", data, 4)[0] == _PROCESSORS[machine] else None
    (count,) = struct.unpack_from(">I", data, 4)
    parts = [struct.unpack_from(">I4x2I", data, 8 + 20 * index) for index in range(count)]
    end = max(start + size for _, start, size in parts)
    for processor, start, size in parts:
        if processor == _PROCESSORS[machine]:
            part = data[start : start + size]
            return _with_payload(part, data[end:], end) if len(data) > end else part
    return None


def _with_payload(part: bytes, payload: bytes, offset: int) -> bytes:
    """build_apps appends the frozen Python, and the program looks for it at that offset in its file.

    A signature must be last, and macOS refuses bytes that no table claims. So the symbols' names claim them.
    """
    data = bytearray(_unsigned(part).ljust(offset, b"\0") + payload)
    table = next(at for kind, at in _commands(data) if kind == _SYMBOLS)
    (names,) = struct.unpack_from("<I", data, table + 16)
    struct.pack_into("<I", data, table + 20, len(data) - names)
    _end_last_segment(data, len(data))
    return bytes(data)


def signed(code: bytes, identifier: str, info: bytes = b"", seal: bytes = b"") -> tuple[bytes, bytes]:
    """The file, and the hash by which a seal knows it. A program also signs its Info.plist and seal."""
    data = _unsigned(code)
    data += bytes(-len(data) % 16)
    # Counted back from the first page's hash.
    special = [seal, _NO_REQUIREMENTS, info] if seal else [_NO_REQUIREMENTS, info]
    name = identifier.encode() + b"\0"
    pages = range(0, len(data), 1 << _PAGE_BITS)
    first_page = _DIRECTORY.size + len(name) + _HASH_BYTES * len(special)
    directory_size = first_page + _HASH_BYTES * len(pages)
    index_size = 12 + 3 * 8
    size = index_size + directory_size + len(_NO_REQUIREMENTS) + len(_NO_CERTIFICATE)
    room = size + -size % 16
    _add_command(data, struct.pack("<4I", _SIGNATURE, 16, len(data), room), identifier)
    _end_last_segment(data, len(data) + room)

    text = struct.unpack_from("<2Q", data, _segment(data, b"__TEXT") + 40)
    is_program = struct.unpack_from("<I", data, 12)[0] == _EXECUTABLE
    directory = _DIRECTORY.pack(
        *(0xFADE0C02, directory_size, 0x20400, _AD_HOC, first_page, _DIRECTORY.size),
        *(len(special), len(pages), len(data), _HASH_BYTES, _SHA_256, 0, _PAGE_BITS),
        *(0, 0, 0, 0, 0, *text, is_program),
    )
    hashed = [*special, *(bytes(data[start : start + pages.step]) for start in pages)]
    directory += name + b"".join(_hash(each) if each else bytes(_HASH_BYTES) for each in hashed)

    after = index_size + directory_size
    index = struct.pack(
        ">9I", 0xFADE0CC0, size, 3, 0, index_size, 2, after, 0x10000, after + len(_NO_REQUIREMENTS)
    )
    signature = index + directory + _NO_REQUIREMENTS + _NO_CERTIFICATE
    return bytes(data) + signature.ljust(room, b"\0"), _hash(directory)[:20]


def _hash(data: bytes) -> bytes:
    return hashlib.sha256(data).digest()


def _commands(data: bytearray) -> Iterator[tuple[int, int]]:
    """The kind and offset of each load command."""
    at = _HEADER_BYTES
    for _ in range(struct.unpack_from("<I", data, 16)[0]):
        kind, size = struct.unpack_from("<2I", data, at)
        yield kind, at
        at += size


def _segment(data: bytearray, name: bytes) -> int:
    return next(at for kind, at in _commands(data) if kind == _SEGMENT and data.startswith(name, at + 8))


def _unsigned(code: bytes) -> bytearray:
    data = bytearray(code)
    if at := next((at for kind, at in _commands(data) if kind == _SIGNATURE), None):
        del data[struct.unpack_from("<I", data, at + 8)[0] :]
        count, size = struct.unpack_from("<2I", data, 16)
        data[at : _HEADER_BYTES + size] = data[at + 16 : _HEADER_BYTES + size] + bytes(16)
        struct.pack_into("<2I", data, 16, count - 1, size - 16)
    return data


def _add_command(data: bytearray, command: bytes, name: str) -> None:
    count, size = struct.unpack_from("<2I", data, 16)
    place = slice(_HEADER_BYTES + size, _HEADER_BYTES + size + len(command))
    if any(data[place]):
        raise BuildError(f"{name} has no room in its header for a signature")
    data[place] = command
    struct.pack_into("<2I", data, 16, count + 1, size + len(command))


def _end_last_segment(data: bytearray, end: int) -> None:
    at = _segment(data, b"__LINKEDIT")
    (start,) = struct.unpack_from("<Q", data, at + 40)
    size = end - start
    struct.pack_into("<3Q", data, at + 32, size + -size % _LARGEST_PAGE, start, size)
