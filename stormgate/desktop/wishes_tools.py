"""Asks a desktop's own command-line tools, without letting a slow one hold the start up."""

import subprocess
import time
from contextlib import suppress

# For all of them together.
PATIENCE_SECONDS = 0.4


def answers(*commands: tuple[str, ...]) -> list[str]:
    """They run side by side. One that is missing, fails or is late answers nothing."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    started = [_start(command) for command in commands]
    return [_answer(process, deadline) if process else "" for process in started]


def _start(command: tuple[str, ...]) -> subprocess.Popen[bytes] | None:
    with suppress(OSError):
        quiet = subprocess.DEVNULL
        return subprocess.Popen(command, stdin=quiet, stdout=subprocess.PIPE, stderr=quiet)
    return None


def _answer(process: subprocess.Popen[bytes], deadline: float) -> str:
    with process:
        try:
            # One that finished while another used the time up is still heard.
            output, _ = process.communicate(timeout=max(deadline - time.monotonic(), 0.02))
        except subprocess.TimeoutExpired:
            process.kill()
            return ""
    return "" if process.returncode else output.decode("utf-8", "replace").strip()
