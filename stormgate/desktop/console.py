"""The standard streams, which may be missing, unable to show a character, or read by nobody."""

import ctypes
import io
import os
import re
import stat
import sys


def mend_streams() -> None:
    """From now on, printing cannot fail for want of a stream or of a character."""
    for number, name in enumerate(("stdin", "stdout", "stderr")):
        stream = getattr(sys, name)
        if stream is None:
            # Also takes the closed descriptor, which a save could get, and have warnings written into it.
            nowhere = open(os.devnull, "w" if number else "r", encoding="utf-8", errors="replace")  # noqa: PTH123, SIM115
            setattr(sys, name, nowhere)
        elif number and isinstance(stream, io.TextIOWrapper) and stream.errors != "backslashreplace":
            stream.reconfigure(errors="backslashreplace")


def has_reader() -> bool:
    """Whether standard error leads to a terminal or a program. A desktop sends it to its own log at best."""
    try:
        return is_terminal() or stat.S_ISFIFO(os.fstat(sys.stderr.fileno()).st_mode)
    except (OSError, ValueError):
        return False


def is_terminal() -> bool:
    try:
        if sys.platform == "win32":
            # There the null device passes for a terminal, but has no size.
            os.get_terminal_size(sys.stderr.fileno())
            # A double click makes a console for the game alone, which closes before it can be read.
            return bool(ctypes.windll.kernel32.GetConsoleProcessList((ctypes.c_ulong * 2)(), 2) > 1)
        # A desktop that was started from a text console hides that console.
        return not re.fullmatch(r"/dev/(tty\d+|console)", os.ttyname(sys.stderr.fileno()))
    except (OSError, ValueError):
        return False


def complain(message: str) -> None:
    try:
        print(f"stormgate: {message}", file=sys.stderr, flush=True)
    except OSError:
        # The terminal has gone. Python would complain again when it flushes on exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stderr.fileno())
