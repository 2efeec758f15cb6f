"""Notices saved files by looking at a few of them each frame."""

import os
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path

from stormgate.content.library import Library, built_in_root

FOLDERS = "shaders", "models", "data/look", "data/sounds", "data/audio"
# Whatever else an editor leaves there, such as a backup, is none of ours.
_SUFFIXES = (
    ".frag",
    ".vert",
    ".glsl",
    ".glb",
    ".gltf",
    ".bin",
    ".png",
    ".jpg",
    ".jpeg",
    ".yaml",
    ".ogg",
    ".wav",
)
# A change counts once two sweeps agree on it, so a file that is being written is left to be finished.
_SWEEP_SECONDS = 0.2
_MOST_IN_A_FRAME = 400

_File = tuple[Path, str]  # a root, and a name in it
_Stamp = tuple[int, ...]
_Survey = dict[_File, _Stamp]


class Watcher:
    def __init__(self, library: Library) -> None:
        self._library = library
        self._known = dict(self._sweep())
        self._previous = dict(self._known)
        self._seen: _Survey = {}
        self._sweeping = self._sweep()
        self._elapsed = 0.0

    def poll(self, seconds: float) -> set[str]:
        """The names, as in `shaders/model.frag`, of the files that have changed, come or gone."""
        self._elapsed += seconds
        due = int(self._elapsed / _SWEEP_SECONDS * (len(self._previous) + 1)) - len(self._seen)
        due = min(max(due, 0), _MOST_IN_A_FRAME)
        found = list(islice(self._sweeping, due))
        self._seen.update(found)
        if len(found) == due:
            return set()
        seen, previous = self._seen, self._previous
        self._previous, self._seen, self._sweeping, self._elapsed = seen, {}, self._sweep(), 0.0
        return set() if seen == self._known else self._settle(seen, previous)

    def _settle(self, seen: _Survey, previous: _Survey) -> set[str]:
        changed = set()
        for file in seen.keys() | self._known.keys():
            if self._known.get(file) != seen.get(file) == previous.get(file):
                changed.add(file[1])
                if file in seen:
                    self._known[file] = seen[file]
                else:
                    del self._known[file]
        return changed

    def _sweep(self) -> Iterator[tuple[_File, _Stamp]]:
        for order, root in enumerate((built_in_root(), *self._library.packs)):
            folders = list(FOLDERS)
            while folders:
                folder = folders.pop()
                for entry in _listing(f"{root}/{folder}"):
                    # It may have gone since it was listed.
                    with suppress(OSError):
                        if entry.is_dir(follow_symlinks=False):
                            folders.append(f"{folder}/{entry.name}")
                        elif entry.name.lower().endswith(_SUFFIXES):
                            facts = entry.stat()
                            stamp = order, facts.st_mtime_ns, facts.st_ctime_ns, facts.st_size
                            yield (root, f"{folder}/{entry.name}"), stamp


def _listing(folder: str) -> list[os.DirEntry[str]]:
    try:
        with os.scandir(folder) as entries:
            return [entry for entry in entries if not entry.name.startswith(".")]
    except OSError:
        return []
