"""The system's wishes, read from files and stand-in tools that each test sets up."""

import ctypes
import os
import sys
from types import SimpleNamespace

import pytest

from stormgate.desktop import wishes_macos, wishes_tools
from stormgate.desktop.wishes import NO_DESKTOP, read_wishes
from stormgate.storage.settings import SystemWishes

CALM = SystemWishes(reduced_motion=True, no_flashes=True)
needs_shell = pytest.mark.skipif(sys.platform == "win32", reason="the stand-in tools are shell scripts")


@pytest.fixture
def desktop(monkeypatch, tmp_path):
    """A bare one. `desktop(name, text)` gives it a file, which is a tool if it is in bin/."""
    for name in (NO_DESKTOP, "LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG", "DBUS_SESSION_BUS_ADDRESS"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path))
    monkeypatch.setenv("PATH", str(tmp_path / "bin"))
    monkeypatch.setattr(wishes_macos, "DEFAULTS", "defaults")
    monkeypatch.setattr(wishes_tools, "PATIENCE_SECONDS", 30)

    def give(name, text):
        path = tmp_path / name
        path.parent.mkdir(exist_ok=True)
        path.write_bytes((f"#!/bin/sh\n{text}" if name.startswith("bin/") else text).encode("latin-1"))
        path.chmod(0o755)

    return give


@pytest.mark.parametrize(
    "platform", sorted({"linux", "darwin", "win32", "freebsd14"} - {sys.platform} | {"linux"})
)
def test_a_desktop_that_cannot_be_asked_wishes_for_nothing(desktop, platform):
    assert read_wishes(platform) == SystemWishes()


@pytest.mark.parametrize(
    ("variables", "languages"),
    [
        ({"LANG": "de_AT.UTF-8@euro"}, ("de-AT", "de")),
        ({"LANG": "en_US.UTF-8", "LC_MESSAGES": "de"}, ("de",)),
        ({"LC_MESSAGES": "de", "LC_ALL": "pt_BR"}, ("pt-BR", "pt")),
        ({"LANG": "de_DE", "LC_ALL": ""}, ("de-DE", "de")),
        ({"LANG": "en_GB", "LANGUAGE": "fr_CH::de"}, ("fr-CH", "fr", "de", "en-GB", "en")),
        ({"LC_ALL": "C", "LANGUAGE": "de"}, ()),
        ({"LANG": "C.UTF-8"}, ()),
        ({"LANG": "../../de"}, ()),
    ],
)
def test_the_languages_come_in_the_order_of_gettext(desktop, monkeypatch, variables, languages):
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    assert read_wishes("linux").languages == languages


@pytest.mark.parametrize(
    ("file", "text", "calm"),
    [
        ("kdeglobals", "[Colors:View][Inactive]\nA[$e]=5%\n\n[KDE]\nAnimationDurationFactor=0\n", True),
        ("kdeglobals", "[KDE]\nAnimationDurationFactor=0.5\n", False),
        ("kdeglobals", "[Other]\nAnimationDurationFactor=0\n", False),
        ("kdeglobals", "\xff\xfe\0=\n[[", False),
        ("kdeglobals", "[KDE]\nlonely\n  indented\n=\n", False),
        ("gtk-3.0/settings.ini", "[Settings]\ngtk-theme-name=Gr\xfcn\ngtk-enable-animations = FALSE\n", True),
        ("gtk-4.0/settings.ini", "[Settings]\ngtk-enable-animations=0\n", True),
        ("gtk-4.0/settings.ini", "[Settings]\ngtk-enable-animations=1\n", False),
    ],
)
def test_kde_and_gtk_keep_it_in_files(desktop, file, text, calm):
    desktop(file, text)
    assert read_wishes("linux") == (CALM if calm else SystemWishes())


@needs_shell
@pytest.mark.parametrize(
    ("tool", "script", "calm"),
    [
        ("gsettings", '[ "$3" = enable-animations ] && echo false', True),
        ("gsettings", '[ "$3" = enable-animations ] && echo true', False),
        ("gsettings", """[ "$3" = reduced-motion ] && echo "'reduce'" """, True),
        ("gsettings", "echo false; exit 1", False),
        ("gdbus", """echo "({'org.freedesktop.appearance': {'reduced-motion': <uint32 1>}},)" """, True),
        ("gdbus", """echo "({'org.freedesktop.appearance': {'reduced-motion': <uint32 0>}},)" """, False),
    ],
)
def test_gnome_and_the_portal_are_asked(desktop, monkeypatch, tmp_path, tool, script, calm):
    monkeypatch.setenv("DBUS_SESSION_BUS_ADDRESS", f"unix:path={tmp_path}/bus")
    desktop(f"bin/{tool}", script)
    assert read_wishes("linux") == (CALM if calm else SystemWishes())


@needs_shell
def test_a_tool_that_hangs_is_given_up_on(desktop, monkeypatch, tmp_path):
    os.mkfifo(tmp_path / "silence")
    desktop("bin/gsettings", f"read never < '{tmp_path}/silence'; echo false")
    monkeypatch.setattr(wishes_tools, "PATIENCE_SECONDS", 0.05)
    assert read_wishes("linux") == SystemWishes()


@needs_shell
def test_macos_is_asked_for_motion_flashes_and_languages(desktop, monkeypatch):
    languages = r"""printf '(\n    "zh-Hans-CN",\n    de\n)\n'"""
    desktop("bin/defaults", f'if [ "$3" = reduceMotion ]; then echo 0; else {languages}; fi')
    monkeypatch.setattr(ctypes, "CDLL", lambda _: SimpleNamespace(MADimFlashingLightsEnabled=lambda: True))
    assert read_wishes("darwin") == SystemWishes(False, True, ("zh-CN", "zh", "de"))

    desktop("bin/defaults", '[ "$3" = reduceMotion ] && echo 1')
    monkeypatch.setattr(ctypes, "CDLL", lambda _: SimpleNamespace())
    assert read_wishes("darwin") == CALM


@pytest.mark.parametrize("animates", [0, 1])
def test_windows_is_asked_for_animations_and_languages(desktop, monkeypatch, animates):
    def parameters(action, _, answer, __):
        assert action == 0x1042
        answer.contents.value = animates

    def languages(_, __, names, ___):
        names[:12] = "de-CH\0en-US\0"

    system = SimpleNamespace(
        user32=SimpleNamespace(SystemParametersInfoW=parameters),
        kernel32=SimpleNamespace(GetUserPreferredUILanguages=languages),
    )
    monkeypatch.setattr(ctypes, "windll", system, raising=False)
    assert read_wishes("win32") == SystemWishes(not animates, not animates, ("de-CH", "de", "en-US", "en"))


def test_the_desktop_can_be_shut_out(desktop, monkeypatch):
    desktop("kdeglobals", "[KDE]\nAnimationDurationFactor=0\n")
    monkeypatch.setenv(NO_DESKTOP, "1")
    assert read_wishes("linux") == SystemWishes()
