"""The user's folder, and writes that cannot leave half a file."""

import os
import tempfile
from itertools import count
from pathlib import Path

import platformdirs


def home() -> Path:
    chosen = os.environ.get("STORMGATE_HOME")
    return Path(chosen) if chosen else platformdirs.user_data_path("stormgate", appauthor=False)


def write_atomically(path: Path, data: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    descriptor, temporary = tempfile.mkstemp(dir=path.parent, prefix=f".{path.name}.")
    try:
        with os.fdopen(descriptor, "wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        Path(temporary).replace(path)
    finally:
        Path(temporary).unlink(missing_ok=True)


def set_aside(path: Path) -> Path:
    """Renames a file that cannot be read, so that nothing overwrites it."""
    candidates = (path.with_name(f"{path.name}.damaged-{number}") for number in count(1))
    return path.rename(next(candidate for candidate in candidates if not candidate.exists()))
