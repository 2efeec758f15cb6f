"""Encodes and writes saves on a thread of its own, so that no frame waits for the disk."""

from collections import deque
from collections.abc import Callable
from concurrent.futures import Future
from concurrent.futures.thread import ThreadPoolExecutor
from pathlib import Path

from stormgate.storage import save_format
from stormgate.storage.problems import Problem, cause_of
from stormgate.storage.save_format import Save
from stormgate.storage.vault import Vault


class Scribe:
    """Of saves that wait, only the latest is written. What fails is tried again with the next."""

    def __init__(self, vault: Vault, written: Save, report: Callable[[Problem], None]) -> None:
        self._vault = vault
        self._report = report
        self._latest = self._written = written
        self._copies: deque[tuple[str, Save, Future[Path]]] = deque()
        self.failing = False
        # Python waits for its work at exit.
        self._thread = ThreadPoolExecutor(1, "saves")

    def write(self, save: Save) -> None:
        self._latest = save
        self._thread.submit(self._catch_up)

    def after(self, work: Callable[[], object]) -> None:
        """Does it on the same thread, once what was asked for so far is done. It must not raise."""
        self._thread.submit(work)

    def keep_copy(self, label: str, save: Save) -> Path | None:
        """Waits. None if it cannot be written yet, and then nothing later is written before it."""
        copy: Future[Path] = Future()
        self._copies.append((label, save, copy))
        self.flush()
        return copy.result() if copy.done() else None

    def flush(self) -> None:
        self._thread.submit(self._catch_up).result()

    def close(self) -> None:
        # Not by `flush`: the thread takes no new work once Python has begun to exit.
        self._thread.shutdown()
        self._catch_up()
        self._vault.close()

    def _catch_up(self) -> None:
        save = self._latest
        try:
            while self._copies:
                label, kept, copy = self._copies[0]
                copy.set_result(self._vault.keep_copy(label, save_format.encode(kept)))
                self._copies.popleft()
            if save is not self._written:
                self._vault.write(save_format.encode(save))
        except Exception as error:  # on this thread, anything else would go unseen
            if not self.failing:
                self._report(Problem("saves.unwritable", self._vault.path, cause_of(error)))
            self.failing = True
        else:
            self._written, self.failing = save, False
