"""Notices saved files by looking at a few of them each frame."""

import os
from collections.abc import Iterator
from itertools import islice

from stormgate.content.library import Library, built_in_root

SOUNDS = "data/sounds"
_FOLDERS = "shaders", "models", "data/look", SOUNDS
# Whatever else an editor leaves there, such as a backup, is none of ours.
_SUFFIXES = (
    *(".frag", ".vert", ".glsl", ".glb", ".gltf", ".bin"),
    *(".png", ".jpg", ".jpeg", ".yaml", ".ogg", ".wav"),
)
_SWEEP_SECONDS = 0.4
# With no pack and no save so far, nobody is likely to be at work, and the frames have better uses.
_IDLE_SWEEP_SECONDS = 2.0
# Less likely still while the game has the keyboard, since an editor then has not.
_PLAYED_SWEEP_SECONDS = 15.0
_MOST_IN_A_FRAME = 400
# A change counts once it has stood this long, so that a file that is being written is left to be finished.
# One that is empty or gone is likelier still to be in the middle of a save.
_SETTLING_SECONDS, _SETTLING_SECONDS_IF_EMPTY = 0.12, 0.24

_File = tuple[int, str, str]  # the place of a root among the packs, that root, and a name in it
_Stamp = tuple[int, int, int]  # the size comes first


class Watcher:
    """While nothing changes a sweep is spread over many frames. Once something has, each look takes in all
    the files, so that those saved together arrive together."""

    def __init__(self, library: Library) -> None:
        self._library = library
        self._last_survey = list(self._sweep())
        self._known = dict(self._last_survey)
        # Those that differ from what is known: how they last looked, and since when.
        self._unsettled: dict[_File, tuple[_Stamp | None, float]] = {}
        self._now = self._played_for = 0.0
        self._at_work = bool(library.packs)
        self._begin_sweep()

    def poll(self, seconds: float, played: bool = False) -> set[str]:
        """The names, as in `shaders/model.frag`, of the files that have changed, come or gone."""
        self._now += seconds
        if self._unsettled:
            return self._survey() if self._now - self._began >= _SETTLING_SECONDS else set()
        self._played_for = self._played_for + seconds if played else 0.0
        # Not at once, for a file may have been saved just before.
        idle_seconds = (
            _PLAYED_SWEEP_SECONDS if self._played_for > _IDLE_SWEEP_SECONDS else _IDLE_SWEEP_SECONDS
        )
        self._share_due += seconds / (_SWEEP_SECONDS if self._at_work else idle_seconds)
        repacked = self._library.packs != self._packs
        return self._survey() if repacked or self._sweep_finds_a_change() else set()

    def _begin_sweep(self) -> None:
        self._sweeping, self._began, self._swept = self._sweep(), self._now, 0
        self._packs, self._share_due = self._library.packs, 0.0

    def _sweep_finds_a_change(self) -> bool:
        expected, swept = self._last_survey, self._swept
        due = int(self._share_due * (len(expected) + 1)) - swept
        due = min(due, _MOST_IN_A_FRAME)
        found = list(islice(self._sweeping, due))
        self._swept += due
        if len(found) < due:
            self._begin_sweep()
        # In order, so that a file is missed where it should have been, and not only at the end.
        return found != expected[swept : swept + due]

    def _survey(self) -> set[str]:
        self._last_survey, self._at_work = list(self._sweep()), True
        seen, before, now = dict(self._last_survey), self._unsettled, self._now
        self._begin_sweep()
        self._unsettled, changed = {}, set()
        for file in seen.keys() | self._known.keys():
            if (stamp := seen.get(file)) == self._known.get(file):
                continue
            since = before[file][1] if file in before and before[file][0] == stamp else now
            if now - since < (_SETTLING_SECONDS if stamp and stamp[0] else _SETTLING_SECONDS_IF_EMPTY):
                self._unsettled[file] = stamp, since
                continue
            changed.add(file[2])
            if stamp:
                self._known[file] = stamp
            else:
                del self._known[file]
        return changed

    def _sweep(self) -> Iterator[tuple[_File, _Stamp]]:
        for order, root in enumerate(map(str, (built_in_root(), *self._library.packs))):
            folders = list(_FOLDERS)
            while folders:
                folder = folders.pop()
                for entry in _listing(f"{root}/{folder}"):
                    name = f"{folder}/{entry.name}"
                    try:
                        if entry.is_dir(follow_symlinks=False):
                            folders.append(name)
                        elif name.lower().endswith(_SUFFIXES):
                            facts = entry.stat()
                            yield (order, root, name), (facts.st_size, facts.st_mtime_ns, facts.st_ctime_ns)
                    except OSError:
                        continue  # It has gone since it was listed.


def _listing(folder: str) -> list[os.DirEntry[str]]:
    try:
        with os.scandir(folder) as entries:
            return [entry for entry in entries if not entry.name.startswith(".")]
    except OSError:
        return []
