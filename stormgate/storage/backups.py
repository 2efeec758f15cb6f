"""A save's numbered backups: one for each sitting, which follows that sitting's saves.

So no number of autosaves can push out what an earlier sitting left.
"""

import re
from contextlib import suppress
from pathlib import Path

from stormgate.match.saved import BadSave
from stormgate.storage import save_format
from stormgate.storage.files import sweep_drafts, write_atomically
from stormgate.storage.save_format import Save

KEPT = 10


class Backups:
    def __init__(self, save: Path) -> None:
        self._folder = save.parent / "backups"
        self._stem = save.stem
        self._own: Path | None = None

    def newest_good(self) -> tuple[Path, Save] | None:
        with suppress(OSError):
            for _, path in self._newest_first():
                if save := _read(path):
                    return path, save
        return None

    def write(self, data: bytes) -> None:
        if self._own:
            write_atomically(self._own, data)
            return
        self._folder.mkdir(exist_ok=True)
        earlier = self._newest_first()
        path = self._folder / f"{self._stem}.{earlier[0][0] + 1 if earlier else 1}.json"
        write_atomically(path, data)
        self._own = path
        sweep_drafts(self._folder, f"{self._stem}.*")
        # One that cannot be read may be a newer game's. It is neither counted nor removed.
        for old in [old for _, old in earlier if _read(old)][KEPT - 1 :]:
            with suppress(OSError):
                old.unlink()

    def _newest_first(self) -> list[tuple[int, Path]]:
        """By number, because clocks go wrong and copying changes dates."""
        name = re.compile(rf"{re.escape(self._stem)}\.([0-9]+)\.json")
        found = ((name.fullmatch(path.name), path) for path in self._folder.iterdir())
        return sorted(((int(match[1]), path) for match, path in found if match), reverse=True)


def _read(path: Path) -> Save | None:
    try:
        return save_format.decode(save_format.read_bytes(path) or b"")
    except BadSave:
        return None
