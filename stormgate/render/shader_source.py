"""A shader's text with its #include lines followed, and where each line of it came from."""

import re
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from simplepbr import _shaderutils

from stormgate.content.errors import ContentError, Mistake, Origin, UserError
from stormgate.content.library import Library

MAX_LIGHTS = 2

_INCLUDE = re.compile(r'\s*#include\s+"([^"]+)"\s*(//.*)?$')
_VERSION = re.compile(r"\s*#version ")
_SIMPLEPBR = "simplepbr.frag"
_UTF_16_MARKS = b"\xff\xfe", b"\xfe\xff"


class Source(NamedTuple):
    text: str
    # One for each line. Drivers disagree about #line, but all of them count lines alike.
    origins: tuple[Origin, ...]
    # As the library names them.
    files: frozenset[str] = frozenset()
    # Those of them that came from a pack.
    packed: frozenset[str] = frozenset()

    def origin(self, line: int) -> Origin:
        return self.origins[min(max(line, 1), len(self.origins)) - 1]

    def for_quality(self, hdr: bool) -> "Source":
        return self._replace(text=self.text.replace(_hdr_line(not hdr), _hdr_line(hdr), 1))


def read_source(library: Library, name: str, hdr: bool) -> Source:
    file = library.find(f"shaders/{name}")
    included = {name}
    lines = _expanded(library, file, included)
    version = next((index for index, (line, _) in enumerate(lines) if _VERSION.match(line)), None)
    if version is None:
        raise ContentError([Mistake(Origin(file, 1), "needs a '#version 330' line")])
    lines.insert(version + 1, (_hdr_line(hdr), lines[version][1]))
    text, origins = "".join(f"{line}\n" for line, _ in lines), tuple(origin for _, origin in lines)
    files = frozenset(f"shaders/{each}" for each in included)
    on_disk = files - {f"shaders/{_SIMPLEPBR}"} if library.packs else ()
    return Source(text, origins, files, frozenset(filter(library.is_in_a_pack, on_disk)))


def _hdr_line(hdr: bool) -> str:
    return f"#define HDR {int(hdr)}"


def _expanded(library: Library, file: Path, included: set[str]) -> list[tuple[str, Origin]]:
    lines = []
    for line, origin, name in _lines(file, read_text(file)):
        if not name:
            lines.append((line, origin))
        elif name not in included:
            included.add(name)
            if name == _SIMPLEPBR:
                lines += [(each, origin) for each in _simplepbr_lines()]
            else:
                lines += _expanded(library, _find_included(library, name, origin), included)
    return lines


# Keyed by the text, so that it is never stale. Nearly every shader includes the same few files.
@lru_cache(maxsize=64)
def _lines(file: Path, text: str) -> list[tuple[str, Origin, str | None]]:
    """Each with its origin, and the file that it includes."""
    return [
        (line, Origin(file, number), found[1] if (found := _INCLUDE.match(line)) else None)
        for number, line in enumerate(text.split("\n"), 1)
    ]


def _find_included(library: Library, name: str, origin: Origin) -> Path:
    try:
        return library.find(f"shaders/{name}")
    except UserError as error:
        raise ContentError([Mistake(origin, f"cannot include {error}")]) from error


def read_text(file: Path) -> str:
    try:
        data = file.read_bytes()
    except OSError as error:
        raise ContentError([Mistake(Origin(file, 1), f"cannot be read: {error.strerror}")]) from error
    text = data.decode("utf-16" if data.startswith(_UTF_16_MARKS) else "utf-8-sig", errors="replace")
    return text.replace("\r\n", "\n").replace("\r", "\n").removesuffix("\n")


@cache
def _simplepbr_lines() -> list[str]:
    defines = {"MAX_LIGHTS": MAX_LIGHTS, "USE_330": True, "USE_EMISSION_MAP": True}
    text = _shaderutils._load_shader_str(_SIMPLEPBR, defines)
    return [line for line in text.split("\n") if not _VERSION.match(line)]
