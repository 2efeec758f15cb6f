"""Unpacks the macOS apps in dist/ and checks what can be checked without running them."""

import plistlib
import shutil
import struct
import zipfile

import lief

from stormgate import __version__
from stormgate.shipping.libraries import binaries, require_complete
from stormgate.shipping.targets import TARGETS, TITLE
from tests.builds import proof
from tests.builds.proof import passed
from tests.builds.signatures import verify_app

PROCESSORS = {"x86_64": lief.MachO.Header.CPU_TYPE.X86_64, "arm64": lief.MachO.Header.CPU_TYPE.ARM64}


def frozen_modules(program):
    """Found as the program finds them, from the header that build_apps wrote into it."""
    binary, data = lief.parse(program), program.read_bytes()
    header = binary.get_content_from_virtual_address(binary.get_symbol("_blobinfo").value, 40)
    start, size, table = struct.unpack("<2Q16xQ", bytes(header))
    assert start % (1 << 14 if binary.header.cpu_type == PROCESSORS["arm64"] else 1 << 12) == 0
    assert start + size <= binary.code_signature.data_offset
    payload, names = data[start : start + size], set()
    while name := struct.unpack_from("<Q", payload, table + 24 * len(names))[0]:
        names.add(payload[name : payload.index(0, name)].decode())
    return names


def inspect(target, folder):
    with zipfile.ZipFile(proof.archive(target.tag, ".zip")) as archive:
        archive.extractall(folder)
        assert archive.getinfo(f"{TITLE}.app/Contents/MacOS/stormgate").external_attr >> 16 & 0o111 == 0o111
    [app] = folder.iterdir()
    contents = app / "Contents"
    info = plistlib.loads((contents / "Info.plist").read_bytes())
    assert (info["CFBundleShortVersionString"], info["CFBundleIdentifier"].count(".")) == (__version__, 2)
    assert (contents / "Resources" / info["CFBundleIconFile"]).read_bytes().startswith(b"icns")
    assert len(list(contents.glob("Resources/fonts/*.ttf"))) >= 2
    proof.require_licences(contents / "Resources")

    oldest = [*map(int, info["LSMinimumSystemVersion"].split(".")), 0]
    for file in binaries(app):
        binary = lief.parse(file)
        assert binary.header.cpu_type == PROCESSORS[target.machine], file
        assert not binary.has_build_version or list(binary.build_version.minos) <= oldest, file
    require_complete(app, target)
    passed(
        f"{len(binaries(app))} binaries are for {target.machine} and macOS {oldest[0]}, and lack no library"
    )
    passed(f"every page has its hash, and the seal matches all {verify_app(app)} files")

    modules = frozen_modules(contents / "MacOS" / info["CFBundleExecutable"])
    source = (file.relative_to(proof.ROOT) for file in (proof.ROOT / "stormgate").rglob("[!_]*.py"))
    wanted = {".".join(file.with_suffix("").parts) for file in source if "shipping" not in file.parts}
    assert not (absent := (wanted | {"prism._prism_cffi", "numpy.linalg"}) - modules), absent
    passed(f"its program holds {len(modules)} modules, and all of the game's")


def main():
    folder = proof.working_folder(__doc__)
    for target in TARGETS.values():
        if target.system == "darwin":
            inspect(target, folder / target.tag)
    shutil.rmtree(folder)


if __name__ == "__main__":
    main()
