"""Sets up .venv beside this file, then runs the game, the tests or the linters in it.

usage: python dev.py play [arguments for stormgate]
       python dev.py test [arguments for pytest]
       python dev.py lint
"""

# Even Python 2 has to parse this file to reach the version check. Hence type comments, and no f-strings.
# ruff: noqa: RUF005, UP031, UP036
import sys

if sys.version_info < (3, 11):
    sys.exit("Storm Gate needs Python 3.11 or newer, and this is Python %d.%d." % sys.version_info[:2])

import ctypes
import hashlib
import importlib.util
import signal
import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = str(VENV / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python"))
# Written last, so that an interrupted install leaves none.
RECEIPT = VENV / "installed.txt"

LINTERS = (["ruff", "check"], ["ruff", "format", "--check"], ["mypy"])
# For the whole suite. Each process opens a stage of its own, so more than a few gain nothing.
SIDE_BY_SIDE = ["--numprocesses=auto", "--maxprocesses=4", "--dist=worksteal"]
LIBRARIES = {"play": ["libGL.so.1"], "test": ["libGL.so.1", "libEGL.so.1", "libEGL_mesa.so.0"]}
PACKAGES = """\
  Debian, Ubuntu: sudo apt-get install libgl1 libegl1 libegl-mesa0 libgl1-mesa-dri
  Fedora:         sudo dnf install mesa-libGL mesa-libEGL mesa-dri-drivers
  Arch:           sudo pacman -S libglvnd mesa"""


def main(words):
    # type: (list[str]) -> int
    if words in (["-h"], ["--help"]):
        sys.stdout.write(__doc__)
        return 0
    if words != ["lint"] and words[:1] not in (["play"], ["test"]):
        sys.stderr.write(__doc__)
        return 2
    task, arguments = words[0], words[1:]
    install(tools=task != "play")
    if task == "lint":
        return max(run([PYTHON, "-m"] + linter, ROOT) for linter in LINTERS)
    if task == "play":
        # -P, or a clone named stormgate in the working folder would hide the package.
        status = run([PYTHON, "-P", "-m", "stormgate"] + arguments)
    else:
        status = run([PYTHON, "-m", "pytest"] + (arguments or SIDE_BY_SIDE), ROOT)
    # Afterwards, so that it is the last thing on screen and stops nothing that works without them.
    missing = [name for name in LIBRARIES[task] if sys.platform == "linux" and not loads(name)]
    if status and missing:
        sys.stderr.write(
            "\nMissing graphics libraries: %s. To install:\n%s\n" % (", ".join(missing), PACKAGES)
        )
    return status


def install(tools):
    # type: (bool) -> None
    # An editable install remembers its folder, so a moved checkout needs a new one too.
    inputs = [bytes(ROOT), (ROOT / "requirements.txt").read_bytes(), (ROOT / "setup.cfg").read_bytes()]
    digest = hashlib.sha256(b"\0".join(inputs)).hexdigest()
    target = ".[dev]" if tools else "."
    receipt = RECEIPT.read_text(encoding="utf-8") if RECEIPT.exists() and Path(PYTHON).exists() else ""
    if receipt.split() in ([digest, target], [digest, ".[dev]"]):
        return
    sys.stderr.write("Installing into %s. This can take a minute.\n" % VENV)
    RECEIPT.unlink(missing_ok=True)
    if not has_pip():
        make_venv()
    if run([PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "-e", target], ROOT):
        sys.exit("The install did not finish; see above. Try again, or delete %s to start afresh." % VENV)
    RECEIPT.write_text("%s %s\n" % (digest, target), encoding="utf-8")


def has_pip():
    # type: () -> bool
    try:
        return subprocess.run([PYTHON, "-m", "pip", "--version"], capture_output=True).returncode == 0
    except OSError:
        return False


def make_venv():
    # type: () -> None
    for module in ("venv", "ensurepip"):
        if not importlib.util.find_spec(module):
            advice = "On Debian or Ubuntu: sudo apt-get install python%d.%d-venv" % sys.version_info[:2]
            sys.exit("This Python lacks the %s module. %s" % (module, advice))
    if run([sys.executable, "-m", "venv", "--clear", str(VENV)]):
        sys.exit("Could not make %s; see above." % VENV)


def run(command, folder=None):
    # type: (list[str], Path | None) -> int
    # Ctrl+C reaches the child too. Wait for it to wind up.
    previous = signal.signal(signal.SIGINT, lambda *_: None)
    try:
        status = subprocess.call(command, cwd=folder)
    finally:
        signal.signal(signal.SIGINT, previous)
    return status if status >= 0 else 128 - status  # a signal, as a shell reports it


def loads(library):
    # type: (str) -> bool
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
