import os
import signal
import subprocess
import sys
import tempfile
import threading
from contextlib import contextmanager

import pytest

from stormgate import __version__
from stormgate.desktop.log import LOGGER, GameLog

DYING = """
import faulthandler, os, signal, sys
from pathlib import Path
from stormgate.desktop.log import LOGGER, GameLog

log = GameLog(Path(sys.argv[1]))
LOGGER.info("Driver: Voodoo")
if sys.argv[2] == "playing":
    log.mark_playing()
def drawing():
    os.kill(os.getpid(), int(sys.argv[3]))
drawing()
"""


@contextmanager
def sitting(home):
    log = GameLog(home)
    try:
        yield log
    finally:
        log.finish()


def raised(error):
    try:
        raise error
    except Exception as caught:
        return caught


def test_a_report_has_the_version_the_driver_and_the_traceback_and_outlasts_later_starts(tmp_path):
    with sitting(tmp_path) as log:
        LOGGER.info("Driver: Voodoo")
        report = log.report(raised(KeyError("Tor \udcfc 門")))
    for _ in range(3):
        with sitting(tmp_path) as later:
            assert later.last_crash is None
    text = report.read_text(encoding="utf-8")
    for fact in (__version__, "System: ", "Driver: Voodoo", "in raised", "KeyError: 'Tor \\udcfc 門'"):
        assert fact in text
    assert {file.name for file in log.path.parent.glob("*.log")} == {
        "game.log",
        "game-previous.log",
        report.name,
    }


def test_logs_are_bounded_and_the_last_error_still_fits(tmp_path):
    (tmp_path / "logs").mkdir()
    for age in range(9):
        (old := tmp_path / "logs" / f"crash-{age}.log").touch()
        os.utime(old, (1000 - age, 1000 - age))
    with sitting(tmp_path) as log:
        for _ in range(400):
            LOGGER.info("x" * 2000)
        report = log.report(raised(ValueError("y" * 1_000_000 + " the end")))
    assert report.stat().st_size < 300_000
    assert report.read_bytes().endswith(b"y the end\n")
    kept = {file.name for file in report.parent.glob("crash-*")}
    assert kept == {report.name, "crash-0.log", "crash-1.log", "crash-2.log", "crash-3.log"}


@pytest.mark.skipif(sys.platform == "win32", reason="it has no such signals")
@pytest.mark.parametrize(
    ("when", "how"), [("playing", "SIGSEGV"), ("starting", "SIGABRT"), ("playing", "SIGKILL")]
)
def test_the_next_start_knows_of_a_hard_crash_but_not_of_a_kill(tmp_path, when, how):
    number = getattr(signal, how)
    assert (
        subprocess.run([sys.executable, "-c", DYING, tmp_path, when, str(int(number))]).returncode == -number
    )
    with sitting(tmp_path) as log:
        crash = log.last_crash
    if how == "SIGKILL":
        assert crash is None
    else:
        assert crash.while_starting == (when == "starting")
        assert "Driver: Voodoo" in crash.report.read_text()
        assert "in drawing" in crash.report.read_text()
    with sitting(tmp_path) as log:
        assert log.last_crash is None


def test_errors_that_windows_goes_on_to_handle_neither_pass_for_a_crash_nor_bury_one(tmp_path):
    """The fault handler writes each of them, past the log's limit."""

    def flood(log):
        with log.path.open("ab") as file:
            file.write(b"Windows fatal exception: code 0x8001010d\n" * 50_000)

    with sitting(tmp_path) as log:
        flood(log)
    with sitting(tmp_path) as log:
        assert log.last_crash is None
        flood(log)
        report = log.report(raised(KeyError("gate")))
    assert report.stat().st_size < 700_000
    assert "System: " in report.read_text()
    assert report.read_text().endswith("KeyError: 'gate'\n")


def test_an_error_that_nobody_was_told_of_is_left_for_the_next_start(tmp_path):
    log = GameLog(tmp_path)
    report = log.report(raised(KeyError()))
    log.finish(owes_news=True)
    with sitting(tmp_path) as later:
        assert later.last_crash.report == report


def test_a_thread_that_fails_is_logged(tmp_path):
    with sitting(tmp_path) as log:
        thread = threading.Thread(target=lambda: 1 / 0, name="voice")
        thread.start()
        thread.join()
    assert "thread 'voice'" in log.thread_report.read_text()
    assert "ZeroDivisionError" in log.thread_report.read_text()


def test_a_second_copy_of_the_game_leaves_the_log_of_the_first_alone(tmp_path):
    with sitting(tmp_path) as first, sitting(tmp_path) as second:
        assert (first.path.name, second.path.name) == ("game.log", "game2.log")
        assert not (tmp_path / "logs" / "game-previous.log").exists()


def test_where_the_home_cannot_be_written_the_log_goes_to_the_temporary_folder(tmp_path, monkeypatch):
    (blocked := tmp_path / "a file").touch()
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    with sitting(blocked) as log:
        assert log.report(raised(KeyError())).parent.parent == tmp_path
    monkeypatch.setattr(tempfile, "tempdir", str(blocked))
    with sitting(blocked) as log:
        assert log.report(raised(KeyError())) is None
