"""What the rest of the game asks for sound. With no device it reads nothing and does nothing."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any, TypeVar

from stormgate.audio.device import Device
from stormgate.audio.files import Catalogue, require_playable
from stormgate.audio.mixer import Ambience, Mixer
from stormgate.audio.specs import CUES, Bus
from stormgate.content.errors import Mistake, Origin, UserError, mistakes_in, mistakes_of
from stormgate.content.library import Library

T = TypeVar("T")
Reader = Callable[[Library], T]


class Sound:
    """Never raises for bad data: what is broken stays silent, and `faults` says why."""

    def __init__(self, library: Library, tables: Sequence[Reader[Any]] = ()) -> None:
        """`tables` read the files that name cues and pieces. They are taken up with those, all or none."""
        self.faults: tuple[Mistake, ...] = ()
        self._library = library
        self._tables: dict[Reader[Any], Any] = dict.fromkeys(tables)
        self._device: Device | None = None
        self._mixer: Mixer | None = None
        # One whose files are being decoded, and one that waits for the device to be free.
        self._coming: Catalogue | None = None
        self._next: Catalogue | None = None

    @property
    def has_device(self) -> bool:
        return self._device is not None

    @property
    def ready(self) -> bool:
        """Whether a cue would be heard. Loading takes a moment, off the frame."""
        return self._mixer is not None

    def table(self, reader: Reader[T]) -> T | None:
        table: T | None = self._tables[reader]
        return table

    def plug_in(self, device: Device | None) -> None:
        self._stop()
        self._device, self._coming, self._next, self.faults = device, None, None, ()
        self._tables = dict.fromkeys(self._tables)
        self._read(self._library)

    def reload(self) -> None:
        """Takes up changed files or packs. While the YAML has a mistake, the last good stays in use."""
        self._read(Library(self._library.packs))

    def wants(self, cue: str) -> bool:
        """False if `play` would ignore it. It spares a caller the work of finding a pan."""
        return self._mixer is not None and self._mixer.wants(cue)

    def play(self, cue: str, pan: float = 0.0) -> None:
        """`pan` runs from -1 at the left edge to 1 at the right."""
        if self._mixer:
            self._mixer.play(cue, pan)

    def audition(self, cue: str) -> None:
        """Plays a cue, and for a moment lets the loops be as loud under the menu as they are in play."""
        if self._mixer:
            self._mixer.audition()
            self._mixer.play(cue, 0.0)

    def forget_orders(self) -> None:
        """Drops the cues that are waiting their turn. Those that have begun ring out."""
        if self._mixer:
            self._mixer.forget_orders()

    def update(self, real_seconds: float, gains: Mapping[Bus, float], ambience: Ambience) -> None:
        """Pass the same `gains` object for as long as they do not change."""
        if self._mixer:
            self._mixer.update(real_seconds, gains, ambience)
        elif self._device:
            self._load(self._device)

    def _read(self, library: Library) -> None:
        if self._device is None:
            return
        try:
            catalogue, tables = Catalogue(library), {read: read(library) for read in self._tables}
        except UserError as error:
            self.faults = tuple(mistakes_in(error, f"data/{CUES}.yaml"))
            return
        self._stop()
        self._next, self._tables, self.faults = catalogue, tables, tuple(catalogue.mistakes)
        self._load(self._device)

    def _load(self, device: Device) -> None:
        if device.busy:
            return
        if self._next:
            self._coming, self._next = self._next, None
            device.load(list(self._coming.paths.values()))
        elif self._coming:
            catalogue, self._coming = self._coming, None
            self._drop_undecoded(device, catalogue)
            self._mixer = Mixer(device, catalogue)

    def _drop_undecoded(self, device: Device, catalogue: Catalogue) -> None:
        for name, path in list(catalogue.paths.items()):
            if path in device.undecoded:
                del catalogue.paths[name]
                found = mistakes_of(partial(require_playable, path))
                self.faults += tuple(found or [Mistake(Origin(path, 1), "cannot be decoded")])

    def _stop(self) -> None:
        if self._mixer:
            self._mixer.stop()
        self._mixer = None
