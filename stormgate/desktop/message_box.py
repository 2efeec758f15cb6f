"""Tells a player who has neither a terminal nor a game window, in a box of the system's own."""

import ctypes
import html
import os
import shutil
import subprocess
import sys
import textwrap
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from stormgate.desktop.console import has_reader
from stormgate.desktop.wishes import NO_DESKTOP

# The first argument of the process that holds the box up. The title and the text follow.
COMMAND = "message-box"

_LONGEST, _MOST_LINES, _COLUMNS = 2000, 24, 56
_ERROR_IN_FRONT = 0x00000010 | 0x00010000
_APPLESCRIPT = (
    "on run given_texts",
    "activate",
    "display alert (item 2 of given_texts) message (item 3 of given_texts) as critical",
    "end run",
)


class Program(NamedTuple):
    words: list[str]
    given: bytes = b""


def show_if_unread(title: str, text: str) -> bool:
    """Returns whether a box is on its way. It has a process of its own, so nobody waits for the click."""
    if has_reader() or os.environ.get(NO_DESKTOP):
        return False
    title, text = _plain(title), _plain(text)
    if sys.platform != "win32" and not any(programs(title, text)):
        return False
    game = [sys.executable] if getattr(sys, "frozen", False) else [sys.executable, "-m", "stormgate"]
    quiet = subprocess.DEVNULL
    try:
        words = [*game, COMMAND, title, text]
        subprocess.Popen(words, stdin=quiet, stdout=quiet, stderr=quiet, start_new_session=True)
    except OSError:
        return False
    return True


def hold_up(title: str, text: str) -> None:
    """Waits for the click."""
    if sys.platform == "win32":
        ctypes.windll.user32.MessageBoxW(None, text, title, _ERROR_IN_FRONT)
        return
    for program in programs(title, text):
        with suppress(OSError):
            done = subprocess.run(program.words, input=program.given, capture_output=True)
            # Each answers 1 for the close button too, but then has no display to complain of.
            if done.returncode == 0 or (done.returncode == 1 and b"display" not in done.stderr.lower()):
                return


def programs(title: str, text: str) -> Iterator[Program]:
    """Those that are installed, the best first. Each is given the text in a way that it cannot interpret."""
    if sys.platform == "darwin":
        script = [word for line in _APPLESCRIPT for word in ("-e", line)]
        # The first text ends the options, so that a dash in the others is only a dash.
        yield Program(["/usr/bin/osascript", *script, "stormgate", title, text])
        return
    if not (os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")):
        return
    # kdialog guesses whether a text is HTML, and reads backslashes.
    escaped = html.escape(text).replace("\\", "&#92;").replace("\n", "<br>")
    wrapped = "\n".join(
        textwrap.fill(line, _COLUMNS, break_long_words=False, break_on_hyphens=False)
        for line in text.splitlines()
    )
    known = (
        Program(["zenity", "--error", "--no-markup", "--width=480", f"--title={title}", f"--text={wrapped}"]),
        Program(["kdialog", f"--title={title}", f"--error=<qt>{escaped}</qt>"]),
        Program(
            ["xmessage", "-center", "-title", title, "-buttons", "OK:0", "-default", "OK", "-file", "-"],
            wrapped.encode("latin-1", "replace"),
        ),
    )
    yield from (program for program in known if shutil.which(program.words[0]))


def _plain(text: str) -> str:
    """Short enough for a screen, and with nothing that an argument cannot hold."""
    lines = text[:_LONGEST].splitlines()[:_MOST_LINES]
    shown = "\n".join("".join(each if each.isprintable() else "?" for each in line) for line in lines)
    shown += "\n..." if len(shown) < len(text.rstrip()) else ""
    encoding = sys.getfilesystemencoding()
    return shown.encode(encoding, "replace").decode(encoding)
