"""Decides which file a save is read from and written to, so that no good one is ever overwritten."""

import secrets
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from filelock import FileLock, Timeout

from stormgate.match.saved import BadSave, Fault
from stormgate.storage import save_format
from stormgate.storage.backups import Backups
from stormgate.storage.files import keep_copy, set_aside, sweep_drafts, write_atomically
from stormgate.storage.problems import Problem, cause_of
from stormgate.storage.save_format import NOTHING, Save

NAME = "save.json"


class Vault:
    """For one thread at a time. Reading never raises; writing raises OSError and may be tried again."""

    def __init__(self, folder: Path, report: Callable[[Problem], None]) -> None:
        self.path = folder / NAME
        self._report = report
        self._backups: Backups | None = Backups(self.path)
        self._lock = FileLock(folder / "save.lock", timeout=0, thread_local=False)
        # What this copy of the game last knew the file to hold.
        self._known: bytes | None = None
        self._backup_failed = False

    def open(self) -> Save:
        if not self._take_lock():
            save = self._look()
            self._step_aside("second_copy")
            return save
        sweep_drafts(self.path.parent, self.path.name)
        self._mention_spare()
        return self._load(None)

    def write(self, data: bytes) -> None:
        if self._backups:
            self._make_way()
        write_atomically(self.path, data)
        self._known = data
        try:
            if self._backups:
                self._backups.write(data)
        except OSError as error:
            if not self._backup_failed:
                self._report(Problem("saves.backup_unwritable", self.path, cause_of(error)))
            self._backup_failed = True

    def keep_copy(self, label: str, data: bytes) -> Path:
        return keep_copy(self.path, label, data)

    def close(self) -> None:
        with suppress(OSError):
            self._lock.release(force=True)

    def _take_lock(self) -> bool:
        """False only if another copy has it. Where nothing can be locked, `_make_way` still guards."""
        try:
            if not self._lock.is_locked:
                self.path.parent.mkdir(parents=True, exist_ok=True)
                self._lock.acquire()
        except Timeout:
            return False
        except (OSError, NotImplementedError):
            pass
        return True

    def _look(self) -> Save:
        """Reads without repairing: the files are the first copy's."""
        for path in (self.path, self._own_format_path()):
            with suppress(BadSave):
                return save_format.decode(save_format.read_bytes(path) or b"")
        found = Backups(self.path).newest_good()
        return found[1] if found else NOTHING

    def _mention_spare(self) -> None:
        """If the player was last in a second copy, this save is not where they left off."""
        with suppress(OSError):
            files = [*self.path.parent.glob("save-spare-*.json"), *self.path.parent.glob(NAME)]
            latest = max(
                files, key=lambda file: (file.stat().st_mtime_ns, file == self.path), default=self.path
            )
            if latest != self.path:
                self._report(Problem("saves.spare_is_newer", latest, ""))

    def _own_format_path(self) -> Path:
        return self.path.with_name(f"save-format-{save_format.VERSION}.json")

    def _load(self, inherited: Backups | None) -> Save:
        backups, failed = Backups(self.path), True
        self._backups = backups
        try:
            self._known = save_format.read_bytes(self.path)
            if self._known is not None:
                return save_format.decode(self._known)
            failed = False
        except BadSave as error:
            if error.fault is Fault.NEWER and not inherited:
                # It stays where the newer game will look for it.
                self._report(Problem("saves.newer", self.path, error.cause))
                self.path = self._own_format_path()
                self._report(Problem("saves.elsewhere", self.path, ""))
                return self._load(backups)
            self._set_aside(error)
        found = backups.newest_good() or (inherited.newest_good() if inherited else None)
        if not found:
            if failed:
                self._report(Problem("saves.no_backup", self.path, ""))
            return NOTHING
        self._report(Problem("saves.recovered" if failed or inherited else "saves.missing", found[0], ""))
        if self._backups:
            with suppress(OSError):
                data = save_format.encode(found[1])
                write_atomically(self.path, data)
                self._known = data
        return found[1]

    def _make_way(self) -> None:
        """The file may have changed since it was read: a synced folder, a failing disk, an unlocked copy."""
        if not self._take_lock():
            self._step_aside("second_copy")
            return
        try:
            found = save_format.read_bytes(self.path)
            if found in (None, self._known):
                return
            save_format.decode(found or b"")
        except BadSave as error:
            if error.fault is not Fault.NEWER:
                self._set_aside(error)
                return
        self._step_aside("changed")

    def _set_aside(self, error: BadSave) -> None:
        key = f"saves.{error.fault}"
        try:
            self._report(Problem(key, set_aside(self.path), error.cause))
        except OSError:
            self._report(Problem(key, self.path, error.cause))
            self._step_aside("elsewhere")

    def _step_aside(self, reason: str) -> None:
        """From now on, writes to a new file that is this copy's alone."""
        name = f"save-spare-{time.strftime('%Y-%m-%d')}-{secrets.token_hex(3)}.json"
        self.path = self.path.with_name(name)
        self._backups = None
        self._report(Problem(f"saves.{reason}", self.path, ""))
