"""The log of a sitting, and the reports that are kept of those that ended badly."""

import faulthandler
import logging
import os
import platform
import re
import sys
import tempfile
import threading
import time
import traceback
from collections.abc import Iterator
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Any, BinaryIO, NamedTuple

from filelock import FileLock, Timeout

from stormgate import __version__

LOGGER = logging.getLogger("stormgate")

KEPT_REPORTS = 5
# Bytes. The error that ends the game is written even after the rest has reached its limit.
LONGEST_LOG, LONGEST_ENTRY = 256_000, 32_000
_MOST_COPIES = 8
# Whole lines, which the next start looks for.
_PLAYING, _UNTOLD, _CLOSED = (
    b"-- playing --\n",
    b"-- stopped, and the player was not told --\n",
    b"-- closed --\n",
)
_FATAL = re.compile(rb"^(Fatal Python error|Windows fatal exception)", re.MULTILINE)


class Crash(NamedTuple):
    report: Path
    # A hard crash before the first frame. This start may get no further either.
    while_starting: bool


class GameLog(logging.Handler):
    """Takes what `LOGGER` is told, the errors of other threads, and a hard crash's stacks. Never raises."""

    def __init__(self, home: Path) -> None:
        super().__init__()
        # None if no folder can be written.
        self.path: Path | None = None
        self.last_crash: Crash | None = None
        # Kept when the first of the other threads fails.
        self.thread_report: Path | None = None
        self._file: BinaryIO | None = None
        self._written = 0
        self._undo = ExitStack()
        for folder in _folders(home):
            with suppress(OSError):
                self._open(folder)
                break
        self._listen()
        build = "packaged" if getattr(sys, "frozen", False) else "from source"
        LOGGER.info("Storm Gate Defenders %s, %s, on %s", __version__, build, time.strftime("%Y-%m-%d"))
        LOGGER.info("System: %s", _system())
        LOGGER.info("Python %s, file names in %s", sys.version.split()[0], sys.getfilesystemencoding())

    def emit(self, record: logging.LogRecord) -> None:
        if self._written < LONGEST_LOG:
            self._write_entry(self.format(record))

    def mark_playing(self) -> None:
        self._write(_PLAYING)

    def report(self, error: BaseException) -> Path | None:
        """Writes the error that ends the game. Returns a copy of the log, which later starts leave alone."""
        self._write_entry("Unexpected error\n" + "".join(traceback.format_exception(error)))
        return self._keep()

    def finish(self, owes_news: bool = False) -> None:
        """With `owes_news`, the next start tells the player of the error."""
        self._write(_UNTOLD if owes_news else _CLOSED)
        self._file = None
        with suppress(OSError):
            self._undo.close()

    def _keep(self) -> Path | None:
        return self.path and (_keep_report(self.path) or self.path)

    def _open(self, folder: Path) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        path = folder / f"{self._claim_name(folder)}.log"
        if path.exists():
            self.last_crash = _crash_in(path)
            path.replace(path.with_stem(f"{path.stem}-previous"))
        # Unbuffered, so that a hard crash loses nothing.
        self._file, self.path = self._undo.enter_context(path.open("ab", buffering=0)), path

    def _claim_name(self, folder: Path) -> str:
        """Each copy of the game that is running has its own."""
        for name in ("game", *(f"game{number}" for number in range(2, _MOST_COPIES + 1))):
            lock = FileLock(folder / f".{name}.lock", timeout=0)
            try:
                with suppress(NotImplementedError):
                    self._undo.enter_context(lock)
            except Timeout:
                continue
            return name
        raise OSError("too many copies of the game are running")

    def _listen(self) -> None:
        undo = self._undo
        LOGGER.setLevel(logging.INFO)
        LOGGER.addHandler(self)
        undo.callback(LOGGER.removeHandler, self)
        undo.callback(setattr, threading, "excepthook", threading.excepthook)
        undo.callback(setattr, sys, "unraisablehook", sys.unraisablehook)
        threading.excepthook, sys.unraisablehook = self._on_thread_error, self._on_unraisable
        # Whoever has turned it on already wants the stacks elsewhere.
        if self._file and not faulthandler.is_enabled():
            # Windows calls it for errors that a driver goes on to handle, while the other threads run.
            faulthandler.enable(self._file, all_threads=sys.platform != "win32")
            undo.callback(faulthandler.disable)

    def _on_thread_error(self, failure: threading.ExceptHookArgs) -> None:
        if failure.exc_type is not SystemExit:
            name = failure.thread.name if failure.thread else "?"
            LOGGER.error("Unexpected error in the thread '%s'", name, exc_info=failure.exc_value)
            self.thread_report = self.thread_report or self._keep()

    def _on_unraisable(self, failure: Any) -> None:
        LOGGER.error("%s", failure.err_msg or "Error in a finalizer", exc_info=failure.exc_value)

    def _write_entry(self, entry: str) -> None:
        data, half = entry.rstrip().encode(errors="backslashreplace"), LONGEST_ENTRY // 2
        if len(data) > LONGEST_ENTRY:
            data = data[:half] + b"\n...\n" + data[-half:]
        # Indented, so that nothing in it can pass for one of the lines that the next start looks for.
        self._write(time.strftime("%H:%M:%S ").encode() + data.replace(b"\n", b"\n    ") + b"\n")

    def _write(self, data: bytes) -> None:
        self._written += len(data)
        if self._file:
            with suppress(OSError):
                self._file.write(data)


