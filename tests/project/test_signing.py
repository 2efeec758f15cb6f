"""The macOS signatures, on a small made-up program, against a checker that shares no code with the signer."""

import plistlib
import struct

import lief
import pytest

from stormgate.shipping import mach_o, macos
from stormgate.shipping.targets import TARGETS, BuildError
from tests.builds.signatures import verify, verify_app

PAGE = 1 << 14
INTEL, APPLE = 0x1000007, 0x100000C
PAYLOAD = b"frozen Python" * 1000


def program(processor, padding=b"\0"):
    def segment(name, start, size):
        return struct.pack("<2I16s4Q4I", 0x19, 72, name, start, PAGE, start, size, 5, 5, 0, 0)

    symbols = struct.pack("<6I", 0x2, 24, PAGE, 0, PAGE, 8)
    commands = segment(b"__TEXT", 0, PAGE) + segment(b"__LINKEDIT", PAGE, 8) + symbols
    header = struct.pack("<8I", 0xFEEDFACF, processor, 0, 2, 3, len(commands), 0, 0)
    return (header + commands).ljust(PAGE, padding) + bytes(8)


def universal(*processors):
    data = struct.pack(">2I", 0xCAFEBABE, len(processors))
    for number, processor in enumerate(processors):
        data += struct.pack(">5I", processor, 0, (1 + 2 * number) * PAGE, PAGE + 8, 14)
    for number, processor in enumerate(processors):
        data = data.ljust((1 + 2 * number) * PAGE, b"\0") + program(processor)
    return data


@pytest.fixture
def app(tmp_path):
    """From what build_apps leaves."""
    files = {
        "MacOS/stormgate": universal(INTEL, APPLE).ljust(5 * PAGE, b"\0") + PAYLOAD,
        "Frameworks/both.dylib": universal(INTEL, APPLE),
        "Frameworks/signed.so": mach_o.signed(program(APPLE), "before")[0],
        "Frameworks/intel.dylib": universal(INTEL),
        "Resources/data/text/de/menus.yaml": b"quit: Beenden",
    }
    for name, content in files.items():
        file = tmp_path / "stormgate.app" / "Contents" / name
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(content)
    app = macos.furnish(tmp_path, TARGETS["macosx_11_0_arm64"])
    macos.sign(app)
    return app


def test_the_app_is_sealed_and_holds_only_its_processors_code(app):
    assert verify_app(app) == 4
    libraries = sorted(app.glob("Contents/Frameworks/*"))
    assert [file.name for file in libraries] == ["both.dylib", "signed.so"]
    assert {lief.parse(file).header.cpu_type.value for file in libraries} == {APPLE}
    info = plistlib.loads((app / "Contents" / "Info.plist").read_bytes())
    assert (info["CFBundleLocalizations"], info["LSMinimumSystemVersion"]) == (["de"], "11.0")
    assert "VoiceOver" in info["NSAppleEventsUsageDescription"]


def test_the_frozen_python_stays_where_the_program_looks_for_it(app):
    assert (app / "Contents" / "MacOS" / "stormgate").read_bytes().index(PAYLOAD) == 5 * PAGE


@pytest.mark.parametrize(
    ("name", "at"),
    [
        ("MacOS/stormgate", 5 * PAGE + 9),
        ("Frameworks/both.dylib", 5000),
        ("Resources/data/text/de/menus.yaml", 0),
        ("Info.plist", -1),
        ("_CodeSignature/CodeResources", -1),
    ],
)
def test_one_changed_byte_breaks_the_signature(app, name, at):
    file = app / "Contents" / name
    data = bytearray(file.read_bytes())
    data[at] = ord(" ")
    file.write_bytes(data)
    with pytest.raises(AssertionError):
        verify_app(app)


def test_signing_again_replaces_the_signature(tmp_path):
    once, digest = mach_o.signed(program(INTEL), "storm")
    assert mach_o.signed(once, "storm") == (once, digest)
    (tmp_path / "storm").write_bytes(once)
    assert verify(tmp_path / "storm") == digest


def test_a_full_header_is_not_overwritten():
    with pytest.raises(BuildError, match="storm has no room"):
        mach_o.signed(program(INTEL, padding=b"\x90"), "storm")
