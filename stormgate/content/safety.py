"""Keeps a pack to being data: plain files of a sane size, none of which leads outside its folder."""

import os
import re
import stat
from codecs import BOM_UTF8, BOM_UTF16
from collections.abc import Callable
from functools import lru_cache
from pathlib import Path
from urllib.parse import unquote

from stormgate.content.errors import refuse
from stormgate.content.gltf_file import EMBEDDED_BUFFERS, examining, take_apart

MAX_TEXT_BYTES = 1_000_000
MAX_BYTES = 64_000_000
SHADER_SUFFIXES = (".vert", ".frag", ".glsl")
MODEL_SUFFIXES = (".glb", ".gltf")

_WINDOWS_DEVICE = re.compile(r"(con|prn|aux|nul|com\d|lpt\d|conin\$|conout\$) *(\..*)?", re.IGNORECASE)
# Panda3D would open any file that `#pragma include` names, and it joins words across comments and lines.
_PRAGMA = re.compile(rb"#\s*+(?:pragma|(?:p|pr|pra|prag|pragm)?(?:/\*|\\))")
_COMMENT = re.compile(rb"//[^\r\n]*|/\*.*?(?:\*/|\Z)", re.DOTALL)
# Only in this form is one seen that the game does not set, at which Panda3D would stop in mid-frame.
_UNIFORM = re.compile(rb"\buniform\b")
_ONE_UNIFORM = re.compile(rb"uniform(?:\s++\w++){2,}\s*+(?:\[\w*\]\s*+)?(?:=[^;]*)?;")
_BUFFER_SUFFIXES: tuple[str, ...] = (".bin",)
_IMAGE_SUFFIXES: tuple[str, ...] = (".png", ".jpg", ".jpeg", ".PNG", ".JPG", ".JPEG")
_MAX_PARTS = 256


@lru_cache(maxsize=4096)
def fault_in_name(name: str) -> str | None:
    """Why it cannot name a file inside a folder. The answer is the same on every system."""
    parts = name.split("/")
    if "" in parts[:-1] or re.match(r"\\|[A-Za-z]:", name) or ".." in re.split(r"[\\/]", name):
        return "leads outside its folder"
    if "\\" in name:
        return "has a backslash; write / between folders"
    if ":" in name or not name.isprintable() or any(map(_WINDOWS_DEVICE.fullmatch, parts)):
        return "is not a name that a file can have"
    return None


def read_bytes(path: Path) -> bytes:
    limit = _require_plain(path)
    try:
        with path.open("rb") as file:
            return file.read(limit)
    except OSError as error:
        refuse(path, f"cannot be read: {error.strerror}")


def is_inside(path: Path, root: Path) -> bool:
    return Path(os.path.realpath(path)).is_relative_to(root)


def require_inside(path: Path, root: Path) -> None:
    if not is_inside(path, root):
        refuse(path, "is a link that leads outside its folder")


def vet(path: Path, root: Path) -> list[Path]:
    """Refuses a pack's file that a loader must not be given. Returns the other files that it brings in."""
    require_inside(path, root)
    _require_plain(path)
    suffix = path.suffix.lower()
    if suffix in MODEL_SUFFIXES:
        return _vet_model(path, root)
    if suffix in _CONTENT_CHECKS:
        _CONTENT_CHECKS[suffix](path, read_bytes(path))
    return []


def _require_plain(path: Path) -> int:
    """Before it is opened, since opening a pipe waits for a writer. Returns the limit on its size."""
    limit = MAX_TEXT_BYTES if path.suffix.lower() in (".yaml", *SHADER_SUFFIXES) else MAX_BYTES
    try:
        found = path.stat()
    except OSError as error:
        refuse(path, f"cannot be read: {error.strerror}")
    if not stat.S_ISREG(found.st_mode):
        kind = "a folder" if stat.S_ISDIR(found.st_mode) else "a pipe, a socket or a device"
        refuse(path, f"is {kind}, not an ordinary file")
    if found.st_size > limit:
        refuse(path, f"larger than the limit of {limit:,} bytes")
    return limit


def _vet_shader(path: Path, raw: bytes) -> None:
    # Which makes UTF-16 read as ASCII.
    raw = raw.replace(b"\0", b"").lstrip(BOM_UTF8 + BOM_UTF16)
    if found := _PRAGMA.search(raw):
        message = 'a pack\'s shader cannot use #pragma; to share code, write #include "lib/noise.glsl"'
        refuse(path, message, raw.count(b"\n", 0, found.start()) + 1)
    code = _COMMENT.sub(lambda comment: b"\n" * comment[0].count(b"\n"), raw)
    for number, line in enumerate(code.splitlines(), 1):
        if _UNIFORM.search(line) and not _ONE_UNIFORM.fullmatch(line.strip()):
            refuse(path, "declare each uniform on a line of its own, as in 'uniform float time;'", number)


def _vet_sound(path: Path, raw: bytes) -> None:
    # A decoder goes by what a file holds, and would follow a playlist to other files.
    if not (raw.startswith(b"OggS") or (raw[:4], raw[8:12]) == (b"RIFF", b"WAVE")):
        refuse(path, "not an Ogg or WAV sound; export it as one, since renaming a file does not convert it")


_CONTENT_CHECKS: dict[str, Callable[[Path, bytes], None]] = {
    **dict.fromkeys(SHADER_SUFFIXES, _vet_shader),
    ".ogg": _vet_sound,
    ".wav": _vet_sound,
}


def _vet_model(path: Path, root: Path) -> list[Path]:
    model = take_apart(path, read_bytes(path)).document
    with examining(path):
        buffers = [each["uri"] for each in model.get("buffers", ()) if "uri" in each]
        images = [each["uri"] for each in model.get("images", ()) if "uri" in each]
        beside = [(uri, _BUFFER_SUFFIXES) for uri in buffers if not uri.startswith(EMBEDDED_BUFFERS)]
        beside += [(unquote(uri), _IMAGE_SUFFIXES) for uri in images if not uri.startswith("data:")]
        claimed = sum(abs(each["byteLength"]) for each in model.get("buffers", ()))
    if claimed > MAX_BYTES:
        refuse(path, f"holds more than the limit of {MAX_BYTES:,} bytes")
    if len(beside) > _MAX_PARTS:
        refuse(path, f"names more than the limit of {_MAX_PARTS} other files; export it as one .glb file")
    for uri, suffixes in beside:
        fault = "leads outside its folder" if re.match(r"\w+:", uri) else fault_in_name(uri)
        if not fault and not uri.endswith(suffixes):
            fault = f"is not a {' or '.join(suffixes)} file"
        if not fault and not os.path.lexists(path.parent / uri):
            # The loader undoes the %20 in a picture's name, but not in a buffer's.
            escaped = suffixes == _BUFFER_SUFFIXES and "%" in uri
            fault = "cannot be read with a space or an accent in its name" if escaped else "is not beside it"
        if fault:
            refuse(path, f"it names '{uri[:200]}', which {fault}; export it as one .glb file")
        vet(path.parent / uri, root)
    return [path.parent / uri for uri, _ in beside]
