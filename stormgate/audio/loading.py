"""Hands the device a catalogue's cues, and then the pieces that are wanted."""

from collections.abc import Iterable
from functools import partial
from pathlib import Path

from stormgate.audio.device import Device, largest_first
from stormgate.audio.files import FOLDER, Catalogue, require_playable
from stormgate.content.errors import Mistake, Origin, mistakes_of
from stormgate.content.library import built_in_root


class Loading:
    """Use it only while the device is not busy."""

    def __init__(self, device: Device, catalogue: Catalogue, wanted: Iterable[str] = ()) -> None:
        """The `early` pieces are loaded whether or not they are `wanted`."""
        self.catalogue = catalogue
        self._device = device
        _fall_back(device, catalogue)
        early = [name for name, piece in catalogue.pieces.items() if piece.early]
        self._pieces = [*early, *wanted]
        self._batch = catalogue.cue_paths() | catalogue.piece_paths(early)
        # One at a time after that, since cues cannot start while a file is being decoded.
        later = catalogue.piece_paths(self._pieces) - self._batch
        self._waiting = largest_first(path for path in later if not device.holds(path))
        device.load(self._batch)

    def failures(self) -> list[Mistake]:
        """Those of the last batch. Their files are struck from the catalogue."""
        failed, paths = self._batch & self._device.undecoded, self.catalogue.paths
        for name in [name for name, path in paths.items() if path in failed]:
            del paths[name]
        return [_why_undecoded(path) for path in sorted(failed)]

    def whole_pieces(self) -> list[str]:
        """Those that wait for no file."""
        return [name for name in self._pieces if self.catalogue.piece_paths([name]).isdisjoint(self._waiting)]

    def go_on(self) -> bool:
        """Returns whether there was anything left."""
        self._batch = {self._waiting.pop(0)} if self._waiting else set()
        self._device.load(self._batch)
        return bool(self._batch)


def make_way(device: Device, catalogue: Catalogue) -> None:
    """Forgets what a new catalogue does not name, and what has changed. Stop every voice first."""
    _fall_back(device, catalogue)
    device.keep_only(catalogue.paths.values(), catalogue.broken.values())


def _fall_back(device: Device, catalogue: Catalogue) -> None:
    """The last good version of a broken file is the one in memory, or else the game's own."""
    for name, file in catalogue.broken.items():
        own = built_in_root() / FOLDER / name
        if device.holds(file):
            catalogue.paths[name] = file
        elif own != file and own.is_file():
            catalogue.paths[name] = own


def _why_undecoded(path: Path) -> Mistake:
    causes = mistakes_of(partial(require_playable, path))
    return causes[0] if causes else Mistake(Origin(path, 1), "cannot be decoded")
