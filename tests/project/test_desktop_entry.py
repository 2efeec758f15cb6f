"""The Linux desktop entry starts the game from any folder, when GLib reads it as it does for GNOME."""

import ctypes.util
import os
import shutil
import subprocess
import sys

import pytest

from stormgate.shipping import linux
from stormgate.shipping.targets import ICONS

pytestmark = pytest.mark.skipif(
    sys.platform != "linux" or not ctypes.util.find_library("gio-2.0"), reason="needs GLib's libgio"
)

_LAUNCH = """
import ctypes, os, sys
gio = ctypes.CDLL("libgio-2.0.so.0")
gio.g_desktop_app_info_new_from_filename.restype = ctypes.c_void_p
entry = gio.g_desktop_app_info_new_from_filename(os.fsencode(sys.argv[1]))
sys.exit(not (entry and gio.g_app_info_launch(ctypes.c_void_p(entry), None, None, None)))
"""


@pytest.fixture(params=["games", "a b/Stürme 雷 100% $HOME `id` \"x\" 'y' \\n & a=b;"])
def install(request, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "share"))
    monkeypatch.setenv("DBUS_SESSION_BUS_ADDRESS", f"unix:path={tmp_path}/no-bus")
    folder = tmp_path / request.param
    shutil.copytree(ICONS, folder / "data" / "icon")
    linux.furnish(folder)
    (folder / "stormgate").write_text('#!/bin/sh\nprintf "%s with $# arguments" "$0"', encoding="utf-8")
    (folder / "stormgate").chmod(0o755)
    return folder


def launch(entry):
    done = subprocess.run([sys.executable, "-S", "-c", _LAUNCH, entry], capture_output=True, cwd="/")
    return os.fsdecode(done.stdout)


def test_the_entry_in_the_folder_starts_the_game_beside_it(install):
    assert launch(install / "stormgate.desktop") == f"{install}/stormgate with 0 arguments"


def test_the_script_adds_it_to_the_menu_and_takes_it_out(install, tmp_path):
    subprocess.run(["sh", "add-to-menu.sh"], cwd=install, check=True)
    entry = tmp_path / "share" / "applications" / "stormgate.desktop"
    assert launch(entry) == f"{install}/stormgate with 0 arguments"
    assert list(tmp_path.glob("share/icons/hicolor/256x256/apps/stormgate.png"))
    subprocess.run(["sh", install / "add-to-menu.sh", "--remove"], check=True)
    assert not list(tmp_path.glob("share/**/stormgate.*"))