def _system() -> str:
    if sys.platform == "win32":
        # `platform` would start a shell to ask, and its window would flash up.
        return "Windows {}.{}.{}".format(*sys.getwindowsversion()[:3])
    system, name = os.uname(), f"macOS {platform.mac_ver()[0]}"
    if sys.platform != "darwin":
        name = " ".join(os.environ.get(each, "-") for each in ("XDG_CURRENT_DESKTOP", "XDG_SESSION_TYPE"))
        with suppress(OSError, ValueError):
            name = f"{platform.freedesktop_os_release()['PRETTY_NAME']}, desktop {name}"
    return f"{system.sysname} {system.release} {system.machine}, {name}"


def _folders(home: Path) -> Iterator[Path]:
    yield home / "logs"
    with suppress(OSError):
        user = os.getuid() if hasattr(os, "getuid") else None
        spare = Path(tempfile.gettempdir()) / f"stormgate-logs{'' if user is None else f'-{user}'}"
        spare.mkdir(mode=0o700, exist_ok=True)
        # Everybody can write to the temporary folder, so somebody else may have taken the name.
        if user is None or spare.lstat().st_uid == user:
            yield spare


def _crash_in(log: Path) -> Crash | None:
    """A log that merely stops, as after a power cut or a kill, is no fault of the game's."""
    text = _both_ends(log)
    if untold := text.endswith(_UNTOLD):
        report = max(log.parent.glob("crash-*.log"), key=_age, default=None)
    elif _FATAL.search(text) and not text.endswith(_CLOSED):
        report = _keep_report(log)
    else:
        return None
    return Crash(report, not untold and _PLAYING not in text) if report else None


def _keep_report(log: Path) -> Path | None:
    try:
        stamp = time.strftime("%Y-%m-%d-%H%M%S", time.localtime(log.stat().st_mtime))
        report = log.with_name(f"crash-{stamp}.log")
        report.write_bytes(_both_ends(log))
    except OSError:
        return None
    with suppress(OSError):
        earlier = sorted(set(log.parent.glob("crash-*.log")) - {report}, key=_age, reverse=True)
        for old in earlier[KEPT_REPORTS - 1 :]:
            old.unlink()
    return report


def _both_ends(log: Path) -> bytes:
    """No limit holds the fault handler, which on Windows also writes the errors that are then handled."""
    with log.open("rb") as file:
        start, size = file.read(LONGEST_LOG), file.seek(0, os.SEEK_END)
        rest = file.seek(max(len(start), size - LONGEST_LOG))
        return start + b"\n...\n" * (rest > len(start)) + file.read(LONGEST_LOG)


def _age(report: Path) -> tuple[int, str]:
    return report.stat().st_mtime_ns, report.name
