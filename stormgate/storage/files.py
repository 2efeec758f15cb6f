"""The user's folder, and writes that cannot leave half a file."""

import os
import tempfile
import time
from collections.abc import Iterator
from contextlib import suppress
from itertools import count
from pathlib import Path

import platformdirs

_DRAFT = ".part"
# ERROR_ACCESS_DENIED and ERROR_SHARING_VIOLATION, and the seconds to wait after each.
_HELD_OPEN, _WAITS = (5, 32), (0.01, 0.02, 0.04, 0.08)


def home() -> Path:
    if chosen := os.environ.get("STORMGATE_HOME"):
        return Path(chosen)
    # For a user with no home, some versions raise and others leave a tilde in the path.
    with suppress(RuntimeError):
        if (usual := platformdirs.user_data_path("stormgate", appauthor=False)).is_absolute():
            return usual
    return Path(os.sep, ".local", "share", "stormgate")


def read_at_most(path: Path, limit: int) -> bytes:
    """One byte more than the limit, if there is one, so that the caller can tell."""
    with path.open("rb") as file:
        return file.read(limit + 1)


def write_atomically(path: Path, data: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    descriptor, temporary = tempfile.mkstemp(dir=path.parent, prefix=f".{path.name}.", suffix=_DRAFT)
    try:
        with os.fdopen(descriptor, "wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        _replace(Path(temporary), path)
    except BaseException:
        with suppress(OSError):
            Path(temporary).unlink()
        raise
    _sync_folder(path.parent)


def sweep_drafts(folder: Path, pattern: str) -> None:
    """Removes what a killed process left of its writes to the files of that pattern."""
    with suppress(OSError):
        for draft in folder.glob(f".{pattern}.*{_DRAFT}"):
            draft.unlink()


def set_aside(path: Path) -> Path:
    """Renames a file that cannot be read, so that nothing overwrites it."""
    return path.rename(next(name for name in _labelled(path, "damaged") if not os.path.lexists(name)))


def keep_copy(path: Path, label: str, data: bytes) -> Path:
    """Writes beside `path`, under a name that nothing overwrites. The same data is kept only once."""
    copy = next(
        name for name in _labelled(path, label) if not name.exists() or read_at_most(name, len(data)) == data
    )
    write_atomically(copy, data)
    return copy


def _replace(draft: Path, path: Path) -> None:
    """Windows refuses while a virus scanner, the indexer or a sync client is reading either file."""
    for seconds in _WAITS:
        try:
            draft.replace(path)
            return
        except PermissionError as error:
            if getattr(error, "winerror", None) not in _HELD_OPEN:
                raise
        time.sleep(seconds)
    draft.replace(path)


def _labelled(path: Path, label: str) -> Iterator[Path]:
    return (path.with_name(f"{path.name}.{label}-{number}") for number in count(1))


def _sync_folder(folder: Path) -> None:
    """Makes a rename outlast a power cut. Windows and some file systems cannot."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
