"""Unpacks the Linux archive in dist/ and plays it as a new user would, with no Python in its reach."""

import os
import re
import shutil

from tests.audio.tape import Tape
from tests.builds import proof
from tests.builds.bastion import BastionVisit
from tests.builds.expedition import ExpeditionVisit
from tests.builds.proof import passed
from tests.builds.visit import SCREEN
from tests.window.desktop import Desktop

NOBODY = 65534
# All that the menu entry and its script use.
ON_THE_PATH = ("sh", "cat", "dirname", "grep", "mkdir", "rm", "sed")


class Visits(ExpeditionVisit, BastionVisit):
    """One player's, in turn."""


class Account:
    """A user who is not root, has no locale, and may write only in their home folder."""

    def __init__(self, folder):
        self.home = folder / "Jürgen 雷"
        self.home.mkdir()
        tools = folder / "bin"
        tools.mkdir()
        for name in ON_THE_PATH:
            (tools / name).symlink_to(shutil.which(name))
        self.environment = {
            "HOME": str(self.home),
            "PATH": str(tools),
            "ALSOFT_DRIVERS": "null",
            # The desktop and the voice of whoever runs this are not theirs.
            "XDG_RUNTIME_DIR": str(self.home),
            "DBUS_SESSION_BUS_ADDRESS": f"unix:path={folder}/no-bus",
            "DBUS_SYSTEM_BUS_ADDRESS": f"unix:path={folder}/no-bus",
            "SPEECHD_CMD": shutil.which("false"),
        }
        self.prefix = []
        if os.geteuid() == 0:
            os.chown(self.home, NOBODY, NOBODY)
            self.prefix = [
                shutil.which("setpriv"),
                f"--reuid={NOBODY}",
                f"--regid={NOBODY}",
                "--clear-groups",
            ]

    def run(self, *command, status=0):
        return proof.run([*self.prefix, *command], self.environment, self.home, status)

    def start(self, desktop, *command, **variables):
        """Of the desktop's environment, which its tools need, the game gets only the display."""
        own = [f"{name}={value}" for name, value in (self.environment | variables).items()]
        bare = ["sh", "-c", 'exec env -i DISPLAY="$DISPLAY" "$@"', "sh", *own]
        desktop.start([*bare, *self.prefix, *command], dict(os.environ))


def unpack(folder):
    place = folder / "Meine Spiele (100% $türmisch) 雷"
    place.mkdir()
    proof.run(["tar", "-xf", proof.archive("manylinux_2_28_x86_64", ".tar.gz"), "-C", place])
    proof.run(["chmod", "-R", "a-w", place])
    return place / "stormgate"


def try_commands(account, install):
    def game(*words, status=0):
        return account.run(install / "stormgate", *words, status=status)

    assert not os.access(install, os.W_OK) or account.prefix
    proof.try_commands(game, account.home / "Käse")
    assert "compiled at both qualities" in game("check").stdout
    game("shot", "--wave", "2", "--quality", "low", "--lang", "de", "--out", "Bild ä.png")
    assert (account.home / "Bild ä.png").stat().st_size > 100_000
    for mode in ("expedition", "bastion"):
        game("shot", "--mode", mode, "--bot", "average", "--quality", "low", "--out", f"{mode}.png")
        assert (account.home / f"{mode}.png").stat().st_size > 100_000
    passed("check compiles every shader, and shot draws every game with no display")


def try_without_graphics(account, install, desktop):
    assert "DISPLAY" in account.run(install / "stormgate", status=1).stderr
    display = desktop.xdotool("exec", "--sync", "printenv", "DISPLAY").strip()
    for version in ("2.1", "3.1"):
        old = account.environment | {"DISPLAY": display, "MESA_GL_VERSION_OVERRIDE": version}
        said = proof.run([*account.prefix, install / "stormgate"], old, account.home, status=1).stderr
        assert "needs OpenGL 3.3" in said, said
    passed("with no display, or an old driver, it says so and ends with status 1")


def inspect_process(memory, install):
    files = set(re.findall(r"^\S+ \S+ \S+ \S+ \S+ +(/.*)$", memory, re.MULTILINE))
    assert str(install / "stormgate") in files
    assert not [file for file in files if "python" in file.replace(str(install), "")]
    # audio/heap.py: a page that nothing may touch ends the data segment.
    end = re.findall(r"-(\w+) .*\[heap\]", memory)[-1]
    assert re.search(rf"^{end}-\w+ ---p", memory, re.MULTILINE)
    passed("the process maps no Python but its own, and its data segment is closed")


def main():
    folder = proof.working_folder(__doc__)
    install, account = unpack(folder), Account(folder)
    proof.require_licences(install)

    shared = account.home / ".local" / "share"
    entry = shared / "applications" / "stormgate.desktop"
    account.run(install / "add-to-menu.sh")
    for file in (entry, install / entry.name):
        assert not proof.run(["desktop-file-validate", file]).stdout
    assert list(shared.glob("icons/hicolor/*/apps/stormgate.png"))

    recording, home = Tape(account.home), shared / "stormgate"
    with Desktop(folder, SCREEN, managed=True) as desktop, Visits(desktop, folder, home) as visit:
        # gio ends at once, and the pipe lasts as long as the game.
        from_menu = ["/bin/sh", "-c", '"$0" launch "$1" | cat', shutil.which("gio"), entry]
        account.start(desktop, *from_menu, **recording.environment())
        passed(f"it starts from its menu entry, as user {account.home.stat().st_uid}, in a read-only folder")
        inspect_process(visit.memory_map(), install)
        visit.first_sitting()
        visit.listen(recording)

        for sitting in (visit.second_sitting, visit.expedition_sitting, visit.bastion_sitting):
            account.start(desktop, install / "stormgate")
            sitting()

        visit.change_setting(speech=True)
        account.start(desktop, install / "stormgate")
        visit.await_speech()
        desktop.close_window()
        assert desktop.game.wait(60) == 0
        try_without_graphics(account, install, desktop)

    try_commands(account, install)
    account.run(install / "add-to-menu.sh", "--remove")
    assert not entry.exists()
    assert (visit.home / "save.json").exists()
    passed("it leaves the menu, and the save stays")
    proof.run(["chmod", "-R", "u+w", install.parent])
    shutil.rmtree(install.parent)


if __name__ == "__main__":
    main()
