"""Installs the Windows build in dist/ under Wine, plays it as a new user would, and uninstalls it."""

import os
import shutil
import sys
import time
import zipfile

import lief

from stormgate import __version__
from stormgate.shipping.targets import TITLE
from tests.audio.tape import Tape
from tests.builds import proof
from tests.builds.proof import passed
from tests.builds.visit import SCREEN, Visit
from tests.window.desktop import PATIENCE, Desktop

# Wine 8 spoils a shortcut whose path is not Latin, so only the zip gets such a folder.
USER, ZIP_FOLDER = "Jürgen Groß", "Spiele 雷"
HOME = f"wine/drive_c/users/{USER}"
KEY = r"HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\stormgate"


class Wine:
    """A new Windows 10 with one user, and nothing installed."""

    def __init__(self, folder, desktop):
        self._desktop = desktop
        self.user = folder / HOME
        self.environment = {
            "HOME": str(folder),
            "PATH": os.defpath,
            "USER": USER,
            "LANG": "C.UTF-8",
            "WINEPREFIX": str(folder / "wine"),
            "WINEDEBUG": "-all",
            # No offers to download Mono or Gecko, no entries in the menu of whoever runs this, and the
            # Visual C++ runtime that the build brings instead of Wine's own.
            "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe=;msvcp140,vcruntime140=n",
            "ALSOFT_DRIVERS": "null",
        }
        desktop.launch([shutil.which("wineboot"), "--init"], self.environment)
        self.environment["DISPLAY"] = desktop.xdotool("exec", "--sync", "printenv", "DISPLAY").strip()
        desktop.callback(self.switch_off)
        assert desktop.game.wait(5 * PATIENCE) == 0
        self.run("winecfg", "/v", "win10")

    def run(self, *command, status=0):
        return proof.run(["wine", *command], self.environment, self.user, status)

    def switch_off(self):
        proof.run(["sh", "-c", "wineserver --kill; wineserver --wait"], self.environment)

    def start(self, *command, **variables):
        # Wine gives a program no valid handle for output that goes straight to a Linux file.
        piped = ["bash", "-o", "pipefail", "-c", 'wine "$@" </dev/null 2>&1 | cat', "bash"]
        self._desktop.start([*piped, *command], self.environment | variables)


def inspect_programs(install):
    kinds = lief.PE.OptionalHeader.SUBSYSTEM
    for name, kind in ((f"{TITLE}.exe", kinds.WINDOWS_GUI), ("stormgate.exe", kinds.WINDOWS_CUI)):
        program = lief.PE.parse(install / name)
        resources = program.resources_manager
        assert program.optional_header.subsystem == kind
        assert len(list(resources.icons)) == 6
        # LIEF frees a part with its owner, so that needs a name.
        [version] = resources.version
        tables = version.string_file_info.children
        texts = {entry.key: entry.value for table in tables for entry in table.entries}
        assert (texts["ProductName"], texts["FileVersion"]) == (TITLE, __version__)
    passed("one program has a console and the other none; both have the icon and the version")


def install_by_keys(wine, desktop, installer, install):
    """Enter takes each page's default: the folder, and at the end starting the game."""
    desktop.launch(["wine", installer], wine.environment)
    desktop.wait_until(lambda: (desktop.picture().min(axis=2) > 200).sum() > 50_000, "the installer")
    desktop.xdotool("key", "Return")
    desktop.wait_until((install / "Uninstall.exe").exists, "the files")
    desktop.wait_until(lambda: __version__ in wine.run("cmd", "/c", f"reg query {KEY} & exit 0").stdout, "it")
    time.sleep(1)
    # Space clears the box that would start it.
    desktop.xdotool("key", "space", "Return")
    assert desktop.game.wait(PATIENCE) == 0


def files_in(folder):
    return {
        file.relative_to(folder).as_posix(): file.read_bytes() for file in folder.rglob("*") if file.is_file()
    }


def main():
    lief.disable_leak_warning()
    if not shutil.which("wine"):
        sys.exit("This needs Wine: sudo apt-get install wine wine64")
    folder = proof.working_folder(__doc__)
    installer, archive = proof.archive("win_amd64", "_setup.exe"), proof.archive("win_amd64", ".zip")
    local = folder / HOME / "AppData" / "Local"
    install, home = local / "Programs" / TITLE, local / "stormgate"
    with Desktop(folder, SCREEN, managed=True) as desktop, Visit(desktop, folder, home) as visit:
        wine = Wine(folder, desktop)

        def game(*words, status=0):
            return wine.run(install / "stormgate.exe", *words, status=status)

        shortcut = wine.user / "AppData/Roaming/Microsoft/Windows/Start Menu/Programs" / f"{TITLE}.lnk"

        install_by_keys(wine, desktop, installer, install)
        assert shortcut.exists()
        passed(f"the installer puts it in {install.relative_to(wine.user.parent)}, and in the Start menu")
        unzipped = wine.user / ZIP_FOLDER / "stormgate"
        with zipfile.ZipFile(archive) as zipped:
            zipped.extractall(wine.user / ZIP_FOLDER)
        assert files_in(install).items() ^ files_in(unzipped).items() == {
            ("Uninstall.exe", (install / "Uninstall.exe").read_bytes())
        }
        passed("the zip holds the same files")
        inspect_programs(install)
        proof.require_licences(install)

        recording = Tape(folder)
        taping = recording.environment()
        # Wine's drive Z: is the root.
        config = folder / "alsoft.conf"
        config.write_text(config.read_text(encoding="utf-8").replace("file=", "file=Z:"), encoding="utf-8")
        wine.start("start", "/wait", "/unix", shortcut, **taping | {"ALSOFT_CONF": f"Z:{config}"})
        assert home.exists(), "that window is not the game's"
        passed("it starts from the Start menu")
        wine.run(installer, "/S", status=2)
        assert (install / "stormgate.exe").exists()
        passed("the installer refuses while it runs")
        visit.first_sitting()
        visit.listen(recording)

        (install / "stormgate.exe").write_bytes(b"old")
        (install / "notes.txt").write_text("the player's own", encoding="utf-8")
        wine.run(installer, "/S")
        assert game("--version").stdout
        passed("installing over it renews it")
        wine.start(unzipped / f"{TITLE}.exe")
        visit.second_sitting()
        passed(f"that was the zip, from {unzipped.relative_to(wine.user)}")

        visit.change_setting(speech=True)
        wine.start(install / f"{TITLE}.exe")
        visit.await_speech()
        # It gets no further: Wine 8 lacks the function that would hand its words to a screen reader.
        wine.switch_off()

        proof.try_commands(game, wine.user / "Käse 雷")

        kept = files_in(visit.home)
        wine.run(install / "Uninstall.exe", "/S")
        proof.run(["wineserver", "--wait"], wine.environment)
        assert [path.name for path in install.iterdir()] == ["notes.txt"]
        assert not shortcut.exists()
        wine.run("reg", "query", KEY, status=1)
        assert files_in(visit.home) == kept
        assert "save.json" in kept
        passed("the uninstaller leaves only the player's own file, the save, the settings and the packs")
    shutil.rmtree(folder / "wine")


if __name__ == "__main__":
    main()
