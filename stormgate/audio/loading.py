"""Hands a catalogue's files to the device in batches, so that the title does not wait for them all."""

from functools import partial
from pathlib import Path

from stormgate.audio.device import Device, largest_first
from stormgate.audio.files import FOLDER, Catalogue, require_playable
from stormgate.content.errors import Mistake, Origin, mistakes_of
from stormgate.content.library import built_in_root


class Loading:
    """Use it only while the device is not busy."""

    def __init__(self, device: Device, catalogue: Catalogue, growing: bool = False) -> None:
        """A catalogue that is `growing` is being played, so nothing that the device holds is let go."""
        self.catalogue = catalogue
        self._device = device
        paths = catalogue.paths
        # The last good version of a broken file is the one in memory, or else the game's own.
        for name, file in catalogue.broken.items():
            own = built_in_root() / FOLDER / name
            if device.holds(file):
                paths[name] = file
            elif own != file and own.is_file():
                paths[name] = own
        early = [file for cue in catalogue.cues.values() for file in cue.files]
        for piece in catalogue.pieces.values():
            early += [layer.file for layer in piece.layers.values() if piece.early]
        self._batch = {paths[file] for file in early if file in paths}
        # One at a time after that, since cues cannot start while a file is being decoded.
        later = set(paths.values()) - self._batch
        self.waiting = largest_first(path for path in later if not (growing and device.holds(path)))
        if not growing:
            device.keep_only(paths.values(), catalogue.broken.values())
        device.load(self._batch)

    def failures(self) -> list[Mistake]:
        """Those of the last batch. Their files are struck from the catalogue."""
        failed, paths = self._batch & self._device.undecoded, self.catalogue.paths
        for name in [name for name, path in paths.items() if path in failed]:
            del paths[name]
        return [_why_undecoded(path) for path in sorted(failed)]

    def go_on(self) -> bool:
        """Returns whether there was anything left."""
        self._batch = {self.waiting.pop(0)} if self.waiting else set()
        self._device.load(self._batch)
        return bool(self._batch)


def _why_undecoded(path: Path) -> Mistake:
    causes = mistakes_of(partial(require_playable, path))
    return causes[0] if causes else Mistake(Origin(path, 1), "cannot be decoded")
