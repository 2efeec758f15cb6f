"""The list of replays that may be pruned. Whatever it does not name is the player's to delete."""

import json
from contextlib import suppress
from pathlib import Path

import msgspec

from stormgate.storage.files import read_at_most, write_atomically

_MAX_BYTES = 1_000_000


class RecentReplays:
    """File names, the oldest first. Changing it raises OSError, and holds in memory all the same."""

    def __init__(self, home: Path | None) -> None:
        self._path = home / "recent-replays.json" if home else None
        self._unwritten: list[str] | None = None

    def names(self) -> list[str]:
        """Read afresh, since another copy of the game may have marked one. A damaged list is empty."""
        if self._path and self._unwritten is None:
            with suppress(OSError, ValueError, RecursionError, msgspec.ValidationError):
                names = msgspec.convert(json.loads(read_at_most(self._path, _MAX_BYTES)), list[str])
                return [name for name in names if name == Path(name).name]
        return self._unwritten or []

    def put_last(self, name: str) -> None:
        self.replace([*(each for each in self.names() if each != name), name])

    def remove(self, name: str) -> None:
        self.replace([each for each in self.names() if each != name])

    def replace(self, names: list[str]) -> None:
        self._unwritten = names
        if self._path:
            write_atomically(self._path, json.dumps(names).encode())
            self._unwritten = None
