"""Checks macOS signatures by reading them afresh. It shares no code with what writes them."""

import hashlib
import plistlib
import re
import struct

import lief

_ALGORITHMS = {1: "sha1", 2: "sha256"}


def verify(file, info=None, seal=None):
    """Returns the hash of its code directory. `info` and `seal` are the files that an app's program signs."""
    data, binary = file.read_bytes(), lief.parse(file)
    start, size = binary.code_signature.data_offset, binary.code_signature.data_size
    last = binary.segments[len(binary.segments) - 1]
    assert start + size == last.file_offset + last.file_size == len(data), "bytes lie outside the signature"
    assert last.virtual_size >= last.file_size
    assert start % 16 == 0

    signature = data[start:]
    magic, _, count = struct.unpack_from(">3I", signature)
    assert magic == 0xFADE0CC0
    blobs = {}
    for slot, offset in struct.iter_unpack(">2I", signature[12 : 12 + 8 * count]):
        blobs[slot] = signature[offset : offset + int.from_bytes(signature[offset + 4 : offset + 8])]
    directory = blobs[0]
    magic, _, _, _, hashes, _, specials, pages, limit = struct.unpack_from(">9I", directory)
    width, kind, _, page_bits = directory[36:40]
    assert (magic, limit) == (0xFADE0C02, start)

    def digest(content):
        return hashlib.new(_ALGORITHMS[kind], content).digest()

    def slot(number):
        return directory[hashes + number * width :][:width]

    offsets = range(0, limit, 1 << page_bits)
    assert pages == len(offsets)
    for number, offset in enumerate(offsets):
        page = data[offset : min(offset + offsets.step, limit)]
        assert slot(number) == digest(page), f"page {number} of {file.name} has changed"
    for number, content in ((1, info), (2, blobs.get(2)), (3, seal)):
        written = slot(-number) if number <= specials else bytes(width)
        assert written == (digest(content) if content else bytes(width)), f"slot -{number} of {file.name}"
    return digest(directory)[:20]


def verify_app(app):
    """Returns how many files its seal covers."""
    contents = app / "Contents"
    info, seal = ((contents / name).read_bytes() for name in ("Info.plist", "_CodeSignature/CodeResources"))
    program = contents / "MacOS" / plistlib.loads(info)["CFBundleExecutable"]
    verify(program, info, seal)

    sealed = plistlib.loads(seal)
    rules = {pattern: {} if rule is True else rule for pattern, rule in sealed["rules2"].items()}
    found = {}
    for file in contents.rglob("*"):
        name = file.relative_to(contents).as_posix()
        if file.is_dir() or file == program or name.startswith("_CodeSignature/"):
            continue
        matching = [rule for pattern, rule in rules.items() if re.search(pattern, name)]
        rule = max(matching, key=lambda rule: rule.get("weight", 1))
        if rule.get("nested"):
            digest = verify(file)
            found[name] = {"cdhash": digest, "requirement": f'cdhash H"{digest.hex()}"'}
        elif not rule.get("omit"):
            found[name] = {"hash2": hashlib.sha256(file.read_bytes()).digest()}
    listed = sealed["files2"]
    assert not (broken := [name for name in found | listed if found.get(name) != listed.get(name)]), broken
    return len(found)
