"""The system's clipboard or, where there is none, a file that stands in for it."""

import json
import secrets
import tempfile
import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

import pyperclip

from stormgate.storage.files import read_at_most, write_atomically
from stormgate.storage.problems import SaveError
from stormgate.storage.save_format import MAX_BYTES

T = TypeVar("T")

STAND_IN = "clipboard.txt"
# Seconds. On Linux the clipboard is another program, which may never answer.
PATIENCE = 2.0


def copy_out(text: str, folder: Path | None) -> Path | None:
    """None if the clipboard took it, or else the file. That does not exist if no folder could be written."""
    if _ask(lambda: _copy(text)):
        return None
    if folder:
        with suppress(OSError):
            write_atomically(folder / STAND_IN, text.encode())
            return folder / STAND_IN
    # A player whose folder cannot be written needs the export most.
    return write_spare(text)


def write_spare(text: str) -> Path:
    """In the system's temporary folder. The file does not exist if that failed too."""
    spare = Path(f"stormgate-save-{secrets.token_hex(4)}.txt")
    with suppress(OSError):
        spare = tempfile.gettempdir() / spare
        write_atomically(spare, text.encode())
    return spare


def paste_in(folder: Path | None) -> str:
    pasted = _ask(pyperclip.paste)
    if isinstance(pasted, str) and pasted.strip():
        return pasted
    if folder:
        with suppress(OSError):
            data = read_at_most(folder / STAND_IN, MAX_BYTES)
            return data.decode(json.detect_encoding(data), "replace")
    raise SaveError("save_import.no_clipboard", str(folder / STAND_IN if folder else STAND_IN))


def _copy(text: str) -> bool:
    # pyperclip does not notice when its helper program fails.
    pyperclip.copy(text)
    return bool(pyperclip.paste() == text)


def _ask(question: Callable[[], T]) -> T | None:
    answers: list[T] = []

    def ask() -> None:
        # Each platform's clipboard fails in its own way.
        with suppress(Exception):
            answers.append(question())

    thread = threading.Thread(target=ask, name="clipboard", daemon=True)
    thread.start()
    thread.join(PATIENCE)
    return answers[0] if answers else None
