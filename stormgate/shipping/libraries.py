"""Checks, without running a build, that it holds every library that its system does not."""

from collections.abc import Iterator
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Any

import lief

from stormgate.shipping.targets import BuildError, Target

# In small letters. Bundling one of these could hide the system's newer copy from the graphics driver.
_OF_THE_SYSTEM = {
    "linux": """
        ld-linux-x86-64.so.2 libc.so.6 libdl.so.2 libm.so.6 libpthread.so.0 librt.so.1 libutil.so.1
        libgcc_s.so.1 libstdc++.so.6 libz.so.1
        libegl.so.1 libgl.so.1 libgldispatch.so.0 libglx.so.0 libopengl.so.0
        libx11.so.6 libxau.so.6 libxcb.so.1 libxext.so.6
    """,
    "win32": """
        api-ms-win-* advapi32.dll bcrypt.dll crypt32.dll gdi32.dll imm32.dll iphlpapi.dll kernel32.dll
        msvcrt.dll ole32.dll oleaut32.dll opengl32.dll rpcrt4.dll setupapi.dll shell32.dll shlwapi.dll
        uiautomationcore.dll user32.dll version.dll winmm.dll ws2_32.dll wsock32.dll xmllite.dll
    """,
    "darwin": "/usr/lib/* /system/library/*",
}
OF_THE_SYSTEM = {system: names.split() for system, names in _OF_THE_SYSTEM.items()}
_MAGICS = (b"\x7fELF", b"MZ", b"\xcf\xfa\xed\xfe", b"\xca\xfe\xba\xbe")


def binaries(folder: Path) -> list[Path]:
    def is_binary(file: Path) -> bool:
        with file.open("rb") as stream:
            return stream.read(4).startswith(_MAGICS)

    return sorted(file for file in folder.rglob("*") if file.is_file() and is_binary(file))


def require_complete(folder: Path, target: Target) -> None:
    lief.logging.disable()
    parsed: dict[Path, Any] = {file.resolve(): lief.parse(file) for file in binaries(folder)}
    lacks = {"linux": _linux_lacks, "win32": _windows_lacks, "darwin": _mac_lacks}[target.system]
    faults = [f"  {file.name} needs {what}" for file in parsed for what in lacks(file, parsed)]
    if faults:
        raise BuildError("\n".join([f"the build for {target.tag} would not load:", *faults]))


def _is_foreign(name: str, system: str) -> bool:
    return not any(fnmatchcase(name.lower(), pattern) for pattern in OF_THE_SYSTEM[system])


def _linux_lacks(file: Path, parsed: dict[Path, Any]) -> Iterator[str]:
    if not isinstance(parsed[file], lief.ELF.Binary):
        yield "another system"
        return
    for name in parsed[file].libraries:
        if _is_foreign(name, "linux") and file.with_name(name) not in parsed:
            yield name


def _windows_lacks(file: Path, parsed: dict[Path, Any]) -> Iterator[str]:
    """Functions too: the wheels share one Visual C++ runtime, which may be older than some of them."""
    if not isinstance(parsed[file], lief.PE.Binary):
        yield "another system"
        return
    beside = {other.name.lower(): binary for other, binary in parsed.items() if other.parent == file.parent}
    for library in parsed[file].imports:
        if not _is_foreign(library.name, "win32"):
            continue
        if (bundled := beside.get(library.name.lower())) is None:
            yield library.name
            continue
        wanted = {entry.name for entry in library.entries if not entry.is_ordinal}
        missing = wanted - {entry.name for entry in bundled.get_export().entries}
        yield from (f"{name} in {library.name}" for name in sorted(missing))


def _mac_lacks(file: Path, parsed: dict[Path, Any]) -> Iterator[str]:
    binary = parsed[file]
    if not isinstance(binary, lief.MachO.Binary):
        yield "another system"
        return
    anchors = {"@loader_path": file.parent, "@executable_path": file.parents[1] / "MacOS"}

    def is_bundled(name: str) -> bool:
        anchor, _, rest = name.partition("/")
        if anchor == "@rpath":
            return any(is_bundled(f"{each.path}/{rest}") for each in binary.rpaths)
        return anchor in anchors and (anchors[anchor] / rest).resolve() in parsed

    for library in binary.libraries:
        own_name = library.command == lief.MachO.LoadCommand.TYPE.ID_DYLIB
        if not own_name and _is_foreign(library.name, "darwin") and not is_bundled(library.name):
            yield library.name
