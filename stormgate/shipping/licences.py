"""Gathers the licence of everything in a build that the project did not write."""

import email
import re
import sys
import sysconfig
import textwrap
import tomllib
import zipfile
from collections.abc import Iterator, Sequence
from fnmatch import fnmatch
from importlib import resources
from pathlib import Path
from typing import Any

from stormgate import __version__
from stormgate.shipping.targets import FILES, TITLE, BuildError, Target

FILE = "THIRD-PARTY-LICENSES.txt"

_NOTICE = re.compile(r"(.*/)?(licen[cs]es?/.*[^/]|(licen[cs]e|copying|notice|authors)[^/]*)", re.IGNORECASE)
# A place in one of SPDX's texts where a licensor's own name may stand.
_BLANK = re.compile(r"<<var;.*?original=(.*?);match=.*?>>|<<.*?>>", re.DOTALL)
_LIBRARY = re.compile(r"\.(dll|dylib)$|^lib.*\.so(\.|$)", re.IGNORECASE)
_WIDTH = 100


def write(file: Path, target: Target, wheels: Sequence[Path], binaries: Sequence[Path]) -> None:
    parts = _parts_among(target, [binary.name for binary in binaries])
    sections = [_python(), *map(_wheel, wheels), *map(_part, parts)]
    texts = [_standard_text(name) for name in sorted({name for part in parts for name in part["licences"]})]
    contents = "\n".join(f"  {title}" for title, _ in sections)
    preface = f"{TITLE} {__version__} includes the work of others, under the licences below.\n\n{contents}"
    rule = "=" * _WIDTH
    blocks = [f"{rule}\n{title}\n{rule}\n\n{body.strip()}" for title, body in (*sections, *texts)]
    file.write_text("\n\n\n".join([preface, *blocks]) + "\n", encoding="utf-8")


def _parts_among(target: Target, names: Sequence[str]) -> list[dict[str, Any]]:
    table = tomllib.loads((FILES / "bundled.toml").read_text(encoding="utf-8"))

    def matching(patterns: Sequence[str]) -> set[str]:
        return {name for name in names if any(fnmatch(name.lower(), each) for each in patterns)}

    parts = [part for part in table["part"] if matching(part["files"])]
    known = matching([*table["covered"], *(each for part in parts for each in part["files"])])
    if unknown := [name for name in names if _LIBRARY.search(name) and name not in known]:
        raise BuildError(
            f"the build for {target.tag} holds {', '.join(unknown)}, whose licence is not known. "
            f"Add it to {FILES / 'bundled.toml'}, or exclude the module that needs it in setup.cfg"
        )
    return parts


def _python() -> tuple[str, str]:
    places = [Path(folder, "LICENSE.txt") for folder in (sysconfig.get_path("stdlib"), sys.base_prefix)]
    if not (found := next(filter(Path.is_file, places), None)):
        raise BuildError(f"this Python has no licence to pass on; it should be {places[0]}")
    return "Python {}.{}".format(*sys.version_info), found.read_text(encoding="utf-8")


def _wheel(wheel: Path) -> tuple[str, str]:
    with zipfile.ZipFile(wheel) as archive:
        described = next(name for name in archive.namelist() if name.endswith(".dist-info/METADATA"))
        metadata = email.message_from_bytes(archive.read(described))
        notices = list(_notices(archive))
    title = f"{metadata['Name']} {metadata['Version']}"
    if not notices:
        named = metadata["License-Expression"] or metadata["License"]
        if not named:
            raise BuildError(f"{wheel.name} does not say under which licence it may be passed on")
        notices = [f"Licence: {named}"]
    return title, "\n\n".join([f"Source: https://pypi.org/project/{title.replace(' ', '/')}/", *notices])


def _notices(archive: zipfile.ZipFile) -> Iterator[str]:
    seen = set()
    for name in sorted(archive.namelist(), key=lambda name: (name.count("/"), name)):
        if _NOTICE.fullmatch(name) and not name.endswith((".py", ".pyi")):
            text = "\n".join(archive.read(name).decode(errors="replace").splitlines()).strip()
            if text not in seen:
                seen.add(text)
                yield f"--- {name}\n\n{text}"


def _part(part: dict[str, Any]) -> tuple[str, str]:
    lines = [part["notice"], f"Source: {part['source']}"]
    if part["licences"]:
        lines.append(f"Licence: {' and '.join(part['licences'])}, given at the end of this file")
    return part["name"], "\n".join(textwrap.fill(line, _WIDTH) for line in lines)


def _standard_text(name: str) -> tuple[str, str]:
    raw = (resources.files("spdx") / "data" / f"{name}.txt").read_bytes().decode(errors="replace")
    text = _BLANK.sub(lambda blank: (blank[1] or "").strip(), raw)
    return f"The licence {name}", "\n".join(textwrap.fill(line, _WIDTH) for line in text.splitlines())
