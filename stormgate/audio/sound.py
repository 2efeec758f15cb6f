"""What the rest of the game asks for sound. With no device it reads nothing and does nothing."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, TypeVar

from stormgate.audio.device import Device
from stormgate.audio.files import Catalogue
from stormgate.audio.loading import Loading
from stormgate.audio.mixer import Ambience, Mixer
from stormgate.audio.specs import CUES, Bus
from stormgate.content.errors import Mistake, UserError, mistakes_in
from stormgate.content.library import Library

T = TypeVar("T")
Reader = Callable[[Library], T]


class Sound:
    """Never raises for bad data: what is broken keeps its last good version, and `faults` says why."""

    def __init__(self, library: Library, tables: Sequence[Reader[Any]] = ()) -> None:
        """`tables` read the files that name cues and pieces. They are taken up with those, all or none."""
        self.faults: tuple[Mistake, ...] = ()
        self._library = library
        self._tables: dict[Reader[Any], Any] = dict.fromkeys(tables)
        self._device: Device | None = None
        self._mixer: Mixer | None = None
        # The mixer of the catalogue before, until the device is free to stop it.
        self._retired: Mixer | None = None
        self._loading: Loading | None = None
        # It has been read, and waits for the device to be free.
        self._next: Catalogue | None = None
        # The last one read, the banks that screens have asked for, and whether one has yet to be loaded.
        self._catalogue: Catalogue | None = None
        self._banks: list[str] = []
        self._grown = False
        self._unmixed_seconds = 0.0

    @property
    def has_device(self) -> bool:
        return self._device is not None

    @property
    def ready(self) -> bool:
        """Whether every file is loaded. That takes a few seconds, off the frame."""
        return self._mixer is not None and self._loading is None and not self._grown

    def table(self, reader: Reader[T]) -> T | None:
        table: T | None = self._tables.get(reader)
        return table

    def open_bank(self, bank: str, reader: Reader[Any]) -> None:
        """Adds those sounds, and the table that names them, to what is playing. They stay."""
        if self._device is None or bank in self._banks:
            return
        self._banks.append(bank)
        self._tables[reader] = None
        if catalogue := self._catalogue:
            known = len(catalogue.mistakes)
            try:
                table = reader(catalogue.library)
                catalogue.add(bank)
            except UserError as error:
                self.faults += tuple(mistakes_in(error, f"data/{bank}.yaml"))
            else:
                self._tables[reader], self._grown = table, True
                self.faults += tuple(catalogue.mistakes[known:])

    def plug_in(self, device: Device | None) -> None:
        if self._mixer:
            self._mixer.stop()
        self._mixer = self._retired = self._loading = self._next = self._catalogue = None
        self._device, self.faults = device, ()
        self._tables = dict.fromkeys(self._tables)
        self._read(afresh=False)

    def reload(self) -> None:
        """Takes up changed files or packs."""
        self._read(afresh=True)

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
        device = self._device
        self._unmixed_seconds += real_seconds
        if device is None or device.busy:
            return
        seconds, self._unmixed_seconds = self._unmixed_seconds, 0.0
        if self._next:
            self._begin(device, self._next)
            return
        if loading := self._loading:
            self.faults += tuple(each for each in loading.failures() if each not in self.faults)
        if self._grown and self._catalogue:
            self._loading, self._grown = Loading(device, self._catalogue, growing=True), False
            return
        if loading:
            self._mixer = self._mixer or Mixer(device, loading.catalogue)
            self._mixer.add_pieces(without=loading.waiting)
        if self._mixer:
            self._mixer.update(seconds, gains, ambience)
        if loading and not loading.go_on():
            self._loading = None

    def _read(self, afresh: bool) -> None:
        if self._device is None:
            return
        try:
            library = Library(self._library.packs) if afresh else self._library
            catalogue = Catalogue(library, trusting=not afresh, banks=self._banks)
            tables = {read: read(library) for read in self._tables}
        except UserError as error:
            self.faults = tuple(mistakes_in(error, f"data/{CUES}.yaml"))
            return
        self._next, self._tables, self.faults = catalogue, tables, tuple(catalogue.mistakes)
        self._catalogue = catalogue
        # The old mixer does not know the new tables' cues, and cannot be stopped while the device is busy.
        self._mixer, self._retired = None, self._mixer or self._retired
        if not self._device.busy:
            self._begin(self._device, catalogue)

    def _begin(self, device: Device, catalogue: Catalogue) -> None:
        if self._retired:
            self._retired.stop()
        self._loading, self._next, self._retired = Loading(device, catalogue), None, None
        self._grown = False
