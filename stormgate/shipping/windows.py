"""The Windows programs' resources, and the installer."""

import re
import shutil
import struct
import subprocess
import sys
from pathlib import Path
from typing import Any

from direct.dist import pefile

from stormgate import __version__
from stormgate.shipping.targets import COMMAND, FILES, ICONS, TITLE, BuildError

_ENGLISH, _UTF_16 = 1033, 1200
_IMPORT_BYTES, _IMPORT_NAME = 20, 12
_READ_ONLY_DATA = 0x40000040
# The stub's exports, renamed to those for which a laptop's driver picks the faster graphics card.
_FAST_CARD = {
    "SymbolPlaceholder___________________": "AmdPowerXpressRequestHighPerformance",
    "SymbolPlaceholder__": "NvOptimusEnablement",
}


def version_numbers() -> tuple[int, ...]:
    release = re.split(r"[^\d.]", __version__)[0].strip(".")
    return (*map(int, release.split(".")), 0, 0, 0)[:4]


def add_resources(program: Path, name: str) -> None:
    kinds = pefile.DataResource
    file: Any = pefile.PEFile()
    file.open(str(program), "r+")

    def add(kind: int, number: int, data: bytes) -> None:
        file.resources[kind][number][_ENGLISH] = resource = pefile.DataResource()
        resource.data = data

    # A group is the table of an .ico file, with each picture's number in place of its offset.
    icon = (ICONS / "icon.ico").read_bytes()
    group = icon[:6]
    for number in range(1, icon[4] + 1):
        shape, size, offset = struct.unpack_from("<8s2I", icon, 16 * number - 10)
        add(kinds.icon, number, icon[offset : offset + size])
        group += struct.pack("<8sIH", shape, size, number)
    add(kinds.icon_group, 1, group)
    add(kinds.version, 1, _version_info(name))
    add(kinds.manifest, 1, (FILES / "program.manifest").read_bytes())
    file.add_resource_section()
    for placeholder, export in _FAST_CARD.items():
        file.rename_export(placeholder, export)
    file.write_changes()
    file.close()


def _version_info(name: str) -> bytes:
    """Panda3D's own writer counts the texts in bytes, where Windows counts characters."""

    def block(key: str, value: str | bytes = b"", *children: bytes) -> bytes:
        raw = f"{value}\0".encode("utf-16-le") if isinstance(value, str) else value
        whole = bytes(6) + f"{key}\0".encode("utf-16-le")
        for part in filter(None, (raw, *children)):
            whole += bytes(-len(whole) % 4) + part
        is_text = isinstance(value, str) or not value
        return struct.pack("<3H", len(whole), len(raw) // (2 if is_text else 1), is_text) + whole[6:]

    major, minor, patch, build = version_numbers()
    version = (major << 16 | minor, patch << 16 | build)
    fixed = struct.pack("<13I", 0xFEEF04BD, 1 << 16, *version, *version, 0x3F, 0, 0x40004, 1, 0, 0, 0)
    texts = {
        "FileDescription": TITLE,
        "FileVersion": __version__,
        "InternalName": COMMAND,
        "OriginalFilename": f"{name}.exe",
        "ProductName": TITLE,
        "ProductVersion": __version__,
    }
    table = block(f"{_ENGLISH:04x}{_UTF_16:04x}", b"", *(block(*text) for text in texts.items()))
    language = block("Translation", struct.pack("<2H", _ENGLISH, _UTF_16))
    return block(
        "VS_VERSION_INFO", fixed, block("StringFileInfo", b"", table), block("VarFileInfo", b"", language)
    )


def furnish(folder: Path) -> None:
    for module in folder.glob("*.pyd"):
        _bind_to_this_python(module)


def _bind_to_this_python(module: Path) -> None:
    """A module for every Python imports python3.dll, which only forwards and which Panda3D leaves out."""
    file: Any = pefile.PEFile()
    file.open(str(module), "r+")
    if "python3.dll" in file.imports:
        name = "python{}{}.dll\0".format(*sys.version_info)
        section = file.add_section(".python", _READ_ONLY_DATA, name.encode())
        field = file.imp_rva.addr + _IMPORT_BYTES * file.imports.index("python3.dll") + _IMPORT_NAME
        struct.pack_into("<I", file.vmem, field, section.vaddr)
        file._mark_address_modified(field)
        file.write_changes()
    file.close()


def require_makensis() -> str:
    if found := shutil.which("makensis"):
        return found
    raise BuildError(
        "the Windows installer needs makensis on the PATH. Install NSIS (`sudo apt-get install nsis`, "
        "`brew install makensis` or `winget install NSIS.NSIS`), or choose another --platform"
    )


def make_installer(folder: Path, installer: Path) -> None:
    # By name, so that the uninstaller leaves whatever else the player keeps there.
    removals = folder.with_name("removals.nsh")
    paths = sorted(folder.rglob("*"), reverse=True)
    names = ["\\".join(path.relative_to(folder).parts).replace("$", "$$") for path in paths]
    lines = [
        f'{"RMDir" if path.is_dir() else "Delete"} "$INSTDIR\\{name}"\n'
        for path, name in zip(paths, names, strict=True)
    ]
    removals.write_text("".join(lines), encoding="utf-8")
    values = {
        "TITLE": TITLE,
        "VERSION": __version__,
        "VERSION_NUMBERS": ".".join(map(str, version_numbers())),
        "KILOBYTES": sum(path.stat().st_size for path in paths if path.is_file()) // 1024,
        "ICON": ICONS / "icon.ico",
        "PICTURE": ICONS / "installer.bmp",
        "SOURCE": folder / "*",
        "REMOVALS": removals,
        "INSTALLER": installer,
    }
    defines = [f"-D{name}={value}" for name, value in values.items()]
    command = [require_makensis(), "-V2", "-INPUTCHARSET", "UTF8", *defines, str(FILES / "installer.nsi")]
    if subprocess.call(command):
        raise BuildError("makensis could not make the installer; see above")
