"""The build's guards and choices. The scripts in tests/builds try the builds themselves."""

import runpy
import shutil
import sys
import zipfile
from pathlib import Path

import panda3d
import pytest
from packaging.requirements import Requirement

import build_apps
from stormgate.shipping import archives, libraries, licences, windows
from stormgate.shipping.freezing import requirements_for
from stormgate.shipping.targets import ICONS, TARGETS, BuildError, configured_tags
from tests.project.installed import ROOT

LINUX = TARGETS["manylinux_2_28_x86_64"]
LISTED = (ROOT / "requirements.txt").read_text(encoding="utf-8")


def test_every_platform_in_setup_cfg_is_a_target():
    assert configured_tags() == list(TARGETS)


def test_an_unknown_tag_is_told_the_known_ones(capsys):
    with pytest.raises(SystemExit) as ended:
        build_apps.main(["--platform", "windows"])
    assert ended.value.code == 2
    said = capsys.readouterr().err
    assert all(tag in said for tag in TARGETS)


def test_a_missing_makensis_is_told_before_any_work(monkeypatch, capsys, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(shutil, "rmtree", lambda *_, **__: pytest.fail("it began to build"))
    assert build_apps.main([]) == 1
    assert "needs makensis" in capsys.readouterr().err


@pytest.mark.parametrize("target", TARGETS.values(), ids=TARGETS)
def test_every_build_has_speech_and_only_windows_the_old_numpy(target):
    wanted = list(map(Requirement, requirements_for(target, LISTED)))

    def allows(name, version):
        limits = [each.specifier for each in wanted if each.name == name]
        return bool(limits) and all(version in limit for limit in limits)

    assert (allows("prismatoid", "0.18.3"), allows("prismatoid", "1.0")) == (True, False)
    assert allows("numpy", "2.4.6") == (target.system != "win32")
    assert not any(each.marker for each in wanted)


@pytest.mark.parametrize(
    ("system", "release", "asked"),
    [("linux", "4.18.0-553.el8_10.x86_64", False), ("darwin", "19.6.0", False), ("darwin", "24.1.0", True)],
)
def test_pip_asks_for_speech_only_where_it_has_a_wheel(system, release, asked):
    [line] = (line for line in LISTED.splitlines() if line.startswith("prismatoid"))
    assert Requirement(line).marker.evaluate({"sys_platform": system, "platform_release": release}) == asked


def test_an_archive_gets_a_checksum_unless_it_is_too_large(tmp_path):
    archive = tmp_path / "game.zip"
    archive.write_bytes(b"abc")
    archives.release(archive)
    digest = "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad"
    assert (tmp_path / "game.zip.sha256").read_bytes() == f"{digest}  game.zip\n".encode()
    with archive.open("wb") as file:
        file.truncate(100_000_000)
    with pytest.raises(BuildError, match=r"game\.zip came to 100\.0 MB"):
        archives.release(archive)
    assert not list(tmp_path.glob("game.*"))


@pytest.mark.skipif(sys.platform != "linux", reason="it borrows Linux libraries from Panda3D")
def test_a_build_that_lacks_a_library_or_has_another_systems_fails(tmp_path):
    engine = Path(panda3d.__file__).parent
    shutil.copy(engine / "libp3dtoolconfig.so.1.10", tmp_path)
    with pytest.raises(BuildError, match=r"libp3dtoolconfig\.so\.1\.10 needs libp3dtool\.so\.1\.10"):
        libraries.require_complete(tmp_path, LINUX)
    shutil.copy(engine / "libp3dtool.so.1.10", tmp_path)
    libraries.require_complete(tmp_path, LINUX)
    with pytest.raises(BuildError, match="another system"):
        libraries.require_complete(tmp_path, TARGETS["win_amd64"])


def test_the_licences_are_those_of_what_the_build_holds(tmp_path):
    wheel, file = tmp_path / "rain-1.0-py3-none-any.whl", tmp_path / "licences.txt"
    with zipfile.ZipFile(wheel, "w") as archive:
        archive.writestr("rain-1.0.dist-info/METADATA", "Name: rain\nVersion: 1.0\n")
    with pytest.raises(BuildError, match="does not say under which licence"):
        licences.write(file, LINUX, [wheel], [])
    with zipfile.ZipFile(wheel, "a") as archive:
        archive.writestr("rain-1.0.dist-info/licenses/drops/terms.txt", "Fall as you like")

    licences.write(file, LINUX, [wheel], [Path("libpanda.so.1.10")])
    text = file.read_text(encoding="utf-8")
    for words in ("PYTHON SOFTWARE FOUNDATION", "rain 1.0", "Fall as you like", "FreeType Project LICENSE"):
        assert words in text
    assert "OpenAL" not in text
    assert "<<" not in text
    with pytest.raises(BuildError, match=r"libreadline\.so\.6, whose licence is not known"):
        licences.write(file, LINUX, [wheel], [Path("libreadline.so.6")])


@pytest.mark.parametrize(("version", "numbers"), [("0.1.0", (0, 1, 0, 0)), ("2.10rc1", (2, 10, 0, 0))])
def test_windows_gets_four_numbers_for_any_version(monkeypatch, version, numbers):
    monkeypatch.setattr(windows, "__version__", version)
    assert windows.version_numbers() == numbers


def test_the_icon_is_what_its_script_draws_and_reads_at_16_pixels():
    script = runpy.run_path(str(ICONS / "generate.py"))
    drawn = script["draw"](16).astype(int)
    committed = (ICONS / "icon.ico").read_bytes()[6 + 16 * 6 + 40 :][: 16 * 16 * 4]
    stored = drawn[::-1, :, [2, 1, 0, 3]].flatten()
    assert max(abs(stored - list(committed))) <= 1
    bolt, storm, ring, corner = drawn[7, 7], drawn[10, 10], drawn[8, 1], drawn[0, 0]
    assert min(bolt) > 240
    assert max(storm[:2]) < 110 < storm[2]
    assert ring[0] > 200 > ring[2]
    assert corner[3] == 0
